// A result is plain data, and its accessors are pure functions of it. They run on the caller's thread.
#pragma once

#include <variant>

#include "puzzles/hanoi/rules/notation.h"
#include "puzzles/hanoi/rules/solution.h"
#include "puzzles/knight/rules/notation.h"
#include "puzzles/knight/rules/tour.h"

namespace tt::solver {

struct TowerPlan {
  Settings settings;
  hanoi::Route route;
};
inline void transfer(Wire& wire, TowerPlan& plan) { wire(plan.settings, plan.route); }

struct BoardTour {
  knight::Board board;
  knight::Tour tour;
  /// The default for its text.
  knight::Notation notation = knight::Notation::Algebraic;
};
inline void transfer(Wire& wire, BoardTour& result) { wire(result.board, result.tour, result.notation); }

enum class ResultKind { Tower, Tour };
enum class Accessor { Move, Position, Text, IndexOf };

/// As the caller wrote them, and empty where they are left out.
struct Arguments {
  /// The move, the position or the square that is asked about, or the first of a text.
  std::string place;
  std::string count;
  std::string notation;
};
inline void transfer(Wire& wire, Arguments& arguments) { wire(arguments.place, arguments.count, arguments.notation); }

/// A result, unpacked to be asked many times.
class OpenResult {
 public:
  OpenResult(ResultKind kind, std::string_view data);

  /// `Move` gives JSON, and the others plain text.
  Result<std::string> ask(Accessor accessor, const Arguments& arguments) const;
  /// Of a tour.
  const knight::Tour& tour() const { return std::get_if<BoardTour>(&result_)->tour; }

 private:
  struct Tower {
    hanoi::Solution solution;
    hanoi::Notation notation;
  };

  std::variant<BoardTour, Tower> result_;
};

}  // namespace tt::solver
