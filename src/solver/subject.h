// What a question about tours is asked of: a board or a graph.
#pragma once

#include "base/json.h"
#include "graph/document.h"
#include "hamilton/explain.h"
#include "hamilton/way.h"
#include "puzzles/graph/interface/settings.h"
#include "puzzles/knight/interface/settings.h"
#include "solver/options.h"

namespace tt::solver {

using hamilton::Way;

/// Turns vertices back into what the caller knows: a board's squares, or a graph's names.
struct Vocabulary {
  std::optional<knight::Puzzle> puzzle;
  Texts names;
  /// For a graph, `{ warnings, doubts, read }` as JSON, which stand beside every verdict.
  std::string read;

  hamilton::Wording wording() const;
  void write(JsonWriter& json, std::span<const graph::Vertex> vertices) const;
  /// `{ kind, text, squares or vertices, edges, groups }`.
  void write(JsonWriter& json, const hamilton::Problem& problem, const hamilton::Reason& reason) const;
};

struct Subject {
  hamilton::Problem problem;
  Way way;
  Vocabulary vocabulary;
};

/// A reason's groups are left out of the API above this many vertices.
constexpr int kMostGrouped = 100'000;

/// The members `warnings` and, if there are any, `doubts`.
void write_notes(JsonWriter& json, const Notes& notes);
void write_squares(JsonWriter& json, std::span<const knight::Square> squares);

/// Reads the one source of a graph, where `src` holds the text that was fetched, and leaves the options without it.
Result<graph::Document> take_document(Options& options);
Result<knight::Puzzle> read_board_options(const Settings& settings);

Result<Subject> subject_of(knight::Puzzle puzzle);
Result<Subject> read_graph_subject(Settings settings);
/// A graph if the options give one, else a board. Nothing if a theorem says that the board has no such tour.
Result<std::optional<Subject>> read_subject(Settings options);

}  // namespace tt::solver
