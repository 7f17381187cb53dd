// The settings that boards and graphs share.
#pragma once

#include "hamilton/named_question.h"
#include "hamilton/way.h"
#include "schema/common.h"

namespace tt::tours {

/// What makes a link show the same tour in later releases.
struct Pin {
  /// A tour that a search found (tours/figure/watch/pin.h).
  SharedText tour;
  /// The version of a construction.
  std::optional<int> construction;
};

/// The first is the default. Each puzzle has its own word for the second.
enum class Layout { Automatic, Regular };

struct Style {
  Layout layout = Layout::Automatic;
  bool counts = false;
};

/// The rows of hamilton::NamedQuestion and hamilton::Way, and of the two parts above but for what each puzzle adds.
schema::Table rows();
/// As the row of `method` has it.
std::string method_title(hamilton::Method method);

constexpr schema::Row layout_row(std::string_view layouts) {
  return {.name = "layout",
          .member = schema::member<&Style::layout>,
          .label = Phrase("Layout"),
          .help = Phrase("Where the graph has its vertices."),
          .values = layouts,
          .shows = "graph"};
}

}  // namespace tt::tours
