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

Started<api::ReadGraph::Out> read_graph(Settings settings) {
  TT_TRY(Options options, read_options(graph::settings_schema(), std::move(settings), Takes::Source));
  TT_TRY(const graph::Document document, take_document(options));
  const std::vector<graph::Edge> edges = document.graph.edges();
  const std::string_view edge_bytes(reinterpret_cast<const char*>(edges.data()), edges.size() * sizeof(graph::Edge));
  return answered(
      api::ReadGraph::Out{{api_source(document), document.graphs_in_file}, cat(edge_bytes, json_text(document.names))});
}

Started<std::string> write_graph(Settings settings) {
  const bool is_graph = has_graph(settings);
  const schema::Schema& puzzle = is_graph ? graph::settings_schema() : knight::settings_schema();
  TT_TRY(Options options, read_options(puzzle, std::move(settings), Takes::Source, kWritingRows));
  TT_TRY(const graph::Document document, is_graph ? take_document(options) : board_document(options));
  TT_TRY(std::string text, formats::write_graph(document, options.get<Writing>().notation));
  return answered(std::move(text));
}

}  // namespace tt::solver
