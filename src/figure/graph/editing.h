// Changes to a drawn graph. Each takes a document with places, and gives a new one.
#pragma once

#include "graph/document.h"

namespace tt::figure {

/// It gets the first name not in use: a letter, or a number if the others are numbers.
graph::Document with_vertex(graph::Document document, graph::Place place);
graph::Document without_vertex(graph::Document document, graph::Vertex vertex);
/// Adds the edge, or removes it if it is there.
graph::Document with_edge_toggled(graph::Document document, graph::Edge edge);

}  // namespace tt::figure
