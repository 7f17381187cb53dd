#include "judge/hanoi/reading/transcript.h"

#include <algorithm>
#include <bit>
#include <functional>
#include <map>
#include <memory>

#include "judge/hanoi/reading/names.h"
#include "judge/hanoi/reading/piles.h"
#include "judge/hanoi/reading/wordings.h"
#include "paste/output.h"

namespace tt::hanoi::reading {
namespace {

using Entries = std::span<const Entry>;

/// A recursion prints 2^n - 1 moves, even if it has a bug in its pegs.
bool is_whole_recursion(std::size_t moves) { return std::has_single_bit(moves + 1); }

Transcript transcribe(Entries entries, const Words& words, const Known& known) {
  PegLabels labels = match_labels(entries, words, known.pegs, known.names);
  const Numbering numbering = numbering_of(entries);
  Transcript result{.names = std::move(labels.names),
                    .order = labels.order,
                    .first_disc = numbering.first,
                    .counts_down = numbering.largest > 0,
                    .pegs_named = labels.needed > known.pegs && known.names.empty() ? labels.needed : 0};
  result.moves.reserve(entries.size());
  result.lines.reserve(entries.size());
  for (const Entry& entry : entries) {
    const int from = labels.pegs[entry.from];
    const int to = labels.pegs[entry.to];
    const int disc = entry.disc == kNoNumber ? 0 : numbering.disc_called(entry.disc);
    result.lines.push_back(entry.line);
    if (from < 0 || to < 0) {
      result.breakdown = tr("There is no peg {name}: the pegs are {names}.",
                            in_quotes(words[from < 0 ? entry.from : entry.to].text), all_of(result.names));
    } else if (disc > kMostDiscs) {
      result.breakdown = tr("There is no disc {disc}: the limit is {most} discs.", cat(entry.disc), kMostDiscs);
    } else if (entry.disc_word != kNoLabel && labels.pegs[entry.disc_word] >= 0 && entries[0].disc != kNoNumber) {
      result.breakdown = tr("There is no disc {disc}.", in_quotes(words[entry.disc_word].text));
    } else if (disc < 1 && entry.disc != kNoNumber) {
      result.breakdown = tr("There is no disc {disc}.", cat(entry.disc));
    }
    if (!result.breakdown.empty()) break;
    result.moves.push_back({static_cast<std::uint8_t>(disc), static_cast<Peg>(from), static_cast<Peg>(to)});
  }
  return result;
}

/// Whether cutting the moves at all those places leaves whole answers, and not the stages of one.
bool are_answers(Entries entries, const std::vector<std::size_t>& starts, bool under_statements) {
  bool are_whole = true;
  bool open_alike = true;
  for (std::size_t index = 0; index < starts.size(); ++index) {
    const std::size_t end = index + 1 < starts.size() ? starts[index + 1] : entries.size();
    const Entries run = entries.subspan(starts[index], end - starts[index]);
    if (run[0].from != entries[0].from) return false;
    are_whole &= is_whole_recursion(run.size());
    open_alike &=
        run.size() > 2 && run[0].to == entries[0].to && run[1].from == entries[1].from && run[1].to == entries[1].to;
  }
  return starts.size() > 1 && starts[0] == 0 &&
         (under_statements || open_alike || (are_whole && entries.size() > starts.size()));
}

/// Reads every clause as its wording says.
class MoveReader {
 public:
  MoveReader(std::string_view text, const Known& known, Texts names)
      : text_(text), known_(known), names_(std::move(names)), sample_(text, names_), wordings_(sample_) {}

  const Wordings& wordings() const { return wordings_; }

  Result<Transcripts> read() {
    ClauseReader clauses(text_, names_, words());
    RowReader rows(words());
    while (const Clause* clause = clauses.next()) {
      if (entries_.size() > kMostMoves) return too_many_moves();
      if (wordings_.is_drawing(clause->terms)) {
        ignore(*clause);
      } else {
        read_clause(*clause, rows.read(clause->terms));
      }
    }
    settle_doubts();
    for (const auto& [line, text] : ignored_) result_.ignored.emplace_back(text);
    part_answers();
    return std::move(result_);
  }

 private:
  Words& words() { return sample_.words; }

  [[gnu::noinline]] void read_clause(const Clause& clause, const Row& row) {
    const Wording& wording = wordings_.of(row, words());
    const bool has_moves = wordings_.moves() > 0;
    if (has_moves && wording.role >= Wording::Role::Doubtful) return add_move(clause, row, wording);
    if (has_moves && wording.role == Wording::Role::Other && is_like_last_move(clause.terms)) {
      return add_entry(clause, last_from_, last_to_);
    }
    ignore(clause);
    const bool states = ignored_.size() < paste::kMostIgnored && statements_.read(clause, words(), entries_.size());
    if (states && wording.role == Wording::Role::Other) add_start(stated_starts_);
    const auto is_marked_peg = [&](const Slot& slot) {
      return (slot.lead == Hint::From || slot.lead == Hint::To || slot.trail == Hint::To) && wordings_.is_peg(slot);
    };
    const bool ends_in_arrow = clause.terms.back().kind == Kind::Arrow;
    const bool is_suspect = wording.role == Wording::Role::Other && wording.uses < 3 && !row.is_heading &&
                            !row.counts_discs && row.free_words < 3 &&
                            (ends_in_arrow || std::ranges::any_of(row.slots, is_marked_peg));
    if (is_suspect && !entries_.empty() && !suspect_) suspect_ = {clause.line, std::string(clause.text()), true};
  }

  void add_move(const Clause& clause, const Row& row, const Wording& wording) {
    last_move_.assign(clause.terms.begin(), clause.terms.end());
    last_from_ = wording.from < 0 ? -1 : row.slots[wording.from].term;
    last_to_ = row.slots[wording.to].term;
    add_entry(clause, last_from_, last_to_);
    Entry& entry = entries_.back();
    if (wording.disc >= 0) {
      const Slot& disc = row.slots[wording.disc];
      disc.numeric ? entry.disc = disc.value : entry.disc_word = static_cast<Label>(disc.value);
    }
    const auto disc = static_cast<std::size_t>(std::clamp(entry.disc, 0, kMostDiscs));
    if (wording.from < 0) entry.from = peg_of_disc_[disc] ? *peg_of_disc_[disc] : home_beside(entry.to);
    peg_of_disc_[disc] = entry.to;
    entry.doubtful = wording.role == Wording::Role::Doubtful;
    if ((entry.doubtful || entries_.size() == 1) && doubtful_.size() < paste::kMostIgnored)
      doubtful_.emplace_back(clause.line, clause.text());
  }

  void add_entry(const Clause& clause, int from, int to) {
    if (entries_.empty() || clause.line > entries_.back().line + 1) add_start(gap_starts_);
    if (suspect_ && !result_.doubt) result_.doubt = suspect_;
    entries_.push_back({.from = from < 0 ? kNoLabel : words().label_of(clause.terms[from]),
                        .to = words().label_of(clause.terms[to]),
                        .line = clause.line});
  }

  void add_start(std::vector<std::size_t>& starts) const {
    if (starts.empty() || starts.back() != entries_.size()) starts.push_back(entries_.size());
  }

  Label home_beside(Label target) {
    if (!known_.names.empty()) return words().label_of(known_.names[known_.home]);
    const std::string letter = cat(peg_letter(known_.home));
    return words().label_of(lower(words()[target].text) == words()[target].text ? letter : capitalised(letter));
  }

  /// The "None" of "B -> None" is a mistake to be reported.
  bool is_like_last_move(Terms terms) {
    if (terms.size() != last_move_.size() || last_from_ < 0 || !wordings_.main().directed) return false;
    for (std::size_t at = 0; at < terms.size(); ++at) {
      const Term& last = last_move_[at];
      if (words().is_slot(last) ? !terms[at].is_value() : terms[at].kind != last.kind || terms[at].label != last.label)
        return false;
    }
    return words().is_slot(terms[last_from_]) || words().is_slot(terms[last_to_]);
  }

  void ignore(const Clause& clause) {
    if (ignored_.size() < paste::kMostIgnored) ignored_.emplace(clause.line, line_around(clause.text()));
  }

  std::string_view line_around(std::string_view part) const {
    constexpr std::size_t kReach = 200;
    const std::size_t begin = part.data() - text_.data();
    const std::size_t first = begin - std::min(begin, kReach);
    const std::size_t start = first + text_.substr(first, begin - first).rfind('\n') + 1;
    const std::string_view rest = text_.substr(start, begin - start + part.size() + kReach);
    return trim(rest.substr(0, rest.find('\n', begin - start + part.size())));
  }

  /// "x y" heads the columns, and "3 7" counts the discs and the moves.
  bool opens_with_header() {
    const auto is_stranger = [&](Label label) {
      const Word& word = words()[label];
      const bool is_usual = word.shape == Word::Shape::Number
                                ? word.number <= known_.pegs
                                : word.shape == Word::Shape::Letter && lower(word.text[0]) < peg_letter(kMostPegs);
      return !is_usual && std::ranges::none_of(Entries(entries_).subspan(1), [&](const Entry& entry) {
        return entry.from == label || entry.to == label;
      });
    };
    return entries_.size() > 3 && entries_[0].line != entries_[1].line &&
           (is_stranger(entries_[0].from) || is_stranger(entries_[0].to));
  }

  /// Doubtful lines above and below a whole recursion are its title and its footer. Any other is for the reader to
  /// settle.
  void settle_doubts() {
    if (opens_with_header()) entries_[0].doubtful = true;
    if (!entries_.empty() && !entries_[0].doubtful) doubtful_.erase(doubtful_.begin());
    if (doubtful_.empty()) return;
    const auto first = std::ranges::find(entries_, false, &Entry::doubtful);
    const auto end = std::find_if(first, entries_.end(), std::mem_fn(&Entry::doubtful));
    const bool are_margins = std::all_of(end, entries_.end(), std::mem_fn(&Entry::doubtful)) && end - first > 1 &&
                             is_whole_recursion(end - first);
    if (!are_margins && !result_.doubt) result_.doubt = {doubtful_[0].first, std::string(doubtful_[0].second)};
    if (!are_margins && known_.takes_doubtful_lines) return;
    for (const auto& [line, text] : doubtful_) ignored_.emplace(line, line_around(text));
    const auto renumber = [&](std::size_t& moves) {
      moves -= std::count_if(entries_.begin(), entries_.begin() + static_cast<std::ptrdiff_t>(moves),
                             std::mem_fn(&Entry::doubtful));
    };
    for (Statement& statement : statements_.all()) renumber(statement.moves_before);
    std::ranges::for_each(stated_starts_, renumber);
    gap_starts_.clear();
    std::erase_if(entries_, std::mem_fn(&Entry::doubtful));
  }

  /// A program may solve 1, 2 and 3 discs in turn. If `discs` is given, the runs for other numbers are not answers.
  void part_answers() {
    std::erase(stated_starts_, entries_.size());
    stated_starts_.erase(std::ranges::unique(stated_starts_).begin(), stated_starts_.end());
    std::vector<std::size_t> starts = are_answers(entries_, stated_starts_, true) ? stated_starts_
                                      : are_answers(entries_, gap_starts_, false) ? gap_starts_
                                                                                  : std::vector<std::size_t>{0};
    starts.push_back(entries_.size());
    for (std::size_t index = 0; index + 1 < starts.size(); ++index) {
      const Entries run = Entries(entries_).subspan(starts[index], starts[index + 1] - starts[index]);
      Transcript& answer = result_.answers.emplace_back(transcribe(run, words(), known_));
      for (const Statement& statement : statements_.all()) {
        if (starts.size() == 2) answer.statements.push_back(statement);
        if (starts.size() > 2 && statement.moves_before == starts[index])
          answer.statements = {{statement.discs, true, statement.line}};
      }
    }
    const auto is_asked = [&](const Transcript& answer) {
      return !answer.statements.empty() && answer.statements[0].discs == known_.discs;
    };
    if (std::ranges::any_of(result_.answers, is_asked)) std::erase_if(result_.answers, std::not_fn(is_asked));
  }

  std::string_view text_;
  const Known& known_;
  Texts names_;
  Sample sample_;
  Wordings wordings_;
  std::vector<Entry> entries_;
  /// The last move, and the indexes of its pegs.
  std::vector<Term> last_move_;
  int last_from_ = -1;
  int last_to_ = -1;
  std::array<std::optional<Label>, kMostDiscs + 1> peg_of_disc_;
  /// How many moves come before each statement of the discs, and before each gap.
  std::vector<std::size_t> stated_starts_;
  std::vector<std::size_t> gap_starts_;
  Statements statements_;
  /// By line. The first move is listed as doubtful until it is known to be none.
  std::map<int, std::string_view> ignored_;
  std::vector<std::pair<int, std::string_view>> doubtful_;
  std::optional<Transcripts::Doubt> suspect_;
  Transcripts result_;
};

/// Words are taken for pegs only if more of the text is then moves, or if the pegs would otherwise be numbers.
std::unique_ptr<MoveReader> reader_for(std::string_view text, const Known& known) {
  const auto extent = [](const MoveReader& reader) {
    return std::tuple(reader.wordings().moves(), !reader.wordings().main().numeric,
                      reader.wordings().has_several_pegs());
  };
  std::unique_ptr<MoveReader> best;
  for (Texts& names : possible_names(text, known.names)) {
    auto reader = std::make_unique<MoveReader>(text, known, std::move(names));
    if (!best || extent(*reader) > extent(*best)) best = std::move(reader);
  }
  return best;
}

}  // namespace

Failure too_many_moves() { return limit_error(tr("moves may have at most {most} moves.", kMostMoves)); }

Result<Transcripts> read_transcripts(std::string_view text, const Known& known) {
  const std::unique_ptr<MoveReader> reader = reader_for(text, known);
  // The pegs' contents are read if they are all there is, or if the moves beside them are mere numbers.
  const int states = count_positions(text);
  const bool has_moves = reader->wordings().main().directed && 2 * reader->wordings().moves() >= states;
  TT_TRY(Transcripts result, states > 0 && !has_moves ? read_piles(text, known) : reader->read());
  for (Transcript& answer : result.answers) {
    if (!trim(text).contains('\n')) answer.lines = {};
  }
  return result;
}

}  // namespace tt::hanoi::reading
