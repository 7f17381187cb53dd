#include "puzzles/graph/interface/settings.h"

namespace tt::graph {
namespace {

using schema::member;
using schema::Role;
using schema::Sheet;
using schema::Title;
using schema::Type;

constexpr std::string_view kViews = "graph moves compare reduction code stack tree";
constexpr Title kViewTitles[] = {{"graph", Phrase("Graph")},
                                 {"moves", Phrase("Moves")},
                                 {"compare", Phrase("Compare")},
                                 {"reduction", Phrase("As a cycle")}};
constexpr Title kFormats[] = {
    {"edges", Phrase("Edge list")}, {"adjacency", Phrase("Adjacency list")}, {"matrix", Phrase("Adjacency matrix")}};

// clang-format off
constexpr schema::Row kRows[] = {
  {.name = "graph", .member = member<&Source::text>, .role = Role::Source, .sheet = Sheet::Source,
   .label = Phrase("Paste a graph"), .help = Phrase("A graph, in any format that is read."),
   .example = "a b\nb c\nc a", .typed_as = Type::Data, .megabytes = 0,
   .in_api = true, .holds_source = true, .replaces_source = true},
  {.name = "src", .member = member<&Source::file>, .role = Role::Source,
   .help = Phrase("The address of a graph file."),
   .typed_as = Type::Line, .megabytes = 0, .in_api = true, .replaces_source = true},
  {.name = "format", .member = member<&Source::format>, .role = Role::Source, .sheet = Sheet::Source,
   .label = Phrase("Format"), .help = Phrase("The format of the graph, if it is not clear."),
   .values = kFormatKeywords, .titles = kFormats, .in_api = true},
  {.name = "directed", .member = member<&Source::directed>, .role = Role::Source, .sheet = Sheet::Source,
   .label = Phrase("Directed"), .help = Phrase("Whether edges go one way only."), .in_api = true},
  {.name = "header", .member = member<&Source::header>, .role = Role::Source, .sheet = Sheet::Source,
   .label = Phrase("Header"), .help = Phrase("Whether the first line is a heading, if that is not clear."), .in_api = true},
  {.name = "index", .member = member<&Source::index>, .role = Role::Source, .sheet = Sheet::Source,
   .label = Phrase("Which graph of the file"), .help = Phrase("For a file of several graphs."),
   .least = 1, .most = schema::kMostWhole, .example = "1", .in_api = true},
  {.name = "preset", .member = member<&Source::preset>, .role = Role::Source, .sheet = Sheet::Source,
   .label = Phrase("Or a built-in graph"), .help = Phrase("A built-in graph."),
   .values = "dodecahedron petersen herschel tutte hypercube-5 grid-6x6 directed", .example = "petersen",
   .in_api = true, .replaces_source = true},
  {.name = "clues", .member = member<&hamilton::NamedQuestion::clues>, .role = Role::Question, .sheet = Sheet::Rare,
   .label = Phrase("Clues"), .help = Phrase("Places in the tour, from 1, such as a=1 f=4."),
   .typed_as = Type::Data, .in_api = true, .gives_way = true},
  tours::layout_row("auto circle"),
  {.name = "example", .member = member<&ProgramText::example>, .role = Role::Work,
   .help = Phrase("The problem whose program is shown in Code mode, if there is no code."),
   .values = "graph square-sum gray-code word-chain knight-3d hanoi-positions", .typed_as = Type::Keyword},
  schema::view_row(kViews, kViewTitles),
  schema::front_row(kViews),
};
// clang-format on

}  // namespace

const schema::Schema& settings_schema() {
  static const schema::Schema kSchema("graph", {kRows, tours::rows(), schema::mode_rows(), schema::common_rows()});
  return kSchema;
}

Result<hamilton::Question> read_question(const Settings& settings, const Document& document) {
  TT_TRY(const Options options, settings_schema().decode(settings_schema().known(settings)));
  return hamilton::question_of(options.get<hamilton::NamedQuestion>(), options.get<Activity>().moves.view(), document);
}

Result<void> read_value(const schema::Row& row, const SharedText& text, Format& format) {
  struct Alias {
    std::string_view names;
    Format format;
  };
  constexpr Alias kAliases[] = {{"edgelist edge-list csv tsv", Format::Edges},
                                {"adjlist adjacency-list", Format::Adjacency},
                                {"gv graphviz", Format::Dot},
                                {"col", Format::Dimacs},
                                {"gr", Format::Pace},
                                {"tsplib", Format::Hcp},
                                {"net", Format::Pajek},
                                {"mmd", Format::Mermaid},
                                {"g6 s6 d6", Format::Graph6},
                                {"matrix-market matrixmarket", Format::Mtx}};
  for (const Alias& alias : kAliases) {
    if (keyword_index(lower(text.trimmed()), alias.names) < 0) continue;
    format = alias.format;
    return {};
  }
  return schema::read_value(row, text, format);
}

}  // namespace tt::graph
