#include "formats/write.h"

#include <algorithm>
#include <cmath>

#include "base/settings.h"
#include "graph/dot_writer.h"

namespace tt::formats {
namespace {

using graph::Document;
using graph::Edge;
using graph::Vertex;

bool is_control(char c) { return static_cast<unsigned char>(c) < 0x20; }

/// Bare where that is safe, else a JSON string in which no spreadsheet finds a cell that starts a formula.
std::string edge_list_name(std::string_view name) {
  const auto plain = [](char c) { return is_letter(c) || is_digit(c) || c == '_' || c == '.' || (c & 0x80) != 0; };
  if (!name.empty() && std::ranges::all_of(name, plain)) return std::string(name);
  constexpr std::string_view kHexDigits = "0123456789abcdef";
  std::string text = "\"";
  bool starts_cell = true;
  for (const char c : name) {
    if (is_control(c) || (starts_cell && std::string_view("=+-@").contains(c))) {
      text += cat("\\u00", kHexDigits[c / 16], kHexDigits[c % 16]);
    } else {
      if (c == '"' || c == '\\') text += '\\';
      text += c;
    }
    starts_cell = c == ',' || c == ';' || c == ' ';
  }
  return text + '"';
}

std::string edge_list_text(const Document& document) {
  const graph::Graph& graph = document.graph;
  Texts names;
  for (const std::string& name : document.names) names.push_back(edge_list_name(name));
  std::string text = graph.directed() ? "# Directed edge list\n" : "# Undirected edge list\n";
  for (const Edge& edge : graph.edges()) text.append(names[edge.from]).append(" ").append(names[edge.to]).append("\n");
  for (Vertex vertex = 0; vertex < graph.size(); ++vertex) {
    if (graph.degree(vertex) == 0 && graph.sources(vertex).empty()) text.append(names[vertex]).append("\n");
  }
  return text;
}

Result<std::string> xml_name(std::string_view name) {
  std::string text;
  for (const char c : name) {
    if (std::string_view("&<>\"\t\n\r").contains(c)) {
      text += c == '&' ? "&amp;" : c == '<' ? "&lt;" : c == '>' ? "&gt;" : c == '"' ? "&quot;" : cat("&#", +c, ';');
    } else if (is_control(c)) {
      return input_error(tr("XML cannot hold the control character in the name {name}. Use DOT.", in_quotes(name)));
    } else {
      text += c;
    }
  }
  return text;
}

Result<std::string> graphml_text(const Document& document) {
  const bool placed = !document.places.empty();
  std::string text =
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<graphml xmlns=\"http://graphml.graphdrawing.org/xmlns\">\n";
  if (placed) {
    for (const char axis : {'x', 'y'}) {
      text += cat("  <key id=\"", axis, R"(" for="node" attr.name=")", axis, "\" attr.type=\"double\"/>\n");
    }
  }
  text += cat("  <graph edgedefault=\"", document.graph.directed() ? "directed" : "undirected", "\">\n");
  Texts names;
  for (const std::string& name : document.names) {
    TT_TRY(std::string escaped, xml_name(name));
    text += cat("    <node id=\"", escaped, placed ? "\">" : "\"/>\n");
    if (placed) {
      const graph::Place place = document.places[names.size()];
      text += cat("<data key=\"x\">", decimal_text(place.x, 3), "</data><data key=\"y\">", decimal_text(-place.y, 3),
                  "</data></node>\n");
    }
    names.push_back(std::move(escaped));
  }
  for (const Edge& edge : document.graph.edges()) {
    text += cat("    <edge source=\"", names[edge.from], "\" target=\"", names[edge.to], "\"/>\n");
  }
  return text + "  </graph>\n</graphml>\n";
}

/// Graphviz measures in points, and draws a node 54 wide. Places that are already so far apart stay as they are.
double points_per_unit(const Document& document) {
  constexpr double kPointsPerInch = 72;
  const std::vector<Edge> edges = document.places.empty() ? std::vector<Edge>() : document.graph.edges();
  double total = 0;
  for (const Edge& edge : edges) {
    const graph::Place from = document.places[edge.from];
    const graph::Place to = document.places[edge.to];
    total += std::hypot(from.x - to.x, from.y - to.y);
  }
  const double usual = total > 0 ? total / static_cast<double>(edges.size()) : 1;
  return usual >= 20 ? 1 : kPointsPerInch / std::clamp(usual, 1e-3, 1.0);
}

/// Mermaid's ids allow few characters and no keywords, so the names are labels.
std::string mermaid_text(const Document& document) {
  const graph::Graph& graph = document.graph;
  std::string text = graph.directed() && graph.edge_count() == 0 ? "flowchart LR\n  %% directed\n" : "flowchart LR\n";
  for (Vertex vertex = 0; vertex < graph.size(); ++vertex) {
    text += cat("  n", vertex, "[\"");
    for (const char c : document.names[vertex]) {
      text += is_control(c) || std::string_view("\"#&<>`%").contains(c) ? cat('#', +c, ';') : cat(c);
    }
    text += "\"]\n";
  }
  for (const Edge& edge : graph.edges())
    text += cat("  n", edge.from, graph.directed() ? " --> n" : " --- n", edge.to, '\n');
  return text;
}

}  // namespace

Result<std::string> write_graph(const Document& document, std::string_view format) {
  TT_TRY(const int choice, read_keyword("format", format, kWriteKeywords));
  if (choice == 0) return graph::dot_text(document, points_per_unit(document));
  if (choice == 3) return mermaid_text(document);
  if (choice == 1) return edge_list_text(document);
  return graphml_text(document);
}

}  // namespace tt::formats
