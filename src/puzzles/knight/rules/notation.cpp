#include "puzzles/knight/rules/notation.h"

#include <algorithm>

#include "base/sentence.h"
#include "puzzles/knight/rules/names.h"

namespace tt::knight {
namespace {

std::string grid_text(const Board& board, const Tour& tour, std::int64_t first, std::int64_t count) {
  const std::size_t width = cat(first + count).size();
  std::string text;
  for (int y = board.height - 1; y >= 0; --y) {
    for (int x = 0; x < board.width; ++x) {
      const std::int64_t step = tour.step_at({x, y});
      const std::string cell = step >= first && step < first + count ? cat(step + 1)
                               : board.is_hole({x, y})               ? "#"
                                                                     : ".";
      text.append(width - cell.size(), ' ').append(cell) += x + 1 < board.width ? ' ' : '\n';
    }
  }
  return text;
}

}  // namespace

Result<std::string> tour_text(const Board& board, const Tour& tour, Notation notation, std::int64_t first,
                              std::int64_t count) {
  first = std::clamp<std::int64_t>(first, 0, tour.length());
  count = std::clamp<std::int64_t>(count, 0, tour.length() - first);
  const std::int64_t needed = notation == Notation::Grid ? board.area() : count;
  if (needed > kMaxTextSquares) {
    return limit_error(
        tr("A text may hold at most {most} squares, and this one would hold {count}. Ask for a range of the tour, as a "
           "list.",
           kMaxTextSquares, needed));
  }
  if (notation == Notation::Grid) return grid_text(board, tour, first, count);
  std::vector<Square> squares(count);
  tour.copy(first, squares);
  if (notation == Notation::Algebraic) return squares_text(squares);
  const bool csv = notation == Notation::Csv;
  const char* const brackets = notation == Notation::Pairs ? "()" : "[]";
  std::string text = csv ? "step,x,y\n" : "[";
  for (const auto [x, y] : squares) {
    text += csv ? cat(++first, ',', x + 1, ',', y + 1, '\n')
                : cat(text.size() > 1 ? "," : "", brackets[0], x + 1, ',', y + 1, brackets[1]);
  }
  if (!csv) text += ']';
  return text;
}

}  // namespace tt::knight
