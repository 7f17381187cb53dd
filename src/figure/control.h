// Controls are declared in immediate mode: `if (controls.button("hint", tr("Hint"))) …`. One pass lists them for Dear
// ImGui and the HTML twin, and a pass that names one of them uses it.
#pragma once

#include "figure/command.h"

namespace tt::figure {

enum class Icon : std::uint8_t {
  None,
  Play,
  Pause,
  Back,
  Forward,
  Restart,
  End,
  Settings,
  Share,
  Plus,
  Minus,
  Fit,
  Expand,
  More,
  Eye,
  Pointer,
  Tick,
  Brackets,
  Dot,
  Ring,
  Cross,
};

enum class Widget : std::uint8_t { Button, Toggle, Slider, Label, Choice, Line, Area, File, Editor };

/// The places up to Pane are on the canvas. The others are in sheets.
enum class Place : std::uint8_t {
  Modes,
  Size,
  Views,
  Menu,
  Tabs,
  Zoom,
  Listing,
  Cases,
  Actions,
  Player,
  Pane,
  Settings,
  Rare,
  Presets,
  Source,
  Share,
  Name,
  Work,
  Input,
  Languages,
};

struct Control {
  /// It never changes with the language.
  std::string id;
  /// Its name for a screen reader, and in a tooltip.
  std::string label;
  Widget widget = Widget::Button;
  Place place = Place::Actions;
  /// Shown in place of the label. A slider's is a fraction, and a field's is its placeholder.
  std::string caption;
  Icon icon = Icon::None;
  bool enabled = true;
  bool on = false;
  /// It is the thing to do next, and stands out.
  bool primary = false;
  /// Where there are menus, it is in one.
  bool rare = false;
  /// The setting that a field edits. Its text is fetched from the session, because it may be long.
  const schema::Row* row = nullptr;
  /// What may be typed there, beside the values of its row.
  Texts suggestions;
};

struct ControlStyle {
  bool enabled = true;
  /// Makes it a toggle.
  std::optional<bool> on;
  Icon icon = Icon::None;
  std::string_view caption;
  bool primary = false;
  bool rare = false;
};

class Controls {
 public:
  Controls() = default;
  Controls(std::string_view used_id, std::string used_value) : value(std::move(used_value)), used_(used_id) {}

  /// Says where the next ones go.
  Controls& at(Place place) { return place_ = place, *this; }
  /// Each says whether it is the one being used.
  bool add(Widget widget, std::string_view id, std::string label, const ControlStyle& style = {});
  bool button(std::string_view id, std::string label, const ControlStyle& style = {});
  /// A field that edits its setting by itself.
  void field(const schema::Row& row, const Options& options, std::optional<Widget> widget = {});

  bool used() const { return found_; }

  std::vector<Control> list;
  /// The settings that are on their way, or else those shown. A button that counts goes on from these.
  const Options* latest = nullptr;
  /// The new text of the field being used, or the slider's new fraction.
  std::string value;
  /// What the control that is being used does.
  Commands commands;

 private:
  std::string_view used_;
  bool found_ = false;
  Place place_ = Place::Actions;
};

}  // namespace tt::figure
