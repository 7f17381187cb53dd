#pragma once

#include "scene/gestures.h"
#include "ui/bars.h"

struct ImGuiContext;

namespace tt::ui {

/// One figure's front end: its stage, and a Dear ImGui context with its controls. The caller runs the back ends.
class FigureView {
 public:
  explicit FigureView(const figure::Puzzle& puzzle);
  FigureView(const FigureView&) = delete;
  FigureView& operator=(const FigureView&) = delete;
  ~FigureView();

  /// Makes this figure's context, pixel ratio and language the current ones. Everything else needs that first.
  void enter();
  /// Lets time pass and lays the figure out; with `draw`, also fills Dear ImGui's draw data. Says whether to call
  /// again.
  bool frame(double seconds, float pixel_ratio, bool draw);
  /// Fills the draw data with the picture alone, for an export.
  void draw_picture(const figure::Motion& motion, float pixel_ratio);
  /// Uses a control, for the HTML twin.
  void use(std::string_view id, std::string value = {});
  void set_catalogue(std::shared_ptr<const Catalogue> catalogue);

  scene::Stage& stage() { return stage_; }
  scene::Gestures& gestures() { return gestures_; }
  const std::list<Placed>& controls() const { return controls_; }
  /// The last frame without its widgets.
  std::vector<const scene::Scene*> scenes();
  float pixel_ratio() const { return pixel_ratio_; }

 private:
  void begin_frame(double seconds, float pixel_ratio);
  void lay_out(Bars& bars);
  void show_panes(Bars& bars, bool draw);

  scene::Stage stage_;
  scene::Gestures gestures_;
  ImGuiContext* context_;
  std::shared_ptr<const Catalogue> catalogue_;
  std::list<Placed> controls_;
  scene::Scene ground_;
  float pixel_ratio_ = 1;
  /// Dear ImGui sizes a new tooltip or tab bar in one frame, and shows it in the next.
  std::string last_layout_;
  int frames_to_settle_ = 0;
};

}  // namespace tt::ui
