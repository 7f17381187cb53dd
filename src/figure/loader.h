#pragma once

#include "figure/puzzle.h"

namespace tt::figure {

/// Makes one mode. That may take errands, as when a file has to be fetched and read. Dropping it cancels them.
class Loader {
 public:
  Loader(ModeMaker& maker, Recipe recipe) : maker_(&maker), recipe_(std::make_unique<Recipe>(std::move(recipe))) {}

  /// Null while it is still busy. `more` is set if there is more to do before any reply comes.
  Made<Mode> work(Budget& budget, bool& more);

 private:
  ModeMaker* maker_;
  std::unique_ptr<Recipe> recipe_;
  std::unique_ptr<Mode> mode_;
};

}  // namespace tt::figure
