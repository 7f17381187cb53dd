// The settings that every figure has.
#pragma once

#include <optional>

#include "base/settings.h"

namespace tt::figure {

enum class Mode { Watch, Play, Check, Model };
enum class Chrome { Full, Player, None };
enum class Assist { Hints, Legal, None };
enum class ThemeChoice { Auto, Light, Dark };

constexpr std::string_view kModeKeywords = "watch play check model";
constexpr std::string_view kAssistKeywords = "hints legal none";
constexpr std::string_view kThemeKeywords = "auto light dark";
constexpr std::string_view kCommonSettings =
    "view mode moves step controls assist mark caption autoplay loop speed range theme pin";
/// These change how a figure is shown, and keep its step.
constexpr std::string_view kCommonCosmetics = "view controls assist mark caption autoplay loop speed range theme";

struct StepRange {
  Count first;
  Count last;
};

struct Common {
  Mode mode = Mode::Watch;
  Chrome controls = Chrome::Full;
  Assist assist = Assist::Hints;
  ThemeChoice theme = ThemeChoice::Auto;
  /// At least one, each once, in the order given.
  Texts views;
  Texts marks;
  std::string caption;
  bool autoplay = false;
  bool loop = false;
  /// In steps a second.
  double speed = 0;
  StepRange range;
  std::optional<Count> step;

  bool shows(std::string_view view) const;
};

/// `view_keywords` are the puzzle's views; the first is the default.
Result<Common> read_common(const Settings& settings, std::string_view view_keywords, double default_speed);
/// A whole number, or `end`.
Result<Count> read_step(std::string_view text);

}  // namespace tt::figure
