// A tower's settings.
#pragma once

#include "puzzles/hanoi/rules/listing.h"
#include "puzzles/hanoi/rules/notation.h"
#include "puzzles/hanoi/rules/puzzle.h"
#include "puzzles/hanoi/rules/trace.h"
#include "schema/common.h"

namespace tt::hanoi {

/// Which program solves it, and how closely that is followed.
struct Way {
  /// Without one it is the form of the author's listing, or else the first.
  std::optional<Program> recursion;
  Detail detail = Detail::Moves;
  int depth = kEveryDepth;
  SharedText listing;
};

struct Style {
  Form form = Form::Returns;
  Notation notation = Notation::Haskell;
};

const schema::Schema& settings_schema();

/// The moves must be legal, and as moves_setting.h writes them.
Result<Solution> solution_of(const Options& options);

/// These two leave out the settings that a tower does not have.
Result<Puzzle> read_puzzle(const Settings& settings);
Result<Solution> read_solution(const Settings& settings);

}  // namespace tt::hanoi
