#include "ui/figure_view.h"

#include <imgui.h>
#include <imgui_internal.h>

#include <algorithm>
#include <cmath>

#include "figure/chrome.h"
#include "ui/draw_scene.h"
#include "ui/fonts.h"

namespace tt::ui {
namespace {

using figure::Place;
using scene::kGap;
using scene::kGapSmall;

constexpr float kNarrow = 480;
/// Lower than this, as on a phone held sideways, the words and the controls stand beside the pictures.
constexpr float kLowestForRows = 400;
constexpr float kSideWidth = 290;
/// Beside an editor, words that need more than this scroll.
constexpr float kLeastWordsHeight = 80;

}  // namespace

FigureView::FigureView(const figure::Puzzle& puzzle)
    : stage_(puzzle), gestures_(stage_), context_(ImGui::CreateContext(&font_atlas())) {
  context_->IO.IniFilename = nullptr;
  context_->IO.BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
  // The page sets the cursor, and the keys are the HTML twin's.
  context_->IO.ConfigFlags |= ImGuiConfigFlags_NoMouseCursorChange | ImGuiConfigFlags_NoKeyboard;
}

FigureView::~FigureView() {
  ImGui::DestroyContext(context_);
  use_catalogue(nullptr);
}

void FigureView::enter() {
  ImGui::SetCurrentContext(context_);
  prepare_text(pixel_ratio_);
  use_catalogue(catalogue_.get());
}

void FigureView::set_catalogue(std::shared_ptr<const Catalogue> catalogue) {
  catalogue_ = std::move(catalogue);
  enter();
  stage_.session().reword();
}

void FigureView::begin_frame(double seconds, float pixel_ratio) {
  static int frames = 0;
  ImFontAtlasUpdateNewFrame(&font_atlas(), ++frames, true);
  prepare_text(pixel_ratio);
  // All figures share one window, which is as large as the largest.
  const scene::Surroundings& size = stage_.surroundings();
  context_->IO.DisplaySize = {std::round(size.width * pixel_ratio), std::round(size.height * pixel_ratio)};
  context_->IO.DisplayFramebufferScale = {1, 1};
  context_->IO.DeltaTime = std::max(1e-4F, static_cast<float>(seconds));
  ImGui::NewFrame();
}

void FigureView::draw_picture(const figure::Motion& motion, float pixel_ratio) {
  begin_frame(0, pixel_ratio);
  draw_scene(stage_.picture(motion), pixel_ratio, *ImGui::GetBackgroundDrawList());
  ImGui::Render();
}

void FigureView::lay_out(Bars& bars) {
  Rect room = stage_.room();
  const bool has_mode = stage_.session().mode() != nullptr;
  const bool has_bars = !bars.unplaced(Place::Actions).empty() && !bars.unplaced(Place::Modes).empty();
  const bool sideways = has_bars && room.h < kLowestForRows - 40 && room.w > 2 * kSideWidth - 30;
  if (!has_mode) room = Rect::around(room.centre(), std::min(room.w, 440.0F), std::min(room.h, 190.0F));
  Rect side = sideways ? room.take_right(kSideWidth) : Rect();
  Rect& rows = sideways ? side : room;
  bars.header(rows);
  const bool has_player = !bars.unplaced(Place::Player).empty();
  bars.player(rows);
  const float beside_words = bars.actions(rows, has_player || sideways ? 1 : 2);

  const float width = rows.w - kGapSmall - beside_words;
  float most_words = rows.h * (has_mode ? 0.45F : 1);
  const auto is_editor = [](const Placed* field) { return field->control.widget == figure::Widget::Editor; };
  if (std::ranges::any_of(bars.unplaced(Place::Pane), is_editor)) {
    const float beside_editor = rows.h - scene::kLeastEditorHeight - kGap - kGapSmall;
    most_words = std::min(most_words, std::max(beside_editor, kLeastWordsHeight));
  }
  const float height =
      sideways ? rows.h
               : std::max(stage_.words_height(width, most_words), beside_words > 0 ? kControlHeight + kGapSmall : 0);
  const Rect words = rows.take_bottom(height + (sideways ? 0 : kGapSmall));
  stage_.pane_of(scene::Stage::kWords).area = {words.x + kGapSmall, words.y, width, height};
  sideways ? room.take_right(kGap) : room.take_bottom(room.w < kNarrow ? kGapSmall : kGap);

  for (const scene::Cell& cell : stage_.cells(room, true)) {
    scene::Pane& pane = stage_.front_of(cell);
    pane.area = stage_.frame_pane(cell, pane, cell.views.size() > 1, ground_);
    bars.title(cell, pane);
    if (!stage_.view(pane.view).field) continue;
    for (Placed* field : bars.unplaced(Place::Pane)) field->box = pane.area;
  }
}

void FigureView::show_panes(Bars& bars, bool draw) {
  // Painting is the costly part, and a frame that is not drawn leaves it until something is pointed at.
  if (draw) stage_.paint();
  if (draw) draw_scene(ground_, pixel_ratio_, *ImGui::GetBackgroundDrawList());
  for (const auto& pane : stage_.panes()) {
    if (pane->area.w <= 0) continue;
    bars.widgets.begin_pane(*pane);
    if (draw) draw_scene(pane->scene, pixel_ratio_, *ImGui::GetWindowDrawList());
    bars.zoom(*pane);
    ImGui::EndChild();
    if (pane->scrolls()) stage_.covered.push_back(Rect(pane->area).take_right(kGap));
  }
}

bool FigureView::frame(double seconds, float pixel_ratio, bool draw) {
  pixel_ratio_ = pixel_ratio;
  begin_frame(seconds, pixel_ratio);
  stage_.begin_frame(seconds);
  figure::Controls declared;
  figure::add_controls(stage_.session(), declared);
  controls_.clear();
  for (Control& control : declared.list) controls_.push_back({std::move(control)});
  const scene::Surroundings& size = stage_.surroundings();
  ground_.clear();
  ground_.rect({0, 0, size.width, size.height}, {stage_.theme().paper});

  Widgets widgets(stage_.theme(), pixel_ratio, size.width < kNarrow);
  Bars bars{widgets, controls_, stage_, ground_};
  push_font(scene::Face::Regular, scene::kTextBody);
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize(context_->IO.DisplaySize);
  ImGui::Begin("figure", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoNav | ImGuiWindowFlags_NoScrollWithMouse);
  lay_out(bars);
  show_panes(bars, draw);
  ImGui::End();
  ImGui::PopFont();
  ImGui::Render();

  std::string layout = widgets.explained;
  for (const Placed& placed : controls_) {
    if (placed.box.w > 0) stage_.covered.push_back(placed.box);
    if (placed.control.place == Place::Tabs) layout += cat(placed.control.id, static_cast<int>(placed.box.right()));
  }
  frames_to_settle_ =
      std::exchange(last_layout_, layout) != layout ? 1 : std::max(0, frames_to_settle_ - (draw ? 1 : 0));
  if (widgets.used) use(widgets.used->id, widgets.used->value);
  return widgets.used || widgets.busy || frames_to_settle_ > 0 || stage_.animating() ||
         !context_->InputEventsQueue.empty();
}

void FigureView::use(std::string_view id, std::string value) {
  const std::string_view view = id.substr(id.rfind('-') + 1);
  if (id.starts_with("tab-")) return stage_.bring_to_front(view);
  if (id == "cases") return stage_.session().apply({figure::Sheet::Cases});
  if (id == "actions")
    return stage_.session().apply({figure::Hold{stage_.session().moment().held}, figure::Sheet::Actions});
  if (!id.starts_with("zoom-")) return void(stage_.session().use(id, std::move(value)));
  scene::Pane& pane = stage_.pane_of(view);
  // Larger steps where there is a long way to go.
  const double step = std::clamp(std::pow(pane.viewport.most_zoom, 0.125), 1.8, 4.0);
  pane.zoom_by(id.starts_with("zoom-in") ? step : id.starts_with("zoom-out") ? 1 / step : 0, pane.area.centre());
}

std::vector<const scene::Scene*> FigureView::scenes() {
  // This stands in for a drawn frame, so the layout has now been seen.
  frames_to_settle_ = 0;
  stage_.paint();
  std::vector<const scene::Scene*> all{&ground_};
  for (const auto& pane : stage_.panes()) all.push_back(&pane->scene);
  return all;
}

}  // namespace tt::ui
