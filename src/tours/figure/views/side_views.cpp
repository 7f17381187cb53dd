#include "tours/figure/views/side_views.h"

#include <cmath>

#include "scene/move_list.h"

namespace tt::scene {

void paint_tour_moves(const TourMode& tour, Panel& panel) {
  const Trail trail = tour.trail(panel.moment);
  const figure::TourModel& model = tour.model();
  const std::int64_t moves = trail.shown == 0 ? 0 : trail.shown - (trail.closes ? 0 : 1);
  paint_growing_list(panel, moves, [&](const Count& index) {
    const std::int64_t from = index.at_most();
    // A search's steps are not its path's moves, so there a row leads nowhere else.
    return ListRow{cat(from + 1),
                   cat(model.name(trail.route->at(from)), '-', model.name(trail.route->at((from + 1) % trail.shown))),
                   tour.searches() ? panel.moment.step : index + 1};
  });
}

void paint_comparison(const TourMode& tour, Panel& panel, const TrailPainter& paint) {
  const figure::Comparison* comparison = tour.comparison();
  if (comparison == nullptr) return panel.note(tr("There is nothing here that both searches could be run on."));
  const Theme& theme = panel.theme;
  const auto tried = [&](int which) { return static_cast<float>(comparison->search(which).moment().moves_tried); };
  const bool across = panel.area.w > panel.area.h * 0.8F;
  Rect room = panel.area;
  for (const int which : {0, 1}) {
    Rect half = (across ? room.take_left(panel.area.w / 2) : room.take_top(panel.area.h / 2)).inset(kGapSmall, 2);
    half = Rect::around(half.centre(), std::min(half.w, std::max(half.h, 220.0F)), std::min(half.h, half.w + 60));
    const Font title{half.w < 170 ? kTextSmall : kTextMedium, theme.ink, Face::Bold, Align::Centre};
    panel.scene.text(half.take_top(22).centre(), figure::Comparison::title(which), title);
    const Font figures{half.w < 170 ? kTextSmall : kTextMedium, theme.ink, Face::Regular, Align::Centre};
    panel.scene.paragraph(half.take_bottom(figures.line_height() * (half.w < 230 ? 2.0F : 1.0F)),
                          comparison->result(which), figures);
    Rect bar = half.take_bottom(14).inset(kGap, 4);
    panel.scene.rect(bar, {theme.border}, 3);
    bar.w = std::max(3.0F, bar.w * tried(which) / std::max({tried(0), tried(1), 1.0F}));
    panel.scene.rect(bar, {theme.accent}, 3);

    const hamilton::WatchedSearch& search = comparison->search(which);
    Trail trail{std::make_shared<figure::SearchedRoute>(search), std::ssize(search.path())};
    trail.closes = search.moment().event == hamilton::Event::Close;
    Viewport fixed;
    const figure::Moment nothing_pointed;
    Panel small{panel.view, half, panel.scene, theme, nothing_pointed, {}, std::nullopt, fixed, panel.now, true};
    paint(trail, small);
  }
}

}  // namespace tt::scene
