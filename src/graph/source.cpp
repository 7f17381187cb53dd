#include "graph/source.h"

#include "base/sentence.h"

namespace tt::graph {

Result<Source::Kind> Source::kind() const {
  Kind found = Kind::None;
  Texts given;
  const auto note = [&](Kind one, std::string_view name, std::string_view value) {
    if (trim(value).empty()) return;
    found = one;
    given.emplace_back(name);
  };
  note(Kind::Text, "graph", text.view());
  note(Kind::File, "src", file.view());
  note(Kind::Preset, "preset", preset);
  if (given.size() < 2) return found;
  return input_error(tr("A graph has one source, but this has {sources}. Keep one.", all_of(given)));
}

}  // namespace tt::graph
