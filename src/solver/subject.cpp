#include "solver/subject.h"

#include "formats/read.h"
#include "graph/named.h"
#include "graph/shuffle.h"
#include "graph/source.h"
#include "hamilton/named_question.h"
#include "judge/graph/reading/checker.h"
#include "puzzles/knight/rules/model.h"
#include "puzzles/knight/rules/notation.h"
#include "puzzles/knight/rules/theorems.h"

namespace tt::solver {

using graph::Vertex;

namespace {

std::string what_was_read(const graph::Document& document) {
  const graph::Graph& graph = document.graph;
  JsonWriter json;
  write_notes(json.open('{'), document.notes);
  json.key("read").open('{').key("format").text(document.format.empty() ? "preset" : document.format);
  json.key("vertices").raw(cat(graph.size())).key("edges").raw(cat(graph.edge_count()));
  return json.key("directed").flag(graph.directed()).close('}').close('}').take();
}

}  // namespace

hamilton::Wording Vocabulary::wording() const {
  if (!puzzle) return {[this](Vertex vertex) { return names[vertex]; }};
  return knight::wording_of(puzzle->board, puzzle->labels);
}

void write_notes(JsonWriter& json, const Notes& notes) {
  json.key("warnings").texts(notes.all());
  if (!notes.doubts.empty()) json.key("doubts").texts(notes.doubts);
}

void write_squares(JsonWriter& json, std::span<const knight::Square> squares) {
  json.open('[');
  for (const knight::Square square : squares) json.raw(cat('[', square.x + 1, ',', square.y + 1, ']'));
  json.close(']');
}

void Vocabulary::write(JsonWriter& json, std::span<const Vertex> vertices) const {
  if (puzzle) return write_squares(json, knight::squares_of(puzzle->board, vertices));
  json.open('[');
  for (const Vertex vertex : vertices) json.text(names[vertex]);
  json.close(']');
}

void Vocabulary::write(JsonWriter& json, const hamilton::Problem& problem, const hamilton::Reason& reason) const {
  json.open('{').key("kind").text(keyword_of(reason.kind)).key("text").text(explain(problem, reason, wording()));
  write(json.key(puzzle ? "squares" : "vertices"), reason.vertices);
  json.key("edges").open('[');
  for (const graph::Edge& edge : reason.edges) write(json, std::array{edge.from, edge.to});
  json.close(']').key("groups").open('[');
  std::vector<std::vector<Vertex>> groups;
  for (Vertex vertex = 0; vertex < std::ssize(reason.groups) && problem.graph.size() <= kMostGrouped; ++vertex) {
    const int group = reason.groups[vertex];
    if (group >= std::ssize(groups)) groups.resize(group + 1);
    if (group >= 0) groups[group].push_back(vertex);
  }
  for (const auto& group : groups) write(json, group);
  json.close(']').close('}');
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

Result<knight::Puzzle> read_board_options(const Settings& settings) {
  TT_TRY(const Options options, read_options(knight::settings_schema(), settings, Takes::Everything));
  return knight::puzzle_of(options);
}

Result<Subject> subject_of(knight::Puzzle puzzle) {
  TT_TRY(hamilton::Problem problem, knight::problem_of(puzzle));
  const Way way{puzzle.method, puzzle.tour};
  return Subject{std::move(problem), way, {.puzzle = std::move(puzzle)}};
}

Result<Subject> read_graph_subject(Settings settings) {
  TT_TRY(Options options, read_options(graph::settings_schema(), std::move(settings), Takes::Everything));
  TT_TRY(graph::Document document, take_document(options));
  const auto way = options.get<Way>();
  TT_TRY(const Settings plain, hamilton::with_plain_moves(graph::settings_schema().encode(options), document));
  TT_TRY(hamilton::Question question, graph::read_question(plain, document));
  const Seed seed = options.get<hamilton::NamedQuestion>().seed;
  Vocabulary vocabulary{.names = std::move(document.names), .read = what_was_read(document)};
  return Subject{{graph::shuffled(std::move(document.graph), seed), std::move(question)}, way, std::move(vocabulary)};
}

Result<std::optional<Subject>> read_subject(Settings options) {
  if (has_graph(options)) return read_graph_subject(std::move(options));
  TT_TRY(knight::Puzzle puzzle, read_board_options(options));
  if (knight::refute(puzzle)) return std::nullopt;
  return subject_of(std::move(puzzle));
}

}  // namespace tt::solver
