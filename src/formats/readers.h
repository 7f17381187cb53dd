// Each format has a test of whether a text looks like it, and a reader that fills a draft from the draft's text.
#pragma once

#include <string_view>

#include "formats/draft.h"

namespace tt::formats {

bool looks_like_graph6(std::string_view text);
/// graph6, sparse6 and digraph6.
Result<void> read_graph6(Draft& draft);

bool looks_like_xml(std::string_view text);
/// GraphML and GEXF.
Result<void> read_xml(Draft& draft);

bool looks_like_mermaid(std::string_view text);
Result<void> read_mermaid(Draft& draft);

bool looks_like_pajek(std::string_view text);
Result<void> read_pajek(Draft& draft);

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

/// A list of edges in braces, as Mathematica writes it: `{1 <-> 2, 2 -> 3}`.
bool has_edge_operators(std::string_view literal);
Result<void> read_edge_operators(std::string_view literal, Draft& draft);

/// The name of a format that the text is in, and that we do not read; or empty.
std::string_view foreign_format_of(std::string_view text);
Failure foreign_format(std::string_view name);

/// An edge list from our own writer, whose first line rules out any guessing.
bool looks_like_marked_edges(std::string_view text);
Result<void> read_marked_edges(Draft& draft);
/// Edge lists, adjacency lists and matrices as lines of text.
Reading<graph::Document> read_plain_text(std::string_view text, const Options& options);

}  // namespace tt::formats
