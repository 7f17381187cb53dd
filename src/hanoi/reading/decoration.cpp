#include "hanoi/reading/decoration.h"

#include <bit>

namespace tt::hanoi::reading {
namespace {

/// The same for lines that have their words and marks in the same order, whatever the words are. The punctuation of
/// lists is left out, because their first and last lines differ in it.
std::uint32_t shape_of(std::string_view line) {
  std::uint32_t shape = 0;
  bool in_word = false;
  for (const char c : line) {
    const bool letter = is_letter(c) || is_digit(c) || (c & 0x80) != 0;
    if (letter ? !in_word : std::string_view("|#=:>*").contains(c)) shape = shape * 31 + (letter ? 'w' : c);
    in_word = letter;
  }
  return shape;
}

/// The rows of a table all have one shape, but in a drawing it changes as the discs move.
bool has_drawings(const std::vector<Line>& lines) {
  int barred = 0;
  int changes = 0;
  std::uint32_t last = 0;
  for (const Line& line : lines) {
    if (!line.text.contains('|')) continue;
    const std::uint32_t shape = shape_of(line.text);
    if (barred++ > 0 && shape != last) ++changes;
    last = shape;
  }
  return changes >= 3 && 4 * changes > barred;
}

}  // namespace

void drop_drawings(std::vector<Entry>& entries, const std::vector<Line>& lines, const std::vector<Word>& words) {
  if (!has_drawings(lines)) return;
  // A full row of a drawing has no bar, nor has the "1 2 3" under it. Real moves of that form, unlike these, have
  // lettered pegs or soon repeat a number, as in "1 1 3".
  bool has_triples = false;
  std::size_t kept = 0;
  for (const Entry& entry : entries) {
    if (entry.form != Form::Linked && !entry.number_is_disc && lines[entry.line].text.contains('|')) continue;
    const char peg = words[entry.from].text[0];
    has_triples = has_triples || (entry.form == Form::Triple && (!is_digit(peg) || peg - '0' == entry.number));
    entries[kept++] = entry;
  }
  entries.resize(kept);
  if (!has_triples) std::erase_if(entries, [](const Entry& entry) { return entry.form == Form::Triple; });
}

void drop_title_and_footer(std::vector<Entry>& entries, const std::vector<Line>& lines,
                           const std::vector<Word>& words) {
  const std::size_t count = entries.size();
  if (count < 4) return;
  const Entry& first = entries[0];
  const Entry& last = entries[count - 1];
  const auto stands_out = [&](const Entry& entry, const Entry& next, const Entry& beyond) {
    const std::uint32_t usual = shape_of(lines[next.line].text);
    return shape_of(lines[entry.line].text) != usual && shape_of(lines[beyond.line].text) == usual;
  };
  bool discs_named = true;
  bool from_recurs = false;
  bool to_recurs = false;
  bool same_source = true;
  // A later disc would land on the first, as it does when "A -> C" is the task and not a move.
  bool blocks = false;
  for (std::size_t index = 1; index < count; ++index) {
    const Entry& entry = entries[index];
    discs_named = discs_named && (entry.number_is_disc || &entry == &last);
    from_recurs = from_recurs || entry.from == first.from || entry.to == first.from;
    to_recurs = to_recurs || entry.from == first.to || entry.to == first.to;
    same_source = same_source && entry.from == first.from;
    blocks = blocks || (same_source && entry.to == first.to);
  }
  // "3 7" counts the discs and the moves, and "x y" heads the columns.
  const Word& source = words[first.from];
  const bool is_count = std::has_single_bit(count) && source.text == cat(std::countr_zero(count)) &&
                        words[first.to].text == cat(count - 1);
  const bool is_heading =
      !from_recurs && source.shape == Word::Shape::Letter && lower(source.text[0]) >= peg_letter(kMostPegs);
  const bool names_no_pegs = !to_recurs && (is_count || is_heading);
  const bool title =
      (discs_named && !first.number_is_disc) ||
      (first.line != entries[1].line && (names_no_pegs || (blocks && stands_out(first, entries[1], entries[2]))));
  const Entry& final_move = entries[count - 2];
  const bool sums_up = std::has_single_bit(count - (title ? 1 : 0)) && last.line != final_move.line &&
                       last.from == entries[1].from && last.to == final_move.to;
  if ((discs_named && !last.number_is_disc) || (sums_up && stands_out(last, final_move, entries[count - 3]))) {
    entries.pop_back();
  }
  if (title) entries.erase(entries.begin());
}

}  // namespace tt::hanoi::reading
