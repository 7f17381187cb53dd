#pragma once

#include "scene/gestures.h"

struct ImGuiContext;

namespace tt::ui {

/// One figure on the display: its stage, with Dear ImGui working its controls.
class FigureView {
 public:
  explicit FigureView(const scene::PuzzleRow& row);
  FigureView(const FigureView&) = delete;
  FigureView& operator=(const FigureView&) = delete;
  ~FigureView();

  /// After `Up` a finger is lifted: what it pointed at stays marked, but no control stays hovered.
  enum class Pointer { Down, Move, Up, Cancel, Lift };
  /// Says whether the figure needs the pointer's movement; see Gestures::down.
  bool pointer(Pointer action, int id, scene::Point at, bool engaged);
  /// Lets time pass and lays the figure out; with `draw`, also puts it on the display. Says whether to call again.
  bool frame(double seconds, float pixel_ratio, bool draw);
  /// Puts the picture alone on the display, for an export.
  void draw_picture(const figure::Motion& motion, float pixel_ratio);
  /// Makes this figure's context and pixel ratio the current ones, as measuring text needs.
  void enter();

  scene::Stage& stage() { return stage_; }
  scene::Gestures& gestures() { return gestures_; }

 private:
  struct Activation {
    std::string id;
    std::string value;
  };
  void begin_frame(float pixel_ratio);
  std::optional<Activation> run_controls();

  scene::Stage stage_;
  scene::Gestures gestures_;
  ImGuiContext* context_;
  float pixel_ratio_ = 1;
};

}  // namespace tt::ui
