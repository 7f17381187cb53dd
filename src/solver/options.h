// The API's options, which are a figure's settings.
#pragma once

#include "schema/schema.h"

namespace tt::solver {

/// Which of a puzzle's settings a function takes.
enum class Takes {
  /// The board or the graph.
  Source,
  /// That, the question, and the moves to check.
  Question,
  /// The way to answer it too.
  Everything,
};

/// Settings that only say how a figure is shown pass, so that a figure's settings serve as options. Any other that the
/// function does not take is an error. `own` are the rows that only this function has.
Result<Options> read_options(const schema::Schema& puzzle, Settings settings, Takes takes, schema::Table own = {});
void erase_display_settings(Settings& settings);

/// Decodes the settings that these rows name, and leaves the others.
template <class Part>
Result<Part> take_part(schema::Table rows, Settings& settings) {
  const schema::Schema own("", {rows});
  TT_TRY(const Options options, own.decode(own.known(settings)));
  for (const schema::Row& row : rows) settings.erase(row.name);
  return options.get<Part>();
}

/// Whether the settings give a graph, and not a board.
bool has_graph(const Settings& settings);

}  // namespace tt::solver
