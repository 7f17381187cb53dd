#pragma once

#include <algorithm>

#include "formats/read.h"
#include "puzzles/graph/interface/settings.h"
#include "support/check.h"

namespace tt::test {

inline Reading<graph::Document> read_with(const Settings& settings) {
  TT_TRY(const Options options, graph::settings_schema().decode(settings));
  return formats::read_graph(options.get<graph::Source>());
}

inline Result<graph::Document> read_text(std::string_view text, Settings settings = {}) {
  settings.set("graph", std::string(text));
  return read_with(settings);
}

/// Edges as `a-b` or `a>b`, and vertices without any, sorted and joined by `|`; or the error.
inline std::string summary(const Result<graph::Document>& document) {
  if (!document) return document.error().message;
  const graph::Graph& graph = document->graph;
  Texts items;
  for (const graph::Edge edge : graph.edges()) {
    const std::string& from = document->names[edge.from];
    const std::string& to = document->names[edge.to];
    items.push_back(graph.directed() ? cat(from, '>', to) : cat(std::min(from, to), '-', std::max(from, to)));
  }
  for (graph::Vertex vertex = 0; vertex < graph.size(); ++vertex) {
    if (graph.degree(vertex) == 0 && graph.sources(vertex).empty()) items.push_back(document->names[vertex]);
  }
  std::ranges::sort(items);
  return join(items, "|");
}

struct Sample {
  std::string_view text;
  std::string_view expected;
};

inline void check_readings(std::string_view format, std::initializer_list<Sample> readings) {
  for (const Sample& reading : readings) {
    const std::string text(reading.text);
    CAPTURE(text);
    const auto document = read_text(text);
    CHECK(summary(document) == reading.expected);
    if (document) CHECK(document->format == format);
    if (document) CHECK(summary(read_text(text, {{"format", std::string(format)}})) == reading.expected);
    std::string from_windows = "\xEF\xBB\xBF";
    for (const char c : text + "\n\n") from_windows += c == '\n' ? "\r\n" : std::string(1, c);
    CHECK(summary(read_text(from_windows)) == reading.expected);
  }
}

/// Each text gets an error, or else a warning, that holds the expected words.
inline void check_messages(bool errors, std::initializer_list<Sample> readings) {
  for (const Sample& reading : readings) {
    const std::string text(reading.text.substr(0, 200));
    const auto document = read_text(reading.text);
    const std::string message = document ? join(document->notes.all(), " ") : document.error().message;
    CAPTURE(text);
    CAPTURE(message);
    CHECK(document.has_value() != errors);
    CHECK(message.contains(reading.expected));
  }
}

}  // namespace tt::test
