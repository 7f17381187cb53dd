// The notations of a graph in plain text. Each reads the whole of the draft's text, or fails at the first line that it
// cannot account for.
#pragma once

#include "formats/plain/lines.h"

namespace tt::formats {

/// `V = {a, b}` and `E = {ab}`, or the same as `Vertices: a, b` and `Edges: a-b`.
Result<void> read_sets(Draft& draft);
/// `a-b, b-c` and `a -> b -> c`.
Result<void> read_links(Draft& draft);
/// `a is connected to b and c`.
Result<void> read_sentences(Draft& draft);
/// `0 -> 1 -> 2 -> NULL`.
Result<void> read_chains(Draft& draft);
/// `a: b c`.
Result<void> read_neighbours(Draft& draft);
/// `a b, b c` and `AB, BC`.
Result<void> read_pairs(Draft& draft);
/// `a b`, `a,b` and their like: edges, neighbours or a matrix.
Result<void> read_rows(char separator, Draft& draft);

/// Whether an arrow, or a dash with spaces around it, stands outside quotes. With `hyphens`, any dash counts.
bool has_link(std::string_view line, bool hyphens);
/// One line of links and lone names.
Result<void> read_link_line(std::string_view line, Draft& draft);
/// The failure of a notation on a line that is not in it.
Failure not_an_edge(std::string_view line, const Draft& draft);

}  // namespace tt::formats
