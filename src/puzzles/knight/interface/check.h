// What a program's output comes to: the reply to CheckPaste. The reader is in judge/knight/reading.
#pragma once

#include "base/reading.h"
#include "puzzles/knight/rules/names.h"

namespace tt::knight {

constexpr int kMaxMissedListed = 10'000;

/// One step of a search: on to a square, or back from it.
struct LogStep {
  Square square;
  bool back = false;
};

/// `assumed` may hold `board` and `holes`, and with `claims_none` also `start`.
struct TourCheck : Report {
  /// As given, or as inferred.
  Board board;
  /// The legal walk that stands at the fault, or at the end. A first square repeated at the end is left out.
  std::vector<Square> squares;
  /// If the text is the log of a search that backs up: its steps before the fault, which `lines` and the fault count.
  std::vector<LogStep> log;
  /// Where the faulty step goes, if it goes anywhere. That may be off the board.
  std::optional<Square> wrong_square;
  /// Legal, and every square is visited.
  bool complete = false;
  /// Complete, and the last square is one move from the first.
  bool closed = false;
  /// The text says that there is no tour. `outcome` tells whether that is so.
  bool claims_none = false;
  /// The first of the squares that `squares` leaves out.
  std::vector<Square> missed;
  /// How the text was read, as a label: "a grid numbered from 0".
  std::string reading;
  /// The labels that are most like the program's own, and the number that it gives its first square.
  Labels labels = Labels::Algebraic;
  int first_number = 1;
};

inline void transfer(Wire& wire, TourCheck& check) {
  transfer_report(wire, check);
  wire(check.board, check.squares, check.log, check.wrong_square, check.complete, check.closed, check.claims_none,
       check.missed, check.reading, check.labels, check.first_number);
}

}  // namespace tt::knight
