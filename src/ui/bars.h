// The rows of controls around a figure's pictures. Each takes its strip from `room`.
#pragma once

#include <list>

#include "ui/widgets.h"

namespace tt::ui {

struct Bars {
  /// The modes, the puzzle's size, the views and the menu, as far as they fit.
  void header(Rect& room);
  /// The cases of an exercise.
  void cases(Rect strip);
  void player(Rect& room);
  /// Beside the words if there is room, and then it gives the width that they take. What does not fit is left for a
  /// sheet.
  float actions(Rect& room, std::size_t most_rows);
  /// A cell's tabs, and a listing's language.
  void title(const scene::Cell& cell, const scene::Pane& front);
  void zoom(const scene::Pane& pane);

  Row unplaced(figure::Place place) const;
  Placed* add(Control control) { return &controls.emplace_back(std::move(control)); }
  /// The button for the sheet that has every control with no place on the canvas.
  Placed* add_more(figure::Place place);

  Widgets& widgets;
  std::list<Placed>& controls;
  scene::Stage& stage;
  /// For what is not a widget, and so is also in the SVG that stands in for the canvas.
  scene::Scene& ground;
  bool has_more = false;
};

}  // namespace tt::ui
