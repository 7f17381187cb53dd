#pragma once

#include "hamilton/quick/edge_choices.h"

namespace tt::hamilton {

/// An exact search: it uses an edge where there is least choice, and if that fails, bans it.
class EdgeSearch {
 public:
  explicit EdgeSearch(const Remainder& rest) : choices_(rest) {}

  /// Unknown while it is not finished.
  Verdict run(Budget& budget);
  Path tour() const { return choices_.tour(); }

 private:
  struct Guess {
    int edge = 0;
    int mark = 0;
  };

  EdgeChoices choices_;
  std::vector<Guess> guesses_;
  std::optional<bool> consistent_;
};

}  // namespace tt::hamilton
