// One tour as a text gives it, on the board that it needs.
#pragma once

#include "judge/knight/reading/notation.h"
#include "judge/knight/reading/printout.h"
#include "paste/search_log.h"

namespace tt::knight::reading {

struct Visit {
  /// Only a grid can skip a number, or have it twice.
  enum class Fault { None, Missing, Twice };
  Square square;
  /// Where it stands in the text.
  int begin = 0;
  int end = 0;
  Fault fault = Fault::None;
};

struct Answer {
  Notation notation;
  Board board;
  std::vector<Visit> visits;
  /// If it is a search's log: its steps, and the square of each mention. The visits are those that stand at its end.
  std::optional<paste::SearchLog> log;
  std::vector<Square> mentions;

  bool is_grid() const { return notation.kind == Notation::Kind::Grid; }
  /// Whether most steps are leaps, as they are in a tour with a mistake or two, and are not in other numbers.
  bool is_coherent() const;
  int count_leaps() const;
  /// How many visits come before the first fault. A whole tour may end on its first square again.
  int count_legal(std::optional<Square> start) const;
};

/// What a notation makes of a text. It has no answers if the text is not in that notation.
struct Answers {
  std::vector<Answer> all;
  /// The indexes of the lines that they take.
  std::vector<int> lines;
  /// The index of a line that may or may not belong.
  std::optional<int> doubt;
  /// Why the text is not in the notation that it seems to be in.
  std::optional<Error> flaw;
};

/// What the settings say, which may leave the size of the board open.
class Question {
 public:
  static Result<Question> from(const BoardSource& source, std::optional<Square> start, Labels labels);

  /// The board, if its size is given.
  const Board* given_board() const { return is_size_given_ ? &board_ : nullptr; }
  const std::vector<Leap>& leaps() const { return board_.order; }
  /// At least that large. `holes` count only if the settings have none.
  Result<Board> board_for(Size size, std::span<const Square> holes = {}) const;

  std::optional<Square> start;
  Labels labels = Labels::Algebraic;
  bool takes_doubtful_lines = false;

 private:
  BoardSource source_;
  Board board_;
  bool is_size_given_ = false;
  /// It has every hole that the settings name.
  Size least_size_{1, 1};
};

/// The notations. A flat grid is one that is printed as a list.
Answers read_grids(const Printout& printout, const Question& question);
Answers read_flat_grid(const Printout& printout, const Question& question);
Answers read_names(const Printout& printout, const Question& question);
Answers read_pairs(const Printout& printout, const Question& question);
Answers read_numbers(const Printout& printout, const Question& question);

}  // namespace tt::knight::reading
