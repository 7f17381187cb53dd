// The modes that a graph has in its own way.
#pragma once

#include "puzzles/graph/figure/graph_model.h"
#include "tours/figure/tour_mode.h"

namespace tt::figure {

Made<TourMode> check_graph(Recipe& recipe, const std::shared_ptr<GraphModel>& model);
/// The program describes the graph.
/// In an exercise.
Made<TourMode> search_graph(Recipe& recipe, const std::shared_ptr<GraphModel>& model);
Made<TourMode> code_graph(Recipe& recipe);

}  // namespace tt::figure
