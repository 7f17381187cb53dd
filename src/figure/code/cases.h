#pragma once

#include "figure/control.h"
#include "figure/moment.h"
#include "trace/exercise.h"

namespace tt::figure {

class Mode;
class Recipe;

/// The cases of an exercise, and what the program came to on each.
class Cases {
 public:
  /// Reads the exercise, and marks the program if it is to run. Once that is done, the recipe has its `cases`.
  static Result<void> load(Recipe& recipe);

  const Texts& starters() const { return task_.starters; }
  /// The settings that show this case again, with the results unless the program `has_changed`.
  Exercise as_settings(bool has_changed) const;
  bool all_right() const;

  /// What to write, before there is a run.
  std::string invitation() const;
  /// Puts the count of right cases before what is said of the one that is shown.
  void explain(Words& words, bool has_run) const;
  void add_controls(const Mode& mode, bool has_changed, Controls& controls) const;

 private:
  std::optional<trace::CaseResult> result_of(std::size_t index) const;

  trace::Task task_;
  Exercise exercise_;
  /// From 0.
  std::size_t shown_ = 0;
};

}  // namespace tt::figure
