// Graph files. Whatever is read must survive each writer.
#include "formats/read.h"
#include "formats/write.h"
#include "graph/name_table.h"
#include "input.h"
#include "puzzles/graph/interface/settings.h"

using namespace tt;
using fuzz::require;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const auto options = graph::settings_schema().decode(fuzz::settings_with_text(fuzz::as_text(data, size), "graph"));
  if (!fuzz::succeeded(options)) return 0;
  const auto document = formats::read_graph(options->get<graph::Source>());
  if (!fuzz::succeeded(document)) return 0;
  const graph::Graph& graph = document->graph;
  // A few bytes can declare a million vertices. That is allowed, but too slow to keep in the corpus.
  if (graph.size() > 300) return -1;

  graph::NameTable names;
  for (const std::string& name : document->names) {
    require(is_utf8(name), "a name is valid text");
    names.add(name);
  }
  require(names.size() == graph.size() && std::ssize(document->names) == graph.size(), "each vertex has its own name");
  require(document->places.empty() || std::ssize(document->places) == graph.size(), "all or none have a place");
  for (const std::string_view format : words(formats::kWriteKeywords)) {
    const auto text = formats::write_graph(*document, format);
    if (!fuzz::succeeded(text)) continue;
    const auto again = formats::read_graph({.text = *text});
    require(again && again->graph.size() == graph.size() && again->graph.edge_count() == graph.edge_count() &&
                again->graph.directed() == graph.directed(),
            "a written graph reads back");
    for (const std::string& name : again->names) require(names.has(name), "names survive");
  }
  return 0;
}
