#include "solver/texts.h"

#include "formats/write.h"
#include "puzzles/knight/rules/model.h"
#include "solver/subject.h"

namespace tt::solver {
namespace {

struct Writing {
  std::string notation = "dot";
};
constexpr schema::Row kWritingRows[] = {{.name = "notation",
                                         .member = schema::member<&Writing::notation>,
                                         .values = formats::kWriteKeywords,
                                         .typed_as = schema::Type::Keyword}};

Result<graph::Document> board_document(const Options& options) {
  TT_TRY(const knight::Board board, knight::board_of(options.get<knight::BoardSource>()));
  return knight::document_of(board, knight::Labels::Algebraic);
}

}  // namespace

Result<Reply> read_graph(Settings settings) {
  TT_TRY(Options options, read_options(graph::settings_schema(), std::move(settings), Takes::Source));
  TT_TRY(const graph::Document document, take_document(options));
  JsonWriter json;
  json.open('{').key("directed").flag(document.graph.directed());
  json.key("format").text(document.format.empty() ? "preset" : document.format);
  write_notes(json, document.notes);
  json.key("graphs").number(document.graphs_in_file).close('}');
  const std::vector<graph::Edge> edges = document.graph.edges();
  // The names have a line of their own, which TypeScript can cut up faster than it can parse.
  return Reply{cat(json.take(), '\n', JsonWriter().texts(document.names).take()),
               Bytes(reinterpret_cast<const char*>(edges.data()), edges.size() * sizeof(graph::Edge))};
}

Result<Reply> write_graph(Settings settings) {
  const bool is_graph = has_graph(settings);
  const schema::Schema& puzzle = is_graph ? graph::settings_schema() : knight::settings_schema();
  TT_TRY(Options options, read_options(puzzle, std::move(settings), Takes::Source, kWritingRows));
  TT_TRY(const graph::Document document, is_graph ? take_document(options) : board_document(options));
  TT_TRY(std::string text, formats::write_graph(document, options.get<Writing>().notation));
  return Reply{.data = std::move(text)};
}

}  // namespace tt::solver
