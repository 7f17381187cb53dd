#include "solver/subject.h"

#include "formats/read.h"
#include "graph/named.h"
#include "graph/shuffle.h"
#include "graph/source.h"
#include "hamilton/constraints.h"
#include "judge/graph/reading/checker.h"
#include "puzzles/knight/rules/model.h"
#include "puzzles/knight/rules/notation.h"
#include "puzzles/knight/rules/theorems.h"

namespace tt::solver {

hamilton::Wording Vocabulary::wording() const {
  if (!puzzle) return {[this](graph::Vertex vertex) { return names[vertex]; }};
  return knight::wording_of(puzzle->board, puzzle->labels);
}

api::Square Vocabulary::square(graph::Vertex vertex) const {
  return api_square(knight::square_of(puzzle->board, vertex));
}

api::Square api_square(knight::Square square) { return {square.x + 1, square.y + 1}; }

api::Notes api_notes(const Notes& notes) {
  return {notes.all(), notes.doubts.empty() ? std::nullopt : std::optional(notes.doubts)};
}

api::Source api_source(const graph::Document& document) {
  return {api_notes(document.notes),
          {.format = document.format.empty() ? "preset" : document.format,
           .vertices = document.graph.size(),
           .edges = document.graph.edge_count(),
           .directed = document.graph.directed()}};
}

Result<graph::Document> take_document(Options& options) {
  graph::Source source = std::exchange(options.edit<graph::Source>(), {});
  TT_TRY(const graph::Source::Kind kind, source.kind());
  if (kind == graph::Source::Kind::Preset) return graph::named_graph(trim(source.preset));
  if (!source.text.given() && !source.file.given())
    return input_error(tr("There is no graph. Give one of graph, src or preset."));
  // A blank text is a graph with no vertices.
  if (kind == graph::Source::Kind::File || !source.text.given()) source.text = std::exchange(source.file, {});
  return formats::read_graph(std::move(source));
}

Result<knight::Puzzle> read_board_puzzle(Settings settings) {
  TT_TRY(const Options options, read_options(knight::settings_schema(), std::move(settings), Takes::Everything));
  return knight::puzzle_of(options);
}

Result<Subject> subject_of(knight::Puzzle puzzle) {
  TT_TRY(hamilton::Problem problem, knight::problem_of(puzzle));
  const Way way{puzzle.method, puzzle.tour, puzzle.longest};
  return Subject{std::move(problem), way, {.puzzle = std::move(puzzle)}};
}

Result<Subject> read_graph_subject(Settings settings) {
  TT_TRY(Options options, read_options(graph::settings_schema(), std::move(settings), Takes::Everything));
  TT_TRY(graph::Document document, take_document(options));
  const auto way = options.get<Way>();
  TT_TRY(const Settings plain, hamilton::with_plain_moves(graph::settings_schema().encode(options), document));
  TT_TRY(hamilton::Question question, graph::read_question(plain, document));
  const Seed seed = options.get<hamilton::NamedQuestion>().seed;
  api::Source source = api_source(document);
  Vocabulary vocabulary{.names = std::move(document.names), .source = std::move(source)};
  return Subject{hamilton::pose(graph::shuffled(std::move(document.graph), seed), std::move(question)), way,
                 std::move(vocabulary)};
}

Result<std::optional<Subject>> read_subject(Settings options) {
  const schema::Schema shared("", {tours::rows()});
  if (shared.decode(shared.known(options)).value_or(Options()).get<Way>().longest) {
    return input_error(tr("longest is only for solving."));
  }
  if (has_graph(options)) return read_graph_subject(std::move(options));
  TT_TRY(knight::Puzzle puzzle, read_board_puzzle(std::move(options)));
  if (knight::refute(puzzle)) return std::nullopt;
  return subject_of(std::move(puzzle));
}

}  // namespace tt::solver
