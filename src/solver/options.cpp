#include "solver/options.h"

#include <algorithm>

#include "puzzles/calls/interface/requests.h"
#include "puzzles/graph/interface/settings.h"
#include "puzzles/hanoi/interface/settings.h"
#include "puzzles/knight/interface/settings.h"

namespace tt::solver {

using schema::Role;
using schema::Row;

Result<Options> read_options(const schema::Schema& puzzle, Settings settings, Takes takes, schema::Table own) {
  constexpr bool (*kTests[])(const Row&) = {
      [](const Row& row) { return row.in_api && row.role == Role::Source; },
      [](const Row& row) {
        const bool is_about_answer = row.role == Role::Way || row.role == Role::Choice;
        return row.in_api && (!is_about_answer || row.member == schema::member<&Pick::reading>);
      },
      [](const Row& row) { return row.in_api; }};
  erase_display_settings(settings);
  // The caller's copy goes, so that a reader can take over a large text.
  return puzzle.only(kTests[static_cast<int>(takes)]).with(own).decode(std::exchange(settings, {}));
}

void erase_display_settings(Settings& settings) {
  for (const schema::Schema* puzzle :
       {&hanoi::settings_schema(), &knight::settings_schema(), &graph::settings_schema(), &calls::settings_schema()}) {
    for (const Row* row : puzzle->rows()) {
      if (!row->in_api) settings.erase(row->name);
    }
  }
}

bool has_graph(const Settings& settings) {
  return std::ranges::any_of(graph::settings_schema().rows(),
                             [&](const Row* row) { return row->replaces_source && settings.has(row->name); });
}

}  // namespace tt::solver
