// What a question about tours is asked of: a board or a graph.
#pragma once

#include "graph/document.h"
#include "hamilton/explain.h"
#include "hamilton/way.h"
#include "puzzles/graph/interface/settings.h"
#include "puzzles/knight/interface/settings.h"
#include "solver/answers.h"
#include "solver/options.h"

namespace tt::solver {

using hamilton::Way;

/// Turns vertices back into what the caller knows: a board's squares, or a graph's names.
struct Vocabulary {
  std::optional<knight::Puzzle> puzzle;
  Texts names;
  /// Of a graph. It stands beside every verdict.
  std::optional<api::Source> source;

  hamilton::Wording wording() const;
  api::Square square(graph::Vertex vertex) const;
  api::Name name(graph::Vertex vertex) const { return names[vertex]; }
};

struct Subject {
  hamilton::Problem problem;
  Way way;
  Vocabulary vocabulary;
};

api::Square api_square(knight::Square square);
api::Notes api_notes(const Notes& notes);
api::Source api_source(const graph::Document& document);

/// Each item of a range, converted.
template <class Range, class Convert>
auto each_of(const Range& range, const Convert& convert) {
  std::vector<std::invoke_result_t<Convert, std::ranges::range_value_t<Range>>> converted;
  converted.reserve(std::ranges::size(range));
  for (const auto& item : range) converted.push_back(convert(item));
  return converted;
}

/// Reads the one source of a graph, where `src` holds the text that was fetched, and leaves the options without it.
Result<graph::Document> take_document(Options& options);

Result<Subject> subject_of(knight::Puzzle puzzle);
Result<knight::Puzzle> read_board_puzzle(Settings settings);
Result<Subject> read_graph_subject(Settings settings);
/// A graph if the options give one, else a board. Nothing if a theorem says that the board has no such tour.
Result<std::optional<Subject>> read_subject(Settings options);

}  // namespace tt::solver
