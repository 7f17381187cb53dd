#include "tours/figure/modes.h"

namespace tt::figure {

Made<TourMode> make_tour_mode(Recipe& recipe, std::shared_ptr<TourModel> model, std::string_view moves) {
  TT_TRY(Asked asked, read_asked(recipe, std::move(model), moves));
  if (mode_in(recipe.options) == ModeName::Watch) return watch_tour(recipe, std::move(asked));
  if (mode_in(recipe.options) == ModeName::Model) return still_tour(recipe, std::move(asked));
  const Texts listed = parse_list(moves).value_or(Texts());
  Stops& played = asked.ask.prefix;
  for (const hamilton::Clue clue : asked.ask.constraints.clues) {
    if (clue.place == 0 && played.empty()) played = {clue.vertex};
  }
  const bool went_home = listed.size() > 1 && !played.empty() && asked.model->find(listed.back()) == played[0];
  return play_tour(recipe, std::move(asked), went_home);
}

}  // namespace tt::figure
