#include "puzzles/knight/rules/clue_grid.h"

#include <algorithm>

#include "base/sentence.h"
#include "base/settings.h"

namespace tt::knight {
namespace {

bool has_any(std::string_view text, std::string_view signs) {
  return std::ranges::any_of(words(signs), [&](std::string_view sign) { return text.contains(sign); });
}

std::string replaced(std::string text, std::string_view signs, std::string_view by) {
  for (const std::string_view sign : words(signs)) {
    for (std::size_t at = text.find(sign); at != std::string::npos; at = text.find(sign, at + by.size()))
      text.replace(at, sign.size(), by);
  }
  return text;
}

/// Without titles and ruled lines. The rows of JSON, and those between slashes, each get a line.
Texts lines_of(std::string_view text) {
  std::string plain = replaced(with_plain_line_ends(std::string(text)), "│ ┃ ║", "|");
  plain = replaced(replaced(replaced(plain, "], /", "\n"), "[ ] \" \xEF\xBB\xBF", ""), "null", ".");
  Texts lines;
  for (const std::string_view line : split(plain, '\n')) {
    const bool is_ruled = has_any(line, "+ --- === ─ ━ ═") && std::ranges::none_of(line, is_digit);
    const bool is_title = lines.empty() && std::ranges::count_if(line, is_letter) > 2;
    if (!is_ruled && !is_title && (!trim(line).empty() || line.contains('\t'))) lines.emplace_back(line);
  }
  return lines;
}

Texts cells_of(std::string_view line, char separator) {
  if (separator == '|') {
    line = trim(line);
    if (line.starts_with('|')) line.remove_prefix(1);
    if (line.ends_with('|')) line.remove_suffix(1);
  }
  Texts cells;
  for (const std::string_view cell : separator == ' ' ? words(line) : split(line, separator))
    cells.emplace_back(trim(cell));
  return cells;
}

}  // namespace

Result<std::vector<Texts>> read_clue_grid(std::string_view text) {
  std::vector<Texts> rows;
  const std::size_t sign = text.find_last_of("=:");
  const bool is_list =
      sign != std::string_view::npos && (trim(text).starts_with('{') || (text[sign] == '=' && !text.contains("===")));
  if (is_list) return rows;
  const Texts lines = lines_of(text);
  const std::string all = join(lines, "\n");
  constexpr std::string_view kSeparators = "|\t;, ";
  const char separator = *std::ranges::find_if(kSeparators, [&](char one) { return one == ' ' || all.contains(one); });
  std::size_t width = 0;
  for (const std::string& line : lines) width = std::max(width, rows.emplace_back(cells_of(line, separator)).size());
  for (Texts& row : rows) {
    // A spreadsheet may leave out the empty cells at the end of a row.
    if (row.size() < width && (separator == ' ' || separator == '|')) {
      return input_error(tr("Row {row} of clues has {count} cells, and another has {width}. Write . for an empty one.",
                            &row - rows.data() + 1, row.size(), width));
    }
    row.resize(width);
    for (std::string& cell : row) {
      cell = replaced(cell, "·", ".");
      if (cell.find_first_not_of("._0-?") == std::string::npos) cell.clear();
      if (cell.starts_with('#')) cell = "#";
      if (cell.empty() || cell == "#" || std::ranges::all_of(cell, is_digit)) continue;
      return bad_setting("clues", cell, tr("a list such as a1=1 c3=17, or a grid of numbers, dots and #"));
    }
  }
  return rows;
}

}  // namespace tt::knight
