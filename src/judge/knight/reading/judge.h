// A printout can often be read in several ways. The reading with the most legal moves wins, wherever they are in it,
// so that a program's one mistake is reported as that and not explained away.
#pragma once

#include "judge/knight/reading/notation.h"
#include "judge/knight/reading/printout.h"
#include "paste/search_log.h"

namespace tt::knight::reading {

struct Visit {
  /// Only a grid can skip a number, or have it twice.
  enum class Fault { None, Missing, Twice };
  Square square;
  /// Among the printout's lines.
  int line = 0;
  /// Where it stands in the text.
  int begin = 0;
  int end = 0;
  Fault fault = Fault::None;
};

/// One way to read a printout.
struct Candidate {
  Notation notation;
  /// The size of board that it needs.
  int width = 0;
  int height = 0;
  std::vector<Visit> visits;
  /// A grid's `#` cells.
  std::vector<Square> holes;
  /// The lines that it uses, if there are others than those of its visits.
  std::vector<int> lines;
  /// An unusual way to read such text, which counts only if most of its moves are legal.
  bool unusual = false;
  /// It counts only if it has no fault.
  bool far_fetched = false;
  /// Numbers with nothing to show that they are squares. They count only if many of their moves are legal.
  bool bare = false;
  /// If it is a search's log: its steps, and the square of each mention. The visits are those that stand at its end.
  std::optional<paste::SearchLog> log;
  std::vector<Square> mentions;

  bool is_grid() const { return notation.kind == Notation::Kind::Grid; }
};

/// How a candidate fares on its board.
struct Replay {
  Board board;
  /// Mostly the number of legal moves.
  int score = -1;
  /// The visits that belong to this tour, those before its first fault, and those one leap from the last.
  int visits = 0;
  int legal_visits = 0;
  int leaps = 0;
  bool faulty = true;

  bool is_sound() const { return leaps >= 2 && 2 * leaps >= visits; }
  bool is_tour() const { return !faulty && visits > 0 && visits >= board.square_count(); }
};

class Judge {
 public:
  static Result<Judge> from(const Settings& settings);

  /// The board, if the settings give its size.
  const Board* given_board() const { return size_given_ ? &board_ : nullptr; }
  const std::vector<Leap>& leaps() const { return board_.order; }
  Labels labels() const { return labels_; }
  std::optional<Square> start() const { return start_; }
  /// Whether a reading of so many squares could still win. Of two that are as good, the earlier does.
  bool worth_reading(std::size_t squares) const;
  /// Whether the best reading is so long and so nearly legal that the text can be in no other form.
  bool convinced() const { return replay_.score >= 100 && replay_.score >= replay_.visits / 10 * 9; }

  void consider(Candidate candidate);
  /// The candidate's visits are all the squares that the text names, and it may be a search's log.
  void consider_log(Candidate candidate, std::string_view text);
  /// Why the text may have no good reading.
  void note_flaw(Error error);

  /// It has no visits if there is none.
  const Candidate& best() const { return best_; }
  const Replay& replay() const { return replay_; }
  const std::optional<Error>& flaw() const { return flaw_; }

 private:
  std::optional<Board> board_for(const Candidate& candidate);
  Replay replay(const Candidate& candidate, Board board) const;

  Settings settings_;
  Board board_;
  bool size_given_ = false;
  /// The least size that has every hole which the settings name.
  Square least_size_{1, 1};
  std::optional<Square> start_;
  Labels labels_ = Labels::Algebraic;
  Candidate best_;
  Replay replay_;
  std::optional<Error> flaw_;
};

}  // namespace tt::knight::reading
