#include "ui/widgets.h"

#include <algorithm>
#include <cmath>

#include "ui/draw_scene.h"
#include "ui/fonts.h"

namespace tt::ui {
namespace {

using figure::Icon;
using figure::Place;
using figure::Widget;
using scene::Colour;
using scene::Face;

constexpr float kKnob = 16;
constexpr float kScrollbar = 7;
constexpr float kIconSize = 16;

/// What a button shows: an icon, a text, or both.
std::string face_of(const Control& control) {
  const bool named = control.icon == Icon::None || !control.caption.empty() || control.place == Place::Views;
  const std::string& text = control.caption.empty() ? control.label : control.caption;
  if (!named) return icon_text(control.icon);
  if (control.place == Place::Cases && control.icon != Icon::None) return cat(icon_text(control.icon), ' ', text);
  return control.place == Place::Views ? icon_text(control.icon) + text : text;
}

scene::Font font_of(const Control& control) {
  if (control.icon != Icon::None && face_of(control) == icon_text(control.icon)) return {kIconSize};
  const bool small = control.place == Place::Tabs || control.place == Place::Views || control.place == Place::Listing ||
                     control.place == Place::Cases;
  return {small ? scene::kTextSmall + 0.5F : scene::kTextMedium,
          {},
          control.place == Place::Views ? Face::Regular : Face::Bold};
}

struct ButtonLook {
  Colour ground;
  Colour ink;
  Colour border;
  float rounding = scene::kCornerRadius;
  /// How much lower than its row it is, at the top and at the bottom.
  float inset = 1;
};

ButtonLook look_of(const Control& control, const scene::Theme& theme) {
  const ButtonLook filled{theme.accent, scene::ink_on(theme.accent)};
  switch (control.place) {
    case Place::Modes:
      return {control.on ? filled.ground : Colour{},
              control.on ? filled.ink : theme.muted,
              {},
              scene::kCornerRadius - 2,
              3};
    case Place::Views: return {control.on ? theme.soft : Colour{}, control.on ? theme.accent : theme.muted, {}, 99, 4};
    case Place::Cases: {
      const Colour ink = control.icon == Icon::Tick ? theme.good : control.icon == Icon::Cross ? theme.bad : theme.ink;
      return {control.on ? theme.soft : Colour{}, ink, control.on ? theme.accent : theme.border, 99, 3};
    }
    case Place::Listing: return {theme.soft, theme.accent, {}, 99, 1};
    case Place::Player:
      return control.primary ? ButtonLook{filled.ground, filled.ink, {}, 99, 0} : ButtonLook{{}, theme.ink};
    case Place::Menu:
    case Place::Size: return {{}, theme.ink};
    default: break;
  }
  if (control.primary) return filled;
  return control.on ? ButtonLook{theme.soft, theme.accent, theme.accent}
                    : ButtonLook{theme.paper, theme.ink, theme.border};
}

}  // namespace

Widgets::Widgets(const scene::Theme& theme, float pixel_ratio, bool narrow)
    : theme_(theme), ratio_(pixel_ratio), narrow_(narrow) {
  ImGuiStyle& style = ImGui::GetStyle();
  style.WindowPadding = style.FramePadding = style.ItemSpacing = style.ItemInnerSpacing = {0, 0};
  style.WindowBorderSize = style.ChildBorderSize = style.TabBarBorderSize = style.TabBarOverlineSize = 0;
  style.WindowMinSize = {1, 1};
  style.WindowRounding = style.TabRounding = px(6);
  style.ScrollbarSize = px(kScrollbar);
  style.ScrollbarRounding = style.GrabMinSize = px(kKnob);
  style.CircleTessellationMaxError = 0.1F;
  style.DisabledAlpha = 0.35F;
  style.HoverFlagsForTooltipMouse = ImGuiHoveredFlags_DelayNormal | ImGuiHoveredFlags_AllowWhenDisabled;
  const std::pair<ImGuiCol, Colour> colours[] = {{ImGuiCol_Text, theme.ink},
                                                 {ImGuiCol_PopupBg, theme.ink},
                                                 {ImGuiCol_ScrollbarBg, {}},
                                                 {ImGuiCol_ScrollbarGrab, theme.line},
                                                 {ImGuiCol_ScrollbarGrabHovered, theme.muted},
                                                 {ImGuiCol_ScrollbarGrabActive, theme.accent},
                                                 {ImGuiCol_Tab, {}},
                                                 {ImGuiCol_TabSelected, {}},
                                                 {ImGuiCol_TabDimmed, {}},
                                                 {ImGuiCol_TabDimmedSelected, {}},
                                                 {ImGuiCol_TabHovered, theme.ink.faded(0.07F)}};
  for (const auto& [index, colour] : colours) style.Colors[index] = ImGui::ColorConvertU32ToFloat4(packed(colour));
}

float Widgets::px(float length) const { return std::round(length * ratio_); }

void Widgets::move_to(float x, float y) const { ImGui::SetCursorScreenPos({px(x), px(y)}); }

Rect Widgets::last_item() const {
  const ImVec2 corner = ImGui::GetItemRectMin();
  const ImVec2 size = ImGui::GetItemRectSize();
  return {corner.x / ratio_, corner.y / ratio_, size.x / ratio_, size.y / ratio_};
}

float Widgets::width(const Control& control) const {
  const std::string face = face_of(control);
  if (face == icon_text(control.icon))
    return control.primary ? 40 : narrow_ || control.place != Place::Player ? 32 : 38;
  const float padding = control.widget == Widget::Label ? 2 : narrow_ ? 17 : control.place == Place::Views ? 18 : 22;
  const float width = std::ceil(scene::text_width(face, font_of(control))) + padding;
  // These change as they are used, and their neighbours must hold still.
  return control.place == Place::Player    ? std::max(width, 54.0F)
         : control.widget == Widget::Label ? std::ceil(width / 28) * 28
                                           : width;
}

float Widgets::width(const Row& row, float gap) const {
  float total = 0;
  for (const Placed* placed : row) total += width(placed->control) + gap;
  return row.empty() ? 0 : total - gap;
}

void Widgets::button(Placed& placed, float height) {
  const Control& control = placed.control;
  const ButtonLook look = look_of(control, theme_);
  const scene::Font font = font_of(control);
  const auto shaded = [&](float part) {
    return look.ground.visible() ? mix(look.ground, theme_.ink, part) : theme_.ink.faded(part);
  };
  const bool inert = control.widget == Widget::Label;
  const std::pair<ImGuiCol, Colour> colours[] = {{ImGuiCol_Button, look.ground},
                                                 {ImGuiCol_ButtonHovered, shaded(inert ? 0 : 0.08F)},
                                                 {ImGuiCol_ButtonActive, shaded(inert ? 0 : 0.16F)},
                                                 {ImGuiCol_Text, look.ink},
                                                 {ImGuiCol_Border, look.border}};
  for (const auto& [index, colour] : colours) ImGui::PushStyleColor(index, packed(colour));
  ImGui::PushStyleVar(ImGuiStyleVar_FrameRounding, px(look.rounding));
  ImGui::PushStyleVar(ImGuiStyleVar_FrameBorderSize, look.border.visible() ? std::max(1.0F, std::floor(ratio_)) : 0);
  push_font(font.face, font.size);
  ImGui::BeginDisabled(!control.enabled);
  const ImVec2 size{px(width(control)), px(height - 2 * look.inset)};
  if (ImGui::Button(cat(face_of(control), "###", control.id).c_str(), size) && !inert) used = {control.id};
  ImGui::EndDisabled();
  placed.box = last_item();
  ImGui::PopFont();
  ImGui::PopStyleVar(2);
  ImGui::PopStyleColor(std::size(colours));

  if (face_of(control) != icon_text(control.icon) || !ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled)) return;
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(8), px(5)});
  if (ImGui::IsItemActive() || !ImGui::BeginItemTooltip()) {
    // The delay passes only in frames.
    busy = true;
  } else {
    explained = control.id;
    push_font(Face::Regular, scene::kTextSmall + 0.5F);
    ImGui::PushStyleColor(ImGuiCol_Text, packed(theme_.paper));
    ImGui::TextUnformatted(control.label.c_str());
    ImGui::PopStyleColor();
    ImGui::PopFont();
    ImGui::EndTooltip();
  }
  ImGui::PopStyleVar();
}

void Widgets::row(const Row& row, Rect& strip, float gap) {
  for (Placed* placed : row) {
    const Rect box = strip.take_left(width(placed->control));
    move_to(box.x, box.y + look_of(placed->control, theme_).inset);
    button(*placed, box.h);
    strip.take_left(gap);
  }
}

void Widgets::group(const Row& parts, Rect& strip) {
  if (parts.empty()) return;
  const bool is_switch = parts[0]->control.place == Place::Modes;
  const float margin = is_switch ? 3 : 0;
  Rect box = strip.take_left(width(parts, 0) + 2 * margin);
  ImGui::GetWindowDrawList()->AddRectFilled({px(box.x), px(box.y + (is_switch ? 0 : 1))},
                                            {px(box.right()), px(box.bottom() - (is_switch ? 0 : 1))},
                                            packed(mix(theme_.panel, theme_.border, 0.3F)), px(scene::kCornerRadius));
  box.take_left(margin);
  row(parts, box, 0);
}

void Widgets::slider(Placed& placed, const Rect& box) {
  auto along = static_cast<float>(parse_decimal(placed.control.caption).value_or(0));
  const Rect track = Rect::around(box.centre(), box.w - kKnob, 4);
  // Dear ImGui's own slider can turn into a text field, and would bring the whole text editor into the download.
  move_to(box.x, box.y);
  ImGui::InvisibleButton("step", {px(box.w), px(box.h)});
  placed.box = last_item();
  const bool is_held = ImGui::IsItemActive();
  if (is_held && (ImGui::IsItemActivated() || ImGui::GetIO().MouseDelta.x != 0)) {
    along = std::clamp((ImGui::GetIO().MousePos.x / ratio_ - track.x) / track.w, 0.0F, 1.0F);
    used = {placed.control.id, decimal_text(along, 7)};
  }

  ImDrawList& list = *ImGui::GetWindowDrawList();
  const ImVec2 start{px(track.x), px(track.y)};
  const float knob = px(track.x + track.w * along);
  const Colour rest = mix(theme_.border, theme_.line, 0.3F);
  list.AddRectFilled(start, {px(track.right()), px(track.bottom())}, packed(rest), px(2));
  list.AddRectFilled(start, {knob, px(track.bottom())}, packed(theme_.accent), px(2));
  const Colour fill = is_held ? mix(theme_.accent, theme_.ink, 0.25F) : theme_.accent;
  list.AddCircleFilled({knob, px(box.centre().y)}, px(kKnob / 2), packed(fill));
}

void Widgets::tabs(const Row& row, const Rect& strip) {
  std::string id;
  for (const Placed* placed : row) id += placed->control.id;
  move_to(strip.x, strip.y);
  const scene::Font font = font_of(row[0]->control);
  push_font(font.face, font.size);
  const float spare = (strip.w - width(row, 0)) / static_cast<float>(2 * row.size());
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding,
                      {px(std::clamp(8 + spare, 3.0F, 8.0F)), (px(strip.h) - ImGui::GetFontSize()) / 2});
  ImGui::BeginChild(id.c_str(), {px(strip.w), px(strip.h)}, 0,
                    ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoScrollWithMouse);
  if (ImGui::BeginTabBar("tabs", ImGuiTabBarFlags_FittingPolicyShrink | ImGuiTabBarFlags_NoTooltip)) {
    for (Placed* placed : row) {
      const Control& tab = placed->control;
      ImGui::PushStyleColor(ImGuiCol_Text, packed(tab.on ? theme_.ink : theme_.muted));
      const bool open = ImGui::BeginTabItem(cat(tab.caption, "###", tab.id).c_str(), nullptr,
                                            tab.on ? ImGuiTabItemFlags_SetSelected : 0);
      if (ImGui::IsItemActivated()) used = {tab.id};
      const Rect box = placed->box = last_item();
      if (open) ImGui::EndTabItem();
      ImGui::PopStyleColor();
      if (!tab.on) continue;
      ImGui::GetWindowDrawList()->AddRectFilled({px(box.x + 6), px(box.bottom() - 3)},
                                                {px(box.right() - 6), px(box.bottom() - 1)}, packed(theme_.accent),
                                                px(1));
    }
    ImGui::EndTabBar();
  }
  ImGui::EndChild();
  ImGui::PopStyleVar();
  ImGui::PopFont();
}

void Widgets::begin_pane(scene::Pane& pane) {
  const Rect& area = pane.area;
  scene::Viewport& viewport = pane.viewport;
  ImGuiWindowFlags flags = ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoNav;
  if (!pane.scrolls()) flags |= ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;
  // A painter follows the step, and a finger drags. The wheel and the scroll bar are Dear ImGui's.
  ImGuiStorage& storage = *ImGui::GetStateStorage();
  const ImGuiID shown = ImGui::GetID(pane.view.c_str());
  const bool moved = storage.GetFloat(shown, -1) != viewport.scroll;
  if (moved) ImGui::SetNextWindowScroll({0, px(viewport.scroll)});
  ImGui::SetNextWindowContentSize({1, std::max(1.0F, px(viewport.content_height))});
  move_to(area.x, area.y);
  ImGui::BeginChild(pane.view.c_str(), {std::max(1.0F, px(area.w)), std::max(1.0F, px(area.h))}, 0, flags);
  if (!moved && pane.scrolls() && std::abs(ImGui::GetScrollY() - px(viewport.scroll)) > 1) {
    viewport.scroll = ImGui::GetScrollY() / ratio_;
    busy = true;
  }
  storage.SetFloat(shown, viewport.scroll);
}

}  // namespace tt::ui
