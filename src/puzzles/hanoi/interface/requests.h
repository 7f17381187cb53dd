// What a tower's figure may ask of the solver (base/request.h).
#pragma once

#include "base/request.h"
#include "puzzles/hanoi/interface/run.h"

namespace tt::hanoi {

/// The shortest route between two positions for which there is no formula.
struct FindRoute {
  static constexpr RequestName kName = "hanoiRoute";
  struct In {
    int pegs = 4;
    Position start;
    Position goal;
  };
  using Out = Route;
};
inline void transfer(Wire& wire, FindRoute::In& in) { wire(in.pegs, in.start, in.goal); }

/// The pasted text is `moves`.
struct CheckPaste {
  static constexpr RequestName kName = "checkPastedTower";
  using In = Settings;
  using Out = Reading<Check>;
};

/// `moves` in any form, as moves_setting.h writes them.
struct PlainMoves {
  static constexpr RequestName kName = "plainTowerMoves";
  using In = Settings;
  using Out = std::string;
};

struct RunProgram {
  static constexpr RequestName kName = "runHanoi";
  using In = Settings;
  using Out = Run;
};

}  // namespace tt::hanoi
