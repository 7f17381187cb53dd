#include "judge/hanoi/reading/wordings.h"

#include <algorithm>
#include <set>

#include "paste/scan.h"

namespace tt::hanoi::reading {
namespace {

using Role = Wording::Role;

/// A slot of every clause of one wording.
struct Column {
  int index = 0;
  Slot slot;
  std::vector<int> values;

  bool is_constant() const { return std::ranges::count(values, values[0]) == std::ssize(values); }
  bool is_nearly_constant() const { return 4 * std::ranges::count(values, values.back()) > 3 * std::ssize(values); }
  /// As the numbers of the moves do.
  bool rises() const {
    return values.size() > 1 && std::ranges::adjacent_find(values, std::greater_equal()) == values.end();
  }
  /// As discs do: the smallest makes every other move.
  bool alternates() const { return values.size() > 2 && values[0] == values[2] && values[0] != values[1]; }
  /// As a recursion does: it starts or ends with the whole tower.
  bool descends() const {
    const int most = std::ranges::max(values);
    return values.size() > 2 && !rises() && std::ranges::count(values, most) == 1 && values[0] == most &&
           values[1] == most - 1 && !alternates();
  }
  bool is_count() const { return slot.trail == Hint::Disc || slot.trail == Hint::Discs; }
  int rows_equal_to(const Column& other) const {
    int count = 0;
    for (std::size_t row = 0; row < values.size(); ++row) count += values[row] == other.values[row] ? 1 : 0;
    return count;
  }
};
using Columns = std::vector<Column>;

/// How often a disc leaves from the first peg, or from the one to which it last went. That tells the two pegs from a
/// spare one.
int continuity(const Columns& columns, const Column& from, const Column& to) {
  const auto is_named = [](const Column& column) { return !column.slot.numeric; };
  const auto disc =
      std::ranges::find_if(columns, [](const Column& column) { return column.slot.numeric && !column.rises(); });
  if (disc == columns.end() || std::ranges::count_if(columns, is_named) < 3) return 0;
  std::unordered_map<int, int> pegs;
  int count = 0;
  for (std::size_t row = 0; row < to.values.size(); ++row) {
    const auto [last, is_new] = pegs.try_emplace(disc->values[row]);
    count += (is_new ? from.values[0] : last->second) == from.values[row] ? 1 : 0;
    last->second = to.values[row];
  }
  return count;
}

/// Of the columns that pass the test, the two that are marked as the pegs; or else those that are least like a count or
/// a disc and least often the same; or else the last two.
template <class Test>
Wording with_pegs(const Columns& columns, Test test) {
  Wording best;
  std::array<int, 8> best_rank{};
  for (const Column& from : columns) {
    for (const Column& to : columns) {
      const int marks = (from.slot.lead == Hint::From ? 1 : 0) + (to.slot.lead == Hint::To ? 1 : 0);
      if (!test(from) || !test(to) || (from.index >= to.index && marks < 2)) continue;
      const auto neither = [&](auto is) { return -(std::invoke(is, from) ? 1 : 0) - (std::invoke(is, to) ? 1 : 0); };
      const auto is_disc = [](const Column& column) { return column.slot.lead == Hint::Disc || column.is_count(); };
      const std::array rank{marks,
                            neither(is_disc),
                            neither(&Column::rises),
                            neither(&Column::is_constant),
                            -from.rows_equal_to(to),
                            continuity(columns, from, to),
                            neither(&Column::alternates),
                            from.index + to.index};
      if (best.to >= 0 && rank <= best_rank) continue;
      best = {.from = from.index, .to = to.index, .numeric = to.slot.numeric, .directed = marks > 0};
      best_rank = rank;
    }
  }
  return best;
}

/// `Move disc 1 from A to C`, `left -> right`, `('a', 'c')`.
Wording named_pegs(const Columns& columns) {
  return with_pegs(columns, [](const Column& column) {
    return !column.slot.numeric && !(column.slot.may_be_word && column.is_constant());
  });
}

/// `1 3`, `disc 2: 0 -> 1`.
Wording numbered_pegs(const Columns& columns) {
  return with_pegs(columns, [](const Column& column) { return column.slot.numeric && column.slot.lead != Hint::Disc; });
}

/// `move a c`, where too few lines show that "a" is no word.
Wording pegs_like_words(const Columns& columns) {
  return with_pegs(columns, [](const Column& column) { return !column.slot.numeric; });
}

/// `Move disc 1 to C`.
Wording disc_and_target(const Columns& columns) {
  if (columns.size() < 2) return {};
  const Slot& disc = columns.end()[-2].slot;
  const Slot& to = columns.back().slot;
  if (!disc.numeric || disc.lead != Hint::Disc || to.numeric || to.lead != Hint::To) return {};
  return {.to = columns.back().index, .directed = true};
}

constexpr Wording (*kNotations[])(const Columns&) = {named_pegs, numbered_pegs, pegs_like_words, disc_and_target};

/// The column that is called the disc; or else one that stands or behaves as only a disc does.
int disc_column(const Columns& columns, const Wording& wording, const Row& row) {
  int found = -1;
  for (const Column& column : columns) {
    if (column.index == wording.from || column.index == wording.to) continue;
    if (column.slot.lead == Hint::Disc && !(column.slot.may_be_word && column.is_constant())) return column.index;
    if (!column.slot.numeric || column.rises() || column.values.size() < 2 || found >= 0) continue;
    const bool is_before_source = column.index + 1 == wording.from && columns[wording.from].slot.lead == Hint::From;
    const bool is_bare = row.words == 0 && columns.size() == 3;
    if (column.alternates() || is_bare || (is_before_source && !column.is_count() && !column.is_constant()))
      found = column.index;
  }
  return found;
}

/// Whether a third column always holds another peg, as the arguments of a call do.
bool names_third_peg(const Columns& columns, const Wording& wording, const Words& words) {
  if (wording.from < 0) return false;
  const Column& from = columns[wording.from];
  const Column& to = columns[wording.to];
  return std::ranges::any_of(columns, [&](const Column& third) {
    if (third.slot.numeric != wording.numeric || third.slot.lead == Hint::Disc) return false;
    if (third.rows_equal_to(from) + third.rows_equal_to(to) > 0) return false;
    if (third.is_constant() && (third.values.size() > 2 || third.slot.may_be_word)) return false;
    if (wording.numeric) {
      std::set<int> sums;
      for (std::size_t row = 0; row < to.values.size(); ++row)
        sums.insert(from.values[row] + to.values[row] + third.values[row]);
      return sums.size() == 1 && *sums.begin() <= 6 && columns.size() > 3 &&
             (to.values.size() > 1 || third.index > to.index || !wording.directed);
    }
    const Word& word = words[static_cast<Label>(third.slot.value)];
    return word.shape == words[static_cast<Label>(to.slot.value)].shape && word.text != "I" && word.text != "n";
  });
}

/// What the clauses of one wording would be if the text had no others.
Wording read_wording(std::span<const Row* const> rows, const Words& words) {
  constexpr std::size_t kMostSlots = 12;
  constexpr int kLongestSentence = 30;
  const Row& first = *rows[0];
  Wording wording;
  Columns columns;
  for (int index = 0;
       index < std::ssize(first.slots) && first.slots.size() <= kMostSlots && first.words <= kLongestSentence;
       ++index) {
    Column& column = columns.emplace_back(Column{index, first.slots[index]});
    for (const Row* row : rows) column.values.push_back(row->slots[index].value);
  }
  for (const auto notation : kNotations) {
    if (wording.to < 0) wording = notation(columns);
  }
  wording.uses = static_cast<int>(rows.size());
  if (wording.to < 0) return wording;
  const Column& to = columns[wording.to];
  const Column& from = columns[std::max(wording.from, 0)];
  // What never changes is a caption, unless it is the same wrong move again and again.
  const bool is_letter = !wording.numeric && words[static_cast<Label>(to.slot.value)].shape == Word::Shape::Letter;
  const bool is_caption = rows.size() > 2 && from.is_nearly_constant() && to.is_nearly_constant();
  if (is_caption && !(wording.directed && (is_letter || wording.numeric))) return wording;
  wording.disc = disc_column(columns, wording, first);
  const bool counts_discs = std::ranges::any_of(columns, [&](const Column& column) {
    if (!column.slot.numeric || column.index == wording.from || column.index == wording.to) return false;
    return column.descends() ||
           (column.is_count() && column.slot.lead != Hint::Disc && std::ranges::max(column.values) > 1);
  });
  const bool is_plural = first.counts_discs && !first.names_disc && rows.size() < 3;
  const bool is_unordered = to.slot.lead == Hint::Both;
  const bool narrates = counts_discs || is_plural || is_unordered || names_third_peg(columns, wording, words);
  wording.says_disc_moves = wording.directed && wording.disc >= 0 && columns[wording.disc].slot.lead == Hint::Disc &&
                            !first.counts_discs && !is_unordered && !names_third_peg(columns, wording, words);
  wording.role = narrates || (first.is_heading && rows.size() < 3) ? Role::Narration : Role::Move;
  return wording;
}

/// The rows of a table all have one shape, but in a drawing it changes as the discs move.
bool has_drawings(const Sample& sample) {
  int barred = 0;
  int changes = 0;
  std::uint32_t last_shape = 0;
  for (const Terms terms : sample.clauses) {
    if (std::ranges::count(terms, '|', &Term::symbol) == 0) continue;
    std::uint32_t shape = 0;
    for (const Term& term : terms) shape = paste::reworded(shape, static_cast<std::uint32_t>(term.symbol));
    changes += barred++ > 0 && shape != last_shape ? 1 : 0;
    last_shape = shape;
  }
  return changes >= 3 && 4 * changes > barred;
}

}  // namespace

const Row& RowReader::read(Terms terms) {
  std::vector<Slot> slots = std::move(row_.slots);
  slots.clear();
  const auto last = std::find_if(terms.rbegin(), terms.rend(),
                                 [](const Term& term) { return term.kind != Kind::Open && term.symbol != '*'; });
  const bool is_decorated = (terms[0].symbol == '#' && terms[1].kind != Kind::Number) ||
                            (terms[0].symbol == '=' && terms[0].kind == Kind::Sign);
  row_ = {.wording = is_decorated ? 1U : 0U, .is_heading = is_decorated || last->symbol == ':'};
  Hint lead = Hint::None;
  for (int at = 0; at < std::ssize(terms); ++at) {
    const Term& term = terms[at];
    const Term next = at + 1 < std::ssize(terms) ? terms[at + 1] : Term();
    const Hint hint = words_.hint(term);
    const bool is_key =
        next.kind == Kind::Colon && term.kind == Kind::Word && (hint != Hint::None || next.symbol == '=');
    if (words_.is_slot(term) && !is_key) {
      const bool numeric = term.kind == Kind::Number;
      const bool may_be_word = !numeric && row_.words > 0 && next.is_value() && words_.hint(next) != Hint::To &&
                               paste::is_listed(term.text, "a à e i o u w y z в и к у");
      slots.push_back({at, numeric ? term.number : term.label, numeric, std::exchange(lead, Hint::None),
                       words_.hint(next), may_be_word});
    } else if (term.kind == Kind::Word) {
      row_.wording = paste::reworded(row_.wording, term.label + 16);
      ++row_.words;
      row_.free_words += hint == Hint::None ? 1 : 0;
      const bool numbers_a_disc = hint == Hint::Discs && next.kind == Kind::Number;
      row_.names_disc |= hint == Hint::Disc || numbers_a_disc;
      row_.says_move |= hint == Hint::Next;
      row_.counts_discs |= hint == Hint::Discs;
      // "From the small peg" is still a source.
      const bool describes_peg =
          hint == Hint::Disc && next.kind == Kind::Word && (lead == Hint::From || lead == Hint::To);
      if (hint != Hint::None && hint < Hint::Next && !describes_peg) lead = numbers_a_disc ? Hint::Disc : hint;
    } else if ((term.kind == Kind::Arrow || term.kind == Kind::BackArrow) && !slots.empty()) {
      lead = term.kind == Kind::Arrow ? Hint::To : Hint::From;
      if (lead == Hint::From) slots.back().lead = Hint::To;
    }
    if (!slots.empty() && slots.back().term == at)
      row_.wording = paste::reworded(row_.wording, slots.back().numeric ? 1 : 2);
  }
  for (std::size_t index = 0; index < slots.size(); ++index) {
    if (row_.words == 0 && slots.size() == headings_.size()) slots[index].lead = headings_[index];
    row_.wording = paste::reworded(row_.wording, static_cast<std::uint32_t>(slots[index].lead));
  }
  if (slots.empty()) note_header(terms);
  row_.slots = std::move(slots);
  return row_;
}

/// A header such as `to,from,disc` names both pegs.
void RowReader::note_header(Terms terms) {
  const bool has_cells = std::ranges::count(terms, Kind::Separator, &Term::kind) > 0;
  std::vector<Hint> hints;
  bool in_cell = false;
  for (const Term& term : terms) {
    if (term.kind == Kind::Separator || !has_cells) in_cell = false;
    if (term.kind != Kind::Word && term.symbol != '#') continue;
    if (!std::exchange(in_cell, true)) hints.push_back(Hint::None);
    if (const Hint hint = words_.hint(term); hint == Hint::From || hint == Hint::To || hint == Hint::Disc)
      hints.back() = hint;
  }
  if (std::ranges::count(hints, Hint::From) == 1 && std::ranges::count(hints, Hint::To) == 1) headings_ = hints;
}

Wordings::Wordings(const Sample& sample) : has_drawings_(has_drawings(sample)) {
  RowReader reader(sample.words);
  std::vector<Row> rows;
  for (const Terms terms : sample.clauses) {
    if (!is_drawing(terms)) rows.push_back(reader.read(terms));
  }
  std::unordered_map<std::uint32_t, Table> tables;
  for (const Row& row : rows) {
    Table& table = tables[row.wording];
    if (table.empty() || table[0]->slots.size() == row.slots.size()) table.push_back(&row);
  }
  for (const auto& [key, table] : tables) wordings_[key] = read_wording(table, sample.words);
  choose_main(rows, tables);
  if (main_.role != Role::Move) return;
  for (auto& [key, wording] : wordings_) {
    if (key != main_key_) wording.role = role_beside_main(wording, *tables[key][0]);
  }
  drop_echoes(rows);
  count_moves(rows);
}

/// Moves that say which peg is which come before bare pairs, and names before numbers, if there are a few of them.
void Wordings::choose_main(const std::vector<Row>& rows, const std::unordered_map<std::uint32_t, Table>& tables) {
  constexpr int kFew = 3;
  const auto kind_of = [](const Wording& wording) { return (wording.directed ? 2 : 0) + (wording.numeric ? 0 : 1); };
  std::array<int, 4> uses_of_kind{};
  for (const auto& [key, wording] : wordings_)
    uses_of_kind[kind_of(wording)] += wording.role == Role::Move ? wording.uses : 0;
  std::array<int, 4> best{};
  for (const Row& row : rows) {
    const Wording& wording = wordings_[row.wording];
    // Moves may name their spare peg or count their discs too, but they begin with the smallest disc.
    const bool is_alone = wording.says_disc_moves && uses_of_kind == std::array<int, 4>{};
    const bool may_be_moves = wording.role == Role::Narration && wording.uses >= kFew && wording.disc >= 0 &&
                              (is_alone || tables.at(row.wording)[0]->slots[wording.disc].value <= 1) &&
                              row.slots[wording.to].lead != Hint::Both;
    const bool is_plain = wording.directed || wording.uses >= kFew || row.free_words == 0 || row.names_disc;
    if (!may_be_moves && (wording.role != Role::Move || !is_plain)) continue;
    const int uses = may_be_moves ? kFew - 1 : std::min(uses_of_kind[kind_of(wording)], kFew);
    const std::array rank{uses, may_be_moves ? 4 : kind_of(wording), wording.uses,
                          row.names_disc || row.free_words == 0 ? 1 : 0};
    if (rank <= best) continue;
    best = rank;
    main_key_ = row.wording;
    main_names_disc_ = row.names_disc;
  }
  if (best[0] == 0) return;
  wordings_[main_key_].role = Role::Move;
  main_ = wordings_[main_key_];
  for (const Row* row : tables.at(main_key_)) {
    for (const int peg : {main_.from, main_.to}) {
      if (peg >= 0 && !is_peg(row->slots[peg])) pegs_.emplace_back(main_.numeric, row->slots[peg].value);
    }
  }
}

Role Wordings::role_beside_main(const Wording& wording, const Row& row) const {
  if (wording.role != Role::Move) return wording.role;
  const int pegs =
      (is_peg(row.slots[wording.to]) ? 1 : 0) + (wording.from >= 0 && is_peg(row.slots[wording.from]) ? 1 : 0);
  if (wording.numeric != main_.numeric || (pegs == 0 && pegs_.size() > 2)) return Role::Other;
  if (wording.directed) {
    const bool lacks_disc = main_.disc >= 0 && main_.uses > 2 && wording.disc < 0;
    const bool is_plain =
        row.names_disc ? row.free_words < 2 || main_.uses < 3 : row.free_words == 0 && (row.says_move || row.words < 2);
    return wording.uses > 2 || (wording.disc >= 0 && row.names_disc) || (is_plain && !lacks_disc) ? Role::Move
                                                                                                  : Role::Doubtful;
  }
  // Numbers side by side may be anything.
  if (wording.numeric && (main_.directed || pegs < 2 || row.words == 0)) return Role::Other;
  if (row.free_words == 0 || row.names_disc || (wording.uses > 2 && !main_.directed)) return Role::Move;
  return pegs == 2 ? Role::Doubtful : Role::Other;
}

/// Some programs say each move twice.
void Wordings::drop_echoes(const std::vector<Row>& rows) {
  std::vector<std::pair<std::uint32_t, std::pair<int, int>>> moves;
  for (const Row& row : rows) {
    const Wording& wording = wordings_[row.wording];
    if (wording.role >= Role::Doubtful && wording.from >= 0) {
      moves.push_back({row.wording, {row.slots[wording.from].value, row.slots[wording.to].value}});
    }
  }
  std::unordered_map<std::uint32_t, int> echoes;
  for (std::size_t at = 0; at < moves.size(); ++at) {
    const auto is_said_at = [&](std::size_t other) {
      return other < moves.size() && moves[other] == std::pair(main_key_, moves[at].second);
    };
    if (moves[at].first != main_key_ && (is_said_at(at - 1) || is_said_at(at + 1))) ++echoes[moves[at].first];
  }
  for (const auto& [key, count] : echoes) {
    // The sample may end between a move and its echo.
    Wording& wording = wordings_[key];
    if ((count > 1 || wording.role == Role::Doubtful) && count >= wording.uses - (count > 50 ? 1 : 0))
      wording.role = Role::Narration;
  }
}

/// A program's other lines are few, or else repeat. Those of prose and source code are many, and all different.
void Wordings::count_moves(const std::vector<Row>& rows) {
  int strays = 0;
  int worded_like_main = 0;
  std::set<int> pegs;
  for (const Row& row : rows) {
    const Wording& wording = wordings_[row.wording];
    strays += wording.role != Role::Move && wording.uses == 1 && row.words > 0 ? 1 : 0;
    if (wording.role != Role::Move) continue;
    ++moves_;
    worded_like_main += row.wording == main_key_ || row.names_disc || row.free_words == 0 ? 1 : 0;
    pegs.insert({row.slots[wording.to].value, row.slots[wording.from < 0 ? wording.to : wording.from].value});
  }
  // Bare numbers are pegs only if they are small.
  if (main_.numeric && !main_.directed &&
      std::max(pegs_.front().second, pegs_[pegs_.size() > 1 ? 1 : 0].second) > kMostPegs)
    moves_ = 0;
  const int most_strays = worded_like_main < 3 ? (main_names_disc_ ? 6 : 3) : 10 + worded_like_main;
  if (strays > most_strays || std::ssize(pegs) > (main_.directed || moves_ > 30 ? kMostPegs + 1
                                                  : main_.numeric               ? 5
                                                                                : 6))
    moves_ = 0;
}

const Wording& Wordings::of(const Row& row, const Words& words) {
  const auto [known, is_new] = wordings_.try_emplace(row.wording);
  Wording& wording = known->second;
  // Two wordings may have one hash.
  if (is_new || std::max({wording.from, wording.to, wording.disc}) >= std::ssize(row.slots)) {
    wording = read_wording(std::array{&row}, words);
    wording.role = role_beside_main(wording, row);
  }
  return wording;
}

bool Wordings::is_drawing(Terms terms) const {
  const auto is_telling = [](const Term& term) {
    return term.kind == Kind::Arrow || (term.kind == Kind::Word && term.text.size() > 1);
  };
  return has_drawings_ && std::ranges::count(terms, '|', &Term::symbol) > 0 && std::ranges::none_of(terms, is_telling);
}

}  // namespace tt::hanoi::reading
