// Each format has a test of whether a text looks like it, and a reader that fills a draft from the draft's text.
#pragma once

#include <string_view>

#include "formats/draft.h"

namespace tt::formats {

bool looks_like_graph6(std::string_view text);
/// graph6, sparse6 and digraph6.
Result<void> read_graph6(Draft& draft);

bool looks_like_graphml(std::string_view text);
Result<void> read_graphml(Draft& draft);

bool looks_like_matrix_market(std::string_view text);
Result<void> read_matrix_market(Draft& draft);

bool looks_like_dot(std::string_view text);
Result<void> read_dot(Draft& draft);

bool looks_like_gml(std::string_view text);
Result<void> read_gml(Draft& draft);

bool looks_like_hcp(std::string_view text);
Result<void> read_hcp(Draft& draft);

bool looks_like_dimacs(std::string_view text);
/// DIMACS and PACE.
Result<void> read_dimacs(Draft& draft);

bool looks_like_literal(std::string_view text);
/// JSON or Python: nodes and links, a dictionary of neighbours, or a list of edges or of rows.
Result<void> read_literal(Draft& draft);

/// An edge list from our own writer, whose first line rules out any guessing.
bool looks_like_marked_edges(std::string_view text);
/// Edge lists, adjacency lists and matrices as lines of text.
Result<void> read_plain_text(Draft& draft);

}  // namespace tt::formats
