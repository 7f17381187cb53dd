#include "judge/hanoi/reading/grammar.h"

#include <algorithm>
#include <functional>

#include "judge/hanoi/reading/accounting.h"

namespace tt::hanoi::reading {
namespace {

constexpr std::size_t kMostLinks = 4;

/// The moves of one wording in the sample.
struct Group {
  Wording wording;
  int link = 0;
  std::vector<Found*> moves;
  /// How much they look like moves.
  int score = 0;
  bool traces = false;

  int size() const { return static_cast<int>(moves.size()); }
  template <class Test>
  int count(Test test) const {
    return static_cast<int>(std::ranges::count_if(moves, [&](const Found* move) { return test(*move); }));
  }
};

class Learner {
 public:
  Learner(const Sample& sample, const std::vector<Word>& words, Naming naming) : sample_(sample), words_(words) {
    grammar_.has_drawings = sample.has_drawings;
    SlotCutter cutter(words, naming);
    grammar_.naming = std::move(naming);
    for (const Line& line : sample.lines) {
      const Slots slots = cutter.cut(line.tokens);
      lines_.emplace_back(slots.begin(), slots.end());
    }
    cut_ = !sample.lines.empty() && sample.lines.back().in_parts;
  }

  Grammar run() {
    find_links();
    gather();
    const Group* own = own_wording();
    if (own == nullptr) return {};
    for (const Found* move : own->moves) {
      for (const Label label : {move->match.from->label, move->match.to->label}) {
        if (!is_peg(label)) grammar_.pegs.push_back(label);
      }
    }
    grammar_.worded = 2 * own->count(std::mem_fn(&Found::is_worded)) > own->size();
    grammar_.arrows = own->moves[0]->match.to->gap_has(Kind::Arrow);
    grammar_.directed =
        own->moves[0]->match.directed || (grammar_.worded && !own->traces && !own->moves[0]->match.from->numeric);
    for (Group& group : groups_) group.wording.is_moves = &group == own || joins(group, *own);
    leave_out_what_spoils(*own);
    const Trial trial = play_moves();
    for (Group& group : groups_) {
      group.wording.unusual = &group != own ? group.size() <= 2 : group.size() == 1;
      group.wording.disc_place = disc_place(group.moves, words_, trial.legal_start());
      grammar_.wordings.push_back(group.wording);
    }
    std::vector<const Found*> moves;
    for (const Found& move : found_) {
      if (groups_[move.group].wording.is_moves) moves.push_back(&move);
    }
    std::vector<bool> traced(lines_.size());
    for (const Found& move : found_) traced[move.line] = groups_[move.group].traces;
    if (!accounts_for(sample_, words_, grammar_, {moves, own->moves, traced, trial})) return {};
    return std::move(grammar_);
  }

 private:
  bool is_peg(Label label) const { return std::ranges::count(grammar_.pegs, label) > 0; }
  bool is_cut(std::size_t line) const { return cut_ && line + 1 == lines_.size(); }

  void find_links() {
    std::vector<std::vector<Slot>> rest = lines_;
    std::vector<Match> matches;
    while (true) {
      for (std::size_t line = 0; line < rest.size(); ++line) {
        if (match_line(grammar_, rest[line], is_cut(line), matches) >= 0 || is_drawing(grammar_, rest[line]))
          rest[line].clear();
      }
      const auto link = grammar_.links.size() < kMostLinks ? best_link(rest, cut_) : std::nullopt;
      if (!link) return;
      grammar_.links.push_back(*link);
    }
  }

  void gather() {
    std::vector<Match> matches;
    for (std::size_t line = 0; line < lines_.size(); ++line) {
      const int link = match_line(grammar_, lines_[line], is_cut(line), matches);
      if (link < 0) continue;
      const std::uint32_t key = key_of(link, sample_.lines[line], lines_[line], matches);
      auto group = std::ranges::find(groups_, key, [](const Group& one) { return one.wording.key; });
      if (group == groups_.end()) group = groups_.insert(group, {{key}, link});
      for (std::size_t index = 0; index < matches.size(); ++index) {
        Found& move = found_.emplace_back(Found{matches[index], lines_[line], static_cast<int>(line),
                                                static_cast<int>(group - groups_.begin()), matches.size() == 1});
        for (int place = 0; place < kDiscPlaces; ++place)
          move.beside[place] = slot_beside(lines_[line], matches, index, place);
        group->moves.push_back(&move);
      }
    }
    for (Group& group : groups_) {
      Trial trial;
      for (const Found* move : group.moves) group.score += likeness(move->match, trial);
      group.score = trial.weighted(group.score);
      group.traces = 10 * group.count([&](const Found& move) { return names_third_peg(move); }) >= 9 * group.size() ||
                     counts_discs(group.moves, words_);
    }
  }

  /// As a call does: `hanoi(3, A, C, B)`.
  bool names_third_peg(const Found& move) const {
    const auto [from, to, start, first, second, directed] = move.match;
    if (!move.alone || from->label == kNoLabel || to->label == kNoLabel) return false;
    const auto is_like = [&](const Slot& slot) {
      if (slot.label == kNoLabel || slot.label == from->label || slot.label == to->label) return false;
      if (from->numeric)
        return slot.numeric && slot.number <= 3 && slot.lead != Hint::Disc && &slot > &move.slots[first];
      const Word& word = words_[slot.label];
      const Word& peg = words_[from->label];
      const auto is_end = [&](const Found& other) { return other.match.from->label == slot.label; };
      return word.shape == peg.shape &&
             (word.shape == Word::Shape::Letter ? std::abs(word.text[0] - peg.text[0]) < kMostPegs
                                                : std::ranges::any_of(found_, is_end));
    };
    const int begin = std::max(first - 1, 0);
    return std::ranges::any_of(move.slots.subspan(begin, std::min<std::size_t>(second + 3, move.slots.size()) - begin),
                               is_like);
  }

  /// A trace may have several lines for each move, so it counts for little. A line or two of it is a title.
  const Group* own_wording() const {
    const Group* best = nullptr;
    const auto weight = [](const Group& group) {
      return !group.traces ? 8 * group.score : group.size() < 3 ? 0 : group.score;
    };
    for (const Group& group : groups_) {
      if (weight(group) > 0 && (best == nullptr || weight(group) >= weight(*best))) best = &group;
    }
    return best;
  }

  bool joins(const Group& group, const Group& own) const {
    const Match& match = group.moves[0]->match;
    const int ours =
        group.count([&](const Found& move) { return is_peg(move.match.from->label) || is_peg(move.match.to->label); });
    const int same = group.count([&](const Found& move) {
      return move.match.from->label == match.from->label && move.match.to->label == match.to->label;
    });
    if (2 * ours <= group.size() || match.from->numeric != own.moves[0]->match.from->numeric) return false;
    if (group.size() > 2 && same == group.size() && !match.directed) return false;
    const bool single = group.size() == 1;
    if (group.traces && !(single && group.link == own.link && (own.traces || !counts_discs(group.moves, words_))))
      return false;
    if (match.directed) return true;
    // Numbers side by side may be anything. The first move may follow a prompt, though.
    if (match.from->numeric && group.link == own.link)
      return grammar_.worded || group.moves.back()->line < own.moves[0]->line;
    if (match.from->numeric) return group.moves[0]->is_worded() && group.size() > 2 && grammar_.worded;
    return group.link == own.link || (is_peg(match.from->label) && is_peg(match.to->label));
  }

  /// Notes each move's disc, if it is legal.
  Trial play_moves() {
    Trial trial;
    grammar_.moves = grammar_.score = 0;
    for (Found& move : found_) {
      const Group& group = groups_[move.group];
      if (!group.wording.is_moves) continue;
      // A title that looks like a move is dealt with later, and must not upset the others here.
      if (group.size() == 1 && grammar_.moves == 0 && found_.size() > 3 && is_title(move)) continue;
      Trial unplayed;
      grammar_.score += likeness(move.match, unplayed);
      move.order = grammar_.moves++;
      move.disc = trial.play(move.match.from->label, move.match.to->label);
    }
    grammar_.score = trial.weighted(grammar_.score);
    return trial;
  }

  bool is_title(const Found& first) const {
    std::array<Trial, 2> trials;
    for (const Found& move : found_) {
      if (move.line < first.line || !groups_[move.group].wording.is_moves) continue;
      trials[0].play(move.match.from->label, move.match.to->label);
      if (&move != &first) trials[1].play(move.match.from->label, move.match.to->label);
    }
    return trials[1].legal_start() > trials[0].legal_start();
  }

  /// Some programs say each move twice. The moves of the smallest disc are legal alone too, and do not count.
  void leave_out_what_spoils(const Group& own) {
    Trial alone;
    for (const Found* move : own.moves) alone.play(move->match.from->label, move->match.to->label);
    int others = 0;
    for (const Group& group : groups_)
      others += &group != &own && group.wording.is_moves && group.size() > 2 ? group.size() : 0;
    if (others == 0 || others == own.size() + 1 || alone.faults() > 0 || alone.discs() < 2 ||
        play_moves().faults() == 0)
      return;
    for (Group& group : groups_)
      group.wording.is_moves = group.wording.is_moves && (&group == &own || group.size() <= 2);
    grammar_.left_out_moves = true;
  }

  const Sample& sample_;
  const std::vector<Word>& words_;
  std::vector<std::vector<Slot>> lines_;
  bool cut_ = false;
  std::deque<Found> found_;
  std::vector<Group> groups_;
  Grammar grammar_;
};

}  // namespace

Grammar learn_grammar(const Sample& sample, const std::vector<Word>& words, Naming naming) {
  return Learner(sample, words, std::move(naming)).run();
}

}  // namespace tt::hanoi::reading
