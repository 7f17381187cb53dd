// Each control is declared once, as data. Dear ImGui draws the list, and the HTML twin is made from it.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "figure/effect.h"

namespace tt::figure {

enum class Icon { None, Play, Pause, Back, Forward, Restart, End, Settings, Share, ZoomIn, ZoomOut, Fit };

struct Control {
  enum class Kind { Button, Toggle, Slider, Choice, Text, Area, File };
  static constexpr std::string_view kKindNames = "button toggle slider choice text area file";

  /// The places up to Paste are on the canvas. The others are sheets of real form fields, opened over it.
  enum class Place {
    Modes,
    Views,
    Menu,
    Tabs,
    Zoom,
    Actions,
    Player,
    Paste,
    Settings,
    Rare,
    Presets,
    Source,
    Share,
    Name
  };
  static constexpr std::string_view kPlaceNames =
      "modes views menu tabs zoom actions player paste settings rare presets source share name";

  Kind kind = Kind::Button;
  Place place = Place::Actions;
  std::string id;
  std::string label;
  /// A button shows its value in place of its label. A slider's is a fraction, and a text field's is words to suggest.
  std::string value;
  /// The setting that a field edits. Its text is fetched from the session, because it may be long.
  std::string setting;
  /// A choice's keywords, separated by spaces; a text field's placeholder.
  std::string options;
  Icon icon = Icon::None;
  bool enabled = true;
  bool on = false;
  /// Takes the field's new text, or the slider's new fraction.
  std::function<Effect(const std::string& value)> action;
};

/// Collects controls. `at` says where the next ones go. A returned reference lasts until the next call.
class Controls {
 public:
  using Action = std::function<Effect(const std::string& value)>;

  Controls& at(Control::Place place);
  /// The id is made from the label, so labels must differ within a place.
  Control& add(Control::Kind kind, std::string label, Action action);
  Control& button(std::string label, const Effect& effect);
  /// For an effect that is costly to work out.
  Control& button(std::string label, Action action);
  Control& toggle(std::string label, bool on, const Effect& effect);

  /// Fields that edit one setting, and erase the settings `resets`, which would no longer fit.
  Control& text(std::string label, std::string_view setting, std::string placeholder, std::string_view resets = {});
  Control& choice(std::string label, std::string_view setting, std::string_view keywords, std::string_view resets = {});
  Control& flag(std::string label, std::string_view setting, bool on, std::string_view resets = {});

  std::vector<Control> list;

 private:
  Control::Place place_ = Control::Place::Actions;
};

}  // namespace tt::figure
