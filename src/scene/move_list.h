#pragma once

#include <functional>

#include "scene/painter.h"

namespace tt::scene {

struct ListRow {
  std::string number;
  std::string text;
  /// Where pressing the row goes.
  Count step;
};

/// A list that has grown to `count` rows, in as many columns as fit, with the last one marked as current. `row` takes
/// an index from 0. A long list shows its last thousand rows.
void paint_growing_list(Panel& panel, const Count& count, const std::function<ListRow(const Count& index)>& row);

}  // namespace tt::scene
