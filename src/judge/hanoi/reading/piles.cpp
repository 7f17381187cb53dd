#include "judge/hanoi/reading/piles.h"

#include <algorithm>

#include "paste/output.h"
#include "paste/scan.h"

namespace tt::hanoi::reading {
namespace {

class Piles {
 public:
  /// Collects the lists of numbers in a line.
  void read_line(const Clause& line, Words& words);
  std::size_t size() const { return piles_.size(); }
  /// Once all lines are in: how many positions they show, which is 0 unless the first lists hold each disc once.
  int settle();

  /// Turns so many positions into moves. Some programs print the start, and others begin after the first move, which
  /// matters if `start` is known.
  void transcribe(int states, const Words& words, const Position& start, Transcript& transcript) const;
  bool has_line(int line) const;

 private:
  struct Pile {
    int first = 0;
    int size = 0;
    int line = 0;
    Label label = kNoLabel;
  };

  std::size_t take_pile(Terms terms, std::size_t first, int line, Label label);
  void drop_strays();
  int count_pegs() const;
  /// False if that state does not show each disc exactly once.
  bool read_position(int state, Position& position) const;

  std::vector<std::uint8_t> numbers_;
  std::vector<Pile> piles_;
  /// Some line shows all the pegs, so lines with a single list are something else.
  bool in_rows_ = false;
  int pegs_ = 0;
  int discs_ = 0;
  int smallest_ = 1;
};

/// Adds the run of numbers at `first` as a pile, and returns where the run ends.
std::size_t Piles::take_pile(Terms terms, std::size_t first, int line, Label label) {
  const int start = static_cast<int>(numbers_.size());
  std::size_t end = first;
  for (; end < terms.size() && terms[end].kind == Kind::Number; ++end) {
    numbers_.push_back(std::clamp(terms[end].number, 0, 255));
  }
  piles_.push_back({start, static_cast<int>(end - first), line, label});
  return end;
}

void Piles::read_line(const Clause& whole_line, Words& words) {
  const int line = whole_line.line;
  std::vector<Term> terms;
  std::ranges::copy_if(whole_line.terms, std::back_inserter(terms), [](const Term& term) {
    return term.kind != Kind::Separator && term.kind != Kind::Dash && term.kind != Kind::Sign;
  });
  for (Term& term : terms) term.label = term.is_value() ? words.label_of(term) : kNoLabel;
  const std::size_t piles_before = piles_.size();
  const std::size_t numbers_before = numbers_.size();
  const auto is = [&](std::size_t index, Kind kind) { return index < terms.size() && terms[index].kind == kind; };
  bool alone = false;
  for (std::size_t i = 0; i < terms.size(); ++i) {
    const bool bracketed = is(i, Kind::Open);
    const bool counts =
        is(i - 2, Kind::Word) && is(i - 1, Kind::Number) && paste::is_among(terms[i - 2].text, "step move moves");
    const bool after_label = i > 0 && is(i, Kind::Colon) && !is(i + 1, Kind::Open) && !counts;
    if (!bracketed && (!after_label || terms.back().kind == Kind::Close)) continue;
    const std::size_t lead = i > 0 && is(i - 1, Kind::Colon) ? i - 1 : i;
    const std::size_t end = take_pile(terms, i + 1, line, lead > 0 ? terms[lead - 1].label : kNoLabel);
    if (bracketed ? !is(end, Kind::Close) : piles_.back().label == kNoLabel || is(end, Kind::Open)) {
      piles_.pop_back();
    } else {
      alone = lead <= 3 && (lead < 3 || !is(1, Kind::Number)) && end + (bracketed ? 1 : 0) == terms.size() &&
              terms[i].symbol != '(';
    }
  }
  const std::size_t found = piles_.size() - piles_before;
  if (found >= 3 && !in_rows_) {
    piles_.erase(piles_.begin(), piles_.begin() + static_cast<int>(piles_before));
    in_rows_ = true;
  } else if (found < 3 && (in_rows_ || found != 1 || !alone)) {
    piles_.resize(piles_before);
    numbers_.resize(numbers_before);
  }
}

/// "Discs: 3" looks like a pile, but its label does not keep coming back.
void Piles::drop_strays() {
  std::vector<int> uses;
  int most = 0;
  for (const Pile& pile : piles_) {
    uses.resize(std::max<std::size_t>(uses.size(), pile.label + 2));
    most = std::max(most, ++uses[pile.label + 1]);
  }
  std::erase_if(piles_, [&](const Pile& pile) { return 2 * uses[pile.label + 1] <= most; });
}

int Piles::count_pegs() const {
  const int count = static_cast<int>(piles_.size());
  int in_first = 1;
  while (in_first < count &&
         (in_rows_ ? piles_[in_first].line == piles_[0].line : piles_[in_first].label != piles_[0].label)) {
    ++in_first;
  }
  if (in_first >= 3 && in_first <= kMostPegs) return in_first;
  // With no such marks, count the piles for each appearance of disc 1.
  int states = 0;
  for (const Pile& pile : piles_) {
    for (int i = 0; i < pile.size; ++i) states += numbers_[pile.first + i] == 1 ? 1 : 0;
  }
  return states == 0 ? 0 : (count + states / 2) / states;
}

int Piles::settle() {
  if (!in_rows_) drop_strays();
  pegs_ = count_pegs();
  if (pegs_ < 3 || pegs_ > kMostPegs || std::ssize(piles_) < pegs_) return 0;
  int zeros = 0;
  bool all_pairs = true;
  for (int peg = 0; peg < pegs_; ++peg) {
    const Pile& pile = piles_[peg];
    all_pairs = all_pairs && pile.size == 2;
    for (int i = 0; i < pile.size; ++i) ++(numbers_[pile.first + i] == 0 ? zeros : discs_);
  }
  // One zero is a disc. More are the unused places of fixed arrays.
  smallest_ = zeros == 1 ? 0 : 1;
  discs_ += 1 - smallest_;
  Position first;
  if (all_pairs || discs_ == 0 || discs_ > kMostDiscs || !read_position(0, first)) return 0;
  return static_cast<int>(piles_.size()) / pegs_;
}

bool Piles::read_position(int state, Position& position) const {
  constexpr Peg kMissing = kMostPegs;
  position.assign(discs_, kMissing);
  int placed = 0;
  for (int peg = 0; peg < pegs_; ++peg) {
    const Pile& pile = piles_[state * pegs_ + peg];
    for (int i = 0; i < pile.size; ++i) {
      const int index = numbers_[pile.first + i] - smallest_;
      if (index < 0) continue;
      if (index >= discs_ || position[index] != kMissing) return false;
      position[index] = peg;
      ++placed;
    }
  }
  return placed == discs_;
}

void Piles::transcribe(int states, const Words& words, const Position& start, Transcript& transcript) const {
  const bool labelled = piles_[0].label != piles_[1].label && piles_[2].label != kNoLabel;
  for (int peg = 0; peg < pegs_; ++peg) {
    const Label label = piles_[peg].label;
    transcript.names.push_back(labelled && label != kNoLabel ? words[label].text : cat(peg_letter(peg)));
  }
  transcript.first_disc = smallest_;
  Position now;
  read_position(0, now);
  if (const Position rest(now.begin() + 1, now.end()); start.size() == now.size()) {
    now = start;
  } else if (is_tower(rest)) {
    now[0] = rest.empty() ? 0 : rest[0];
  }
  transcript.start = now;
  Position next;
  for (int state = 0; state < states && transcript.breakdown.empty(); ++state) {
    transcript.lines.resize(transcript.moves.size());
    transcript.lines.push_back(piles_[state * pegs_].line);
    if (!read_position(state, next)) {
      transcript.breakdown = trn("The pegs do not hold the {n} disc exactly once.",
                                 "The pegs do not hold each of the {n} discs exactly once.", discs_);
    } else if (const int disc = largest_difference(now, next); disc > 0) {
      const Move move{static_cast<std::uint8_t>(disc), now[disc - 1], next[disc - 1]};
      now[disc - 1] = move.to;
      if (const int other = largest_difference(now, next); other > 0) {
        transcript.breakdown = tr("Discs {one} and {other} both changed pegs: only one disc moves at a time.",
                                  other + smallest_ - 1, disc + smallest_ - 1);
      } else {
        transcript.moves.push_back(move);
      }
    }
  }
}

bool Piles::has_line(int line) const { return std::ranges::binary_search(piles_, line, {}, &Pile::line); }

}  // namespace

int count_positions(std::string_view text) {
  constexpr std::size_t kBytesJudged = 20'000;
  Words words({});
  ClauseReader reader(text.substr(0, kBytesJudged), {}, words);
  Piles piles;
  std::vector<int> lines;
  while (const Clause* line = reader.next_line()) {
    piles.read_line(*line, words);
    lines.push_back(line->line);
  }
  const int states = piles.settle();
  const auto others = std::ranges::count_if(lines, [&](int line) { return !piles.has_line(line); });
  return others <= 10 + 4 * states ? states : 0;
}

Result<Transcripts> read_piles(std::string_view text, const Known& known) {
  Words words(known.names);
  ClauseReader reader(text, known.names, words);
  Piles piles;
  std::vector<std::pair<int, std::string_view>> lines;
  while (const Clause* line = reader.next_line()) {
    piles.read_line(*line, words);
    const bool has_value = std::ranges::any_of(line->terms, &Term::is_value);
    if (has_value && lines.size() < 10 * paste::kMostIgnored) lines.emplace_back(line->line, line->text());
    if (piles.size() > 4 * kMostMoves) return too_many_moves();
  }
  Transcripts result{.answers = {Transcript()}};
  if (const int states = piles.settle(); states > 0) piles.transcribe(states, words, known.start, result.answers[0]);
  for (const auto& [number, line] : lines) {
    if (!piles.has_line(number) && result.ignored.size() < paste::kMostIgnored) result.ignored.emplace_back(line);
  }
  return result;
}

}  // namespace tt::hanoi::reading
