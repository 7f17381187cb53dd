#include "solver/texts.h"

#include "formats/write.h"
#include "puzzles/knight/rules/model.h"
#include "solver/subject.h"

namespace tt::solver {
namespace {

Result<graph::Document> board_document(const Settings& options) {
  TT_ENSURE(options.allow_only(cat(knight::kBoardSettings, " notation")));
  TT_TRY(const knight::Board board, knight::read_board(options));
  return knight::document_of(board, knight::Labels::Algebraic);
}

}  // namespace

Result<Reply> read_graph(Settings options) {
  TT_TRY(const graph::Document document, take_document(options, ""));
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

Result<Reply> write_graph(Settings options) {
  TT_TRY(const int notation, options.keyword("notation", formats::kWriteKeywords));
  TT_TRY(const graph::Document document,
         has_graph(options) ? take_document(options, "notation") : board_document(options));
  TT_TRY(std::string text, formats::write_graph(document, keyword_at(notation, formats::kWriteKeywords)));
  return Reply{.data = std::move(text)};
}

}  // namespace tt::solver
