#include "scene/thumbnail.h"

namespace tt::scene {
namespace {

void work_briefly(figure::Session& session) {
  constexpr int kMostSlices = 10;
  for (int slice = 0; slice < kMostSlices && session.work(); ++slice) {
  }
}

/// Presets list the usual view first, so their last picture is the one that sets them apart.
std::string telling_view(const figure::Mode& mode) {
  Texts views = mode.views_shown();
  std::erase_if(views, [&](const std::string& view) {
    return !view_of(mode.kind(), view).picture || (view == "tree" && mode.calls() == nullptr);
  });
  return views.back();
}

}  // namespace

Scene thumbnail(const figure::Puzzle& puzzle, const figure::Preset& preset, const Theme& theme, const Rect& area) {
  Scene scene;
  scene.rect(area, {theme.paper});
  if (!preset.emblem.empty()) {
    scene.text(area.centre(), preset.emblem, {area.h / 6, theme.accent, Face::Bold, Align::Centre});
    return scene;
  }
  figure::Session session(puzzle);
  session.open(preset.query);
  work_briefly(session);
  const figure::Mode* mode = session.mode();
  if (mode == nullptr) return scene;
  if (!mode->options().get<Playback>().step) {
    session.seek(last_step(), false);
    work_briefly(session);
    constexpr double kPartShown = 0.65;
    session.seek(mode->length().scaled(kPartShown), false);
    work_briefly(session);
  }
  const std::string view = telling_view(*mode);
  Viewport viewport;
  Panel panel{.view = view,
              .area = area.inset(kGap),
              .scene = scene,
              .theme = theme,
              .moment = session.moment(),
              .motion = {session.moment().step, 1},
              .viewport = viewport,
              .still = true};
  scene.clip(panel.area);
  view_of(puzzle, view).paint(*mode, panel);
  scene.unclip();
  return scene;
}

}  // namespace tt::scene
