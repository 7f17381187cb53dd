#pragma once

#include "ui/figure_view.h"

namespace tt::ui {

/// Everything that the page needs for the HTML twin, as the JSON that web/element/state.ts describes.
std::string describe_state(FigureView& view);
/// The session's new events and requests for the solver, which this takes.
std::string take_news(figure::Session& session);

}  // namespace tt::ui
