#include "judge/knight/reading/notation.h"

namespace tt::knight::reading {

std::string Notation::name(const Board& board, Square square) const {
  const int row = from_top ? board.height - 1 - square.y : square.y;
  switch (kind) {
    case Kind::Grid: return square_label(board, square, labels);
    case Kind::Numbers: return cat(board.cell({square.x, row}) + origin);
    case Kind::Pairs:
      return cat('(', (file_first ? square.x : row) + origin, ',', (file_first ? row : square.x) + origin, ')');
    default: return capitals ? capitalised(square_name(square)) : square_name(square);
  }
}

std::string Notation::label() const {
  switch (kind) {
    case Kind::Grid:
      return file_first ? tr("a grid numbered from {first}, with a row for each file", origin)
                        : tr("a grid numbered from {first}", origin);
    case Kind::Numbers:
      return from_top ? tr("square numbers from {first}, row by row from the top", origin)
                      : tr("square numbers from {first}, row by row from the bottom", origin);
    case Kind::Pairs:
      if (from_top)
        return file_first ? tr("pairs of column and row from {first}", origin)
                          : tr("pairs of row and column from {first}", origin);
      return file_first ? tr("pairs of file and rank from {first}", origin)
                        : tr("pairs of rank and file from {first}", origin);
    default: return tr("algebraic squares");
  }
}

Labels Notation::nearest_labels() const {
  if (kind == Kind::Pairs && from_top && !file_first && origin == 0) return Labels::RowCol;
  if (kind == Kind::Pairs && !from_top && file_first && origin == 1) return Labels::Xy;
  if (kind == Kind::Numbers && from_top && origin == 0) return Labels::Index;
  return kind == Kind::Algebraic ? Labels::Algebraic : labels;
}

}  // namespace tt::knight::reading
