#include "puzzles/graph/figure/modes.h"
#include "tours/figure/modes.h"

namespace tt::figure {

Made<TourMode> check_graph(Recipe& recipe, const std::shared_ptr<GraphModel>& model) {
  const auto paste = [&] { return graph::Walk{recipe.question(), model->as_read()}; };
  TT_TRY(const auto reply, check_paste<graph::CheckPaste>(recipe, paste));
  if (!reply) return nullptr;
  PastedWalk walk{review_of(*reply)};
  if (*reply) {
    const hamilton::WalkCheck& check = **reply;
    walk.stops.assign(check.path.begin(), check.path.end());
    for (const auto& [vertex, back] : check.log) back ? walk.log.back_up() : walk.log.visit(vertex);
    walk.wrong = check.wrong_vertex;
    walk.closed = check.closed;
  }
  return check_tour(recipe, model, std::move(walk));
}

}  // namespace tt::figure
