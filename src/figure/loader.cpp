#include "figure/loader.h"

namespace tt::figure {

Made<Mode> Loader::work(Budget& budget, bool& more) {
  if (is_exercise(recipe_->options) && !recipe_->cases) {
    TT_ENSURE(Cases::load(*recipe_));
    if (!recipe_->cases) return nullptr;
  }
  if (!mode_) {
    TT_TRY(mode_, maker_->make(*recipe_));
    if (!mode_) return nullptr;
    // Unpacking a large graph is a slice's work.
    budget.spend(recipe_->bytes_received() / 8);
    TT_ENSURE(mode_->restyle(recipe_->options));
  }
  if (mode_->progress().loaded == false) more = mode_->work({}, 0, budget);
  TT_TRY(const bool loaded, mode_->progress().loaded);
  return loaded ? std::move(mode_) : nullptr;
}

}  // namespace tt::figure
