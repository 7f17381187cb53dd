#include "judge/hanoi/reading/transcript.h"

#include <algorithm>

#include "judge/hanoi/reading/call_lines.h"
#include "judge/hanoi/reading/piles.h"
#include "judge/hanoi/reading/trimming.h"
#include "paste/output.h"

namespace tt::hanoi::reading {
namespace {

/// Whether a line of that many moves is bare numbers, in threes, that would part into twos as well.
bool could_be_pairs(const Link& link, std::size_t moves) {
  return link.size == 3 && link.numeric[0] && link.gaps == Link().gaps && moves % 2 == 0;
}

class Reader {
 public:
  Reader(const std::string& text, const Known& known, bool pairs)
      : text_(text), known_(known), scanner_(text, known.names, pairs), sample_(scanner_), calls_(sample_.lines) {
    // Calls would sway what is learnt, so it is first learnt without them.
    std::vector<Line> all = sample_.lines;
    std::erase_if(sample_.lines, [&](const Line& line) { return calls_.has(line); });
    grammar_ = pairs ? learn_pairs() : learn_words();
    if (calls_.could_be_moves() && grammar_.moves < 3) {
      calls_ = {};
      sample_.lines = std::move(all);
      grammar_ = pairs ? learn_pairs() : learn_words();
    }
    for (const auto& [label, phrase] : grammar_.naming.phrases) scanner_.rename(label, phrase);
  }

  int moves() const { return grammar_.moves; }

  /// The pegs' contents are read if they are all there is, or if the moves beside them are mere numbers.
  bool shows_piles() const {
    Piles piles;
    for (const Line& line : sample_.lines) piles.read_line(line, scanner_.words());
    const int states = piles.settle();
    const auto others =
        std::ranges::count_if(sample_.lines, [&](const Line& line) { return !piles.has_line(line.number); });
    return states > 0 && others <= 10 + 4 * states && (!grammar_.directed || 2 * grammar_.moves < states);
  }

  Result<Transcript> read_moves() {
    SlotCutter cutter(scanner_.words(), grammar_.naming);
    while (const Line* line = scanner_.next_line()) {
      read_line(*line, cutter.cut(line->tokens));
      if (entries_.size() > kMostMoves || (entries_.empty() && others_.size() >= paste::kMostIgnored && moves() == 0))
        break;
    }
    if (entries_.size() > kMostMoves) return too_many_moves();
    result_.statements = statements_.all();
    keep_one_run(entries_, result_.statements, known_.discs, result_.notes);
    for (const int line : drop_titles_and_footers(entries_, scanner_.words())) restore(line);
    note_unread_lines();
    number_pegs_and_discs();
    return finish();
  }

  Result<Transcript> read_piles() {
    Piles piles;
    std::vector<Line> lines;
    while (const Line* line = scanner_.next_line()) {
      piles.read_line(*line, scanner_.words());
      if (lines.size() < 10 * paste::kMostIgnored) lines.push_back(*line);
      if (piles.size() > 4 * kMostMoves) return too_many_moves();
    }
    const int states = piles.settle();
    if (states > 0) piles.transcribe(states, scanner_.words(), known_.start, result_);
    for (const Line& line : lines) {
      if (!piles.has_line(line.number) && others_.size() < paste::kMostIgnored)
        others_.push_back({line.number, trim(line.text)});
    }
    return finish();
  }

 private:
  struct Other {
    int line;
    std::string_view text;
    /// It has two of the pegs, or looks like the start of a move.
    bool suspect = false;
  };

  Grammar learn_words() const {
    const std::vector<Word>& words = scanner_.words();
    Grammar best = learn_grammar(sample_, words, sentence_words(sample_, words));
    Grammar named = learn_grammar(sample_, words, rival_words(sample_, words, text_));
    if (named.score > best.score) best = std::move(named);
    if (best.moves >= 3) return best;
    named = learn_grammar(sample_, words, likely_names(sample_, words));
    return named.score > 2 * best.score ? named : best;
  }

  Grammar learn_pairs() const {
    const std::vector<Word>& words = scanner_.words();
    const Grammar grammar = learn_grammar(sample_, words, {});
    // Split in two, any short word would be a move.
    const auto pegs = std::ranges::count_if(grammar.pegs, [&](Label label) {
      if (label == kNoLabel) return false;
      const Word& word = words[label];
      return word.number == kNoNumber ? lower(word.text[0]) < peg_letter(kMostPegs)
                                      : word.number <= 4 && grammar.moves > 2;
    });
    return pegs < 2 || (grammar.worded && !grammar.arrows) || pegs + 1 < std::ssize(grammar.pegs) ? Grammar() : grammar;
  }

  Label label_of(const Slot& slot) { return slot.label != kNoLabel ? slot.label : scanner_.label_of(cat(slot.number)); }

  [[gnu::noinline]] void read_line(const Line& line, Slots slots) {
    if (calls_.has(line)) return note_other(line, {});
    const int link = match_line(grammar_, slots, line.in_parts, matches_);
    if (link < 0) return note_other(line, slots);
    const std::uint32_t key = key_of(link, line, slots, matches_);
    const auto known = std::ranges::find(grammar_.wordings, key, &Wording::key);
    const Wording wording = known != grammar_.wordings.end()
                                ? *known
                                : Wording{.is_moves = matches_[0].directed && link == 0, .unusual = true};
    if (!wording.is_moves) return note_other(line, {});
    // The last move of a part may lack its end, so the next part starts with it.
    const bool goes_on = scanner_.was_cut() && matches_.size() > 1;
    for (std::size_t index = 0; index + (goes_on ? 1 : 0) < matches_.size(); ++index) {
      const Slot* disc = wording.disc_place < 0 ? nullptr : slot_beside(slots, matches_, index, wording.disc_place);
      const Match& match = matches_[index];
      const Slot& before = slots[std::max(match.first - 1, 0)];
      const bool has_disc_word = match.first > 0 && before.lead == Hint::Disc && !before.numeric;
      entries_.push_back({label_of(*match.from), label_of(*match.to), disc != nullptr ? disc->number : kNoNumber,
                          wording.unusual ? -line.number : line.number, has_disc_word ? before.label : kNoLabel});
    }
    if (entries_.size() == matches_.size() && could_be_pairs(grammar_.links[link], matches_.size())) {
      result_.notes.doubts.push_back(
          tr("The numbers were read in threes, each three as a move. If that is wrong, put each move on a line."));
    }
    if (goes_on) scanner_.rewind(slots[matches_[matches_.size() - 2].start + grammar_.links[link].size - 1].end);
    if (entries_.size() == matches_.size() && slots[0].end < slots[matches_[0].first].end) note_prompt(line, slots);
  }

  /// A prompt, or a title, may share the line of the first move.
  void note_prompt(Line line, Slots slots) {
    const auto before = std::ranges::find(line.tokens, slots[matches_[0].first].end, &Token::end) - line.tokens.begin();
    line.tokens = line.tokens.first(before);
    while (!line.tokens.empty() && line.tokens.back().kind != Kind::Colon)
      line.tokens = line.tokens.first(line.tokens.size() - 1);
    if (!line.tokens.empty()) statements_.read(line, scanner_.words(), 0);
  }

  void note_other(const Line& line, Slots slots) {
    const auto is_bracket = [](const Token& token) { return token.kind == Kind::Open || token.kind == Kind::Close; };
    if (others_.size() >= paste::kMostIgnored || std::ranges::all_of(line.tokens, is_bracket)) return;
    statements_.read(line, scanner_.words(), entries_.size());
    const auto is_led_peg = [&](const Slot& slot) {
      return (slot.lead == Hint::From || slot.lead == Hint::To || slot.gap_has(Kind::Arrow)) &&
             std::ranges::count(grammar_.pegs, slot.label) > 0;
    };
    const bool has_arrow = !slots.empty() && std::ranges::count(line.tokens, Kind::Arrow, &Token::kind) > 0;
    others_.push_back({line.number, trim(line.text), has_arrow || std::ranges::any_of(slots, is_led_peg)});
  }

  void restore(int number) {
    std::string_view rest = text_;
    for (int line = 1; line < number; ++line) rest.remove_prefix(rest.find('\n') + 1);
    const auto later = std::ranges::upper_bound(others_, number, {}, &Other::line);
    others_.insert(later, {number, trim(rest.substr(0, rest.find('\n')))});
  }

  void note_unread_lines() {
    if (grammar_.left_out_moves) {
      result_.notes.doubts.push_back(tr("Lines of a second wording name pegs too. They were not taken for moves."));
    }
    const auto is_suspect = [&](const Other& other) {
      return other.suspect && !entries_.empty() && other.line > entries_[0].line && other.line < entries_.back().line;
    };
    // Many such lines are a commentary.
    if (const auto count = std::ranges::count_if(others_, is_suspect); count == 0 || count > 2) return;
    const Other& first = *std::ranges::find_if(others_, is_suspect);
    result_.notes.doubts.push_back(tr("Line {line}, {text}, stands among the moves, but could not be read as one.",
                                      cat(first.line), in_quotes(first.text)));
  }

  void number_pegs_and_discs() {
    const std::vector<Word>& words = scanner_.words();
    PegLabels labels = match_labels(entries_, words, known_.pegs, known_.names);
    result_.names = std::move(labels.names);
    result_.order = labels.order;
    if (labels.needed > known_.pegs && known_.names.empty()) {
      result_.notes.choices.push_back(
          {trn("Check with {n} peg", "Check with {n} pegs", labels.needed), {{"pegs", cat(labels.needed)}}});
    }
    const Numbering numbering = numbering_of(entries_);
    result_.first_disc = numbering.first;
    result_.counts_down = numbering.largest > 0;
    result_.moves.reserve(entries_.size());
    result_.lines.reserve(entries_.size());
    // A word that never changes is part of the sentence, even if a peg has that name too.
    const bool disc_word_varies =
        std::ranges::adjacent_find(entries_, std::ranges::not_equal_to(), &Entry::disc_word) != entries_.end();
    for (const Entry& entry : entries_) {
      const int from = labels.pegs[entry.from];
      const int to = labels.pegs[entry.to];
      const int disc = entry.disc == kNoNumber ? 0 : numbering.disc_called(entry.disc);
      result_.lines.push_back(entry.line);
      if (from < 0 || to < 0) {
        result_.breakdown = tr("There is no peg {name}: the pegs are {names}.",
                               in_quotes(words[from < 0 ? entry.from : entry.to].text), all_of(result_.names));
      } else if (disc > kMostDiscs) {
        result_.breakdown = tr("There is no disc {disc}: the limit is {most} discs.", cat(entry.disc), kMostDiscs);
      } else if (disc_word_varies && entry.disc_word != kNoLabel && labels.pegs[entry.disc_word] >= 0) {
        result_.breakdown = tr("There is no disc {disc}.", in_quotes(words[entry.disc_word].text));
      } else if (disc < 1 && entry.disc != kNoNumber) {
        result_.breakdown = tr("There is no disc {disc}.", cat(entry.disc));
      }
      if (!result_.breakdown.empty()) return;
      result_.moves.push_back({static_cast<std::uint8_t>(disc), static_cast<Peg>(from), static_cast<Peg>(to)});
    }
  }

  Transcript finish() {
    for (const Other& other : others_) result_.ignored.emplace_back(other.text);
    if (!trim(text_).contains('\n')) result_.lines = {};
    return std::move(result_);
  }

  const std::string& text_;
  const Known& known_;
  Scanner scanner_;
  Sample sample_;
  CallLines calls_;
  Grammar grammar_;
  std::vector<Match> matches_;
  std::vector<Entry> entries_;
  std::vector<Other> others_;
  Statements statements_;
  Transcript result_;
};

}  // namespace

Failure too_many_moves() { return limit_error(tr("moves may have at most {most} moves.", kMostMoves)); }

Result<Transcript> read_transcript(const std::string& text, const Known& known) {
  Reader words(text, known, false);
  if (words.shows_piles()) return words.read_piles();
  Reader pairs(text, known, true);
  return (pairs.moves() > 2 * words.moves() ? pairs : words).read_moves();
}

}  // namespace tt::hanoi::reading
