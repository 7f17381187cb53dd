#include "ui/figure_view.h"

#include <imgui.h>
#include <imgui_internal.h>

#include <cmath>

#include "ui/display.h"
#include "ui/draw_scene.h"
#include "ui/fonts.h"

namespace tt::ui {

using figure::Control;

FigureView::FigureView(const scene::PuzzleRow& row) : stage_(row), gestures_(stage_), context_(make_context()) {}

FigureView::~FigureView() { ImGui::DestroyContext(context_); }

void FigureView::enter() {
  ImGui::SetCurrentContext(context_);
  prepare_text(pixel_ratio_);
}

bool FigureView::pointer(Pointer action, int id, scene::Point at, bool engaged) {
  ImGuiIO& io = context_->IO;
  if (action == Pointer::Cancel || action == Pointer::Lift) {
    io.AddMousePosEvent(-FLT_MAX, -FLT_MAX);
    io.AddMouseButtonEvent(ImGuiMouseButton_Left, false);
    if (action == Pointer::Cancel) gestures_.cancel();
    return false;
  }
  io.AddMousePosEvent(at.x * pixel_ratio_, at.y * pixel_ratio_);
  if (action != Pointer::Move) io.AddMouseButtonEvent(ImGuiMouseButton_Left, action == Pointer::Down);
  if (action == Pointer::Down) return gestures_.down(id, at, engaged);
  action == Pointer::Move ? gestures_.move(id, at) : gestures_.up(id, at);
  return false;
}

std::optional<FigureView::Activation> FigureView::run_controls() {
  std::optional<Activation> activation;
  for (const scene::PlacedControl& placed : stage_.controls()) {
    const auto& [control, box] = placed;
    if (box.w <= 0 || box.h <= 0 || control.kind == Control::Kind::Area) continue;
    ImGui::SetCursorScreenPos({box.x * pixel_ratio_, box.y * pixel_ratio_});
    if (ImGui::InvisibleButton(control.id.c_str(), {box.w * pixel_ratio_, box.h * pixel_ratio_})) {
      if (control.kind != Control::Kind::Slider) activation = {control.id, {}};
    }
    const ImGuiIO& io = ImGui::GetIO();
    const bool slid = ImGui::IsItemActivated() || (ImGui::IsItemActive() && io.MouseDelta.x != 0);
    if (control.kind == Control::Kind::Slider && slid && ImGui::IsMousePosValid()) {
      activation = {control.id, decimal_text(scene::slider_fraction(box, io.MousePos.x / pixel_ratio_), 7)};
    }
    const auto touch = ImGui::IsItemActive()    ? scene::Touch::Pressed
                       : ImGui::IsItemHovered() ? scene::Touch::Hovered
                                                : scene::Touch::None;
    scene::paint_control(stage_.scene(), stage_.theme(), placed, touch);
  }
  return activation;
}

void FigureView::begin_frame(float pixel_ratio) {
  ImGui::SetCurrentContext(context_);
  begin_display_frame();
  prepare_text(pixel_ratio);
  const scene::Surroundings& surroundings = stage_.surroundings();
  context_->IO.DisplaySize = {std::round(surroundings.width * pixel_ratio),
                              std::round(surroundings.height * pixel_ratio)};
  ImGui::NewFrame();
}

void FigureView::draw_picture(const figure::Motion& motion, float pixel_ratio) {
  begin_frame(pixel_ratio);
  draw_scene(stage_.picture(motion), pixel_ratio, *ImGui::GetBackgroundDrawList());
  ImGui::Render();
  present(*ImGui::GetDrawData());
}

bool FigureView::frame(double seconds, float pixel_ratio, bool draw) {
  pixel_ratio_ = pixel_ratio;
  begin_frame(pixel_ratio);
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize(context_->IO.DisplaySize);
  ImGui::Begin(
      "figure", nullptr,
      ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoNav);
  stage_.compose(seconds);
  const auto activation = run_controls();
  if (draw) draw_scene(stage_.scene(), pixel_ratio, *ImGui::GetBackgroundDrawList());
  ImGui::End();
  ImGui::Render();
  if (draw) present(*ImGui::GetDrawData());

  enter();
  if (activation) stage_.activate(activation->id, activation->value);
  return activation || stage_.animating() || !context_->InputEventsQueue.empty();
}

}  // namespace tt::ui
