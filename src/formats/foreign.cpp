// Formats that we know by sight, and do not read. Taken for plain text, each would give a wrong graph.
#include <set>

#include "formats/readers.h"

namespace tt::formats {
namespace {

using Lines = std::vector<std::string_view>;

struct Opening {
  std::string_view start;
  std::string_view name;
};
constexpr Opening kOpenings[] = {{"%pdf", "PDF"},
                                 {"{\\rtf", "RTF"},
                                 {"leda.graph", "LEDA"},
                                 {"(tlp ", "Tulip"},
                                 {"nodedef>", "GDF"},
                                 {"dl n", "UCINET DL"},
                                 {"*node data", "VNA"},
                                 {"33d32945", "SteinLib"},
                                 {"igraph ", "igraph"},
                                 {"* graphbase", "GraphBase"},
                                 {"@startuml", "PlantUML"},
                                 {"\\begin{", "LaTeX"},
                                 {"\\documentclass", "LaTeX"},
                                 {"\\draw", "TikZ"},
                                 {"\\node", "TikZ"},
                                 {"\\graph", "TikZ"},
                                 {"@prefix", "Turtle"},
                                 {"<http", "N-Triples"},
                                 {"create (", "Cypher"},
                                 {"match (", "Cypher"},
                                 {"create table", "SQL"},
                                 {"insert into", "SQL"},
                                 {"sequencediagram", "Mermaid sequenceDiagram"},
                                 {"statediagram", "Mermaid stateDiagram"},
                                 {"classdiagram", "Mermaid classDiagram"},
                                 {"erdiagram", "Mermaid erDiagram"},
                                 {"mindmap", "Mermaid mindmap"}};

bool is_prolog(const Lines& lines) {
  return std::ranges::all_of(lines, [](std::string_view line) { return line.ends_with(").") && is_letter(line[0]); });
}

/// A key alone on its line, and then an item or another key below it.
bool is_yaml(const Lines& lines) {
  for (std::size_t i = 1; i < std::min<std::size_t>(lines.size(), 6); ++i) {
    std::string_view item = lines[i];
    if (lines[i - 1].ends_with(':') && take_prefix(item, "- ") && !item.contains('-') && !item.contains("→"))
      return true;
  }
  return false;
}

/// "n m", and then the neighbours of each vertex from 1, with every edge at both its ends.
bool is_metis(const Lines& lines) {
  const auto header = words(lines[0]);
  if (header.size() != 2 || lines.size() < 5 || parse_integer(header[0]) != std::ssize(lines) - 1) return false;
  std::set<std::pair<std::int64_t, std::int64_t>> arcs;
  for (std::int64_t from = 1; from < std::ssize(lines); ++from) {
    for (const std::string_view to : words(lines[from])) arcs.emplace(from, parse_integer(to).value_or(0));
  }
  return parse_integer(header[1]) == std::ssize(arcs) / 2 && std::ranges::all_of(arcs, [&](auto arc) {
           return arc.first != arc.second && arcs.contains({arc.second, arc.first});
         });
}

/// The Trivial Graph Format numbers its nodes in order, with their labels, above a lone #.
bool is_tgf_nodes(const Lines& lines) {
  std::int64_t next = lines.size() > 1 && lines[0].starts_with('0') ? 0 : 1;
  return lines.size() > 1 && std::ranges::all_of(lines, [&](std::string_view line) {
           return parse_integer(take_word(line)) == next++ && !parse_integer(take_word(line));
         });
}

/// A vertex and its degree, and then a line with attributes for each neighbour.
bool is_multiline_list(const Lines& lines) {
  const auto first = words(lines[0]);
  return lines.size() > 1 && first.size() == 2 && parse_integer(first[1]) && words(lines[1]).size() > 1 &&
         words(lines[1])[1].starts_with('{');
}

}  // namespace

std::string_view foreign_format_of(std::string_view text) {
  Lines lines;
  for (text = text.substr(0, 200'000); !text.empty();) {
    const std::string_view line = trim(take_line(text));
    const std::string start = lines.empty() ? lower(line.substr(0, 20)) : "";
    for (const Opening& opening : kOpenings) {
      if (start.starts_with(opening.start) && (opening.start != "igraph " || line.contains("--"))) return opening.name;
    }
    if (lines.empty() && line.starts_with("% bip ")) return "KONECT bip";
    if (line == "#" && is_tgf_nodes(lines)) return "TGF";
    if (!line.empty() && line[0] != '#' && line[0] != '%' && line != "---") lines.push_back(line);
  }
  if (lines.empty()) return {};
  return is_prolog(lines)           ? "Prolog"
         : is_yaml(lines)           ? "YAML"
         : is_metis(lines)          ? "METIS"
         : is_multiline_list(lines) ? "NetworkX multiline_adjlist"
                                    : "";
}

Failure foreign_format(std::string_view name) {
  return input_error(tr(
      "This looks like {format}, which cannot be read here. Give one edge a line, such as “a b” or “a -> b”.", name));
}

}  // namespace tt::formats
