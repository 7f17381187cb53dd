#include "figure/loader.h"

namespace tt::figure {

void Loader::start(Settings settings, std::shared_ptr<Model> model) {
  stop();
  const bool fits = model && model->source && puzzle_.schema.agree(*model->source, settings, schema::Role::Source);
  model_ = fits ? std::move(model) : nullptr;
  settings_ = std::move(settings);
}

void Loader::stop() {
  settings_.reset();
  model_.reset();
  recipe_.reset();
  mode_.reset();
}

Made Loader::advance(Budget& budget, bool& more) {
  if (!recipe_) {
    TT_TRY(schema::Options options, schema::Options::read(puzzle_.schema, *settings_));
    TT_TRY(const ModeRow* row, mode_of(*settings_));
    TT_TRY(Look look, Look::read(puzzle_.schema, options));
    recipe_ = std::make_unique<Recipe>(
        Recipe{puzzle_, *row, outbox_, std::move(options), std::move(look), *settings_, model_});
    if (row->infers || row->runs) recipe_->plain.erase("moves");
    recipe_->may_run = allowed_ && allowed_->same("code", *settings_) && allowed_->same("example", *settings_);
  }
  if (!mode_) {
    TT_TRY(const bool prepared, puzzle_.prepare(*recipe_));
    if (!prepared) return nullptr;
    TT_TRY(mode_, (recipe_->row.*puzzle_.make)(*recipe_));
    if (!mode_) return nullptr;
    // Unpacking a large graph is a slice's work.
    for (const Errand& errand : recipe_->errands) budget.spend(std::ssize(**errand->reply) / 8);
    TT_ENSURE(mode_->restyle(recipe_->options, recipe_->look));
  }
  if (mode_->loaded() == false) more = mode_->work({}, 0, budget);
  TT_TRY(const bool loaded, mode_->loaded());
  return loaded ? std::move(mode_) : nullptr;
}

Made Loader::work(Budget& budget, bool& more) {
  Made made = advance(budget, more);
  if (!made) allowed_.reset();
  if (!made || *made) stop();
  return made;
}

}  // namespace tt::figure
