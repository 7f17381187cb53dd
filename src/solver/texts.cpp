#include "solver/texts.h"

#include "formats/write.h"
#include "hamilton/named_question.h"
#include "knight/check.h"
#include "knight/model.h"
#include "solver/subject.h"

namespace tt::solver {
namespace {

Result<graph::Document> board_document(const Settings& options) {
  TT_ENSURE(options.allow_only(cat(knight::kBoardSettings, " notation")));
  TT_TRY(const knight::Board board, knight::read_board(options));
  return knight::document_of(board, knight::Labels::Algebraic);
}

/// The members that the checks of a board and of a graph share.
template <class Check>
JsonWriter open_check(const Check& check) {
  JsonWriter json;
  json.open('{').key("legal").flag(check.error_step == 0).key("complete").flag(check.complete);
  json.key("closed").flag(check.closed).key("ignored").texts(check.ignored);
  if (check.error_step != 0) write_fault(json, check.error_step, check.error);
  return json;
}

}  // namespace

void write_fault(JsonWriter& json, int step, std::string_view text) {
  json.key("error").open('{').key("step").number(step).key("text").text(text).close('}');
}

Result<Reply> read_graph(Settings options) {
  TT_TRY(const graph::Document document, take_document(options, ""));
  JsonWriter json;
  json.open('{').key("directed").flag(document.graph.directed());
  json.key("format").text(document.format.empty() ? "preset" : document.format);
  json.key("warnings").texts(document.warnings).key("graphs").number(document.graphs_in_file).close('}');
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

Result<Reply> check_tour(Settings options) {
  if (!options.has("moves")) return input_error("Give moves: the text that the program printed.");
  if (has_graph(options)) {
    TT_TRY(const graph::Document document, take_document(options, "moves start end closed"));
    TT_TRY(const hamilton::WalkCheck check, hamilton::check_walk(options, document));
    return Reply{open_check(check).key("assumed").raw("{}").close('}').take()};
  }
  TT_ENSURE(options.allow_only(cat(knight::kBoardSettings, " moves start end closed labels")));
  TT_TRY(const knight::TourCheck check, knight::check_tour(options));
  JsonWriter json = open_check(check);
  json.key("assumed").open('{');
  for (const auto& [name, value] : check.assumed.entries()) json.key(name).text(value);
  json.close('}').key("reading").text(check.reading);
  write_squares(json.key("missed"), check.missed);
  return Reply{json.close('}').take()};
}

}  // namespace tt::solver
