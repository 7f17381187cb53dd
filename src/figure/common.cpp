#include "figure/common.h"

#include <algorithm>

#include "figure/effect.h"

namespace tt::figure {
namespace {

constexpr std::size_t kLongestCaption = 2000;
constexpr std::size_t kMostMarks = 10'000;

std::optional<Count> parse_step(std::string_view text) {
  if (lower(trim(text)) == "end") return last_step();
  const auto step = Count::parse(trim(text));
  return step ? std::optional(std::min(*step, last_step())) : std::nullopt;
}

Result<StepRange> read_range(std::string_view text) {
  if (text.empty()) return StepRange{0, last_step()};
  const auto ends = split(text, '-');
  const auto first = parse_step(ends.front());
  const auto last = parse_step(ends.back());
  if (ends.size() == 2 && first && last && *first <= *last) return StepRange{*first, *last};
  return bad_setting("range", text, "two steps with the earlier first, such as 3-7 or 3-end");
}

Result<Texts> read_views(const Settings& settings, std::string_view keywords) {
  TT_TRY(const Texts given, settings.list("view"));
  Texts views;
  for (const std::string& item : given) {
    TT_TRY(const int index, Settings{{"view", item}}.keyword("view", keywords));
    const std::string_view view = keyword_at(index, keywords);
    if (std::ranges::find(views, view) == views.end()) views.emplace_back(view);
  }
  if (views.empty()) views.emplace_back(keyword_at(0, keywords));
  return views;
}

Result<double> read_speed(std::string_view text, double fallback) {
  if (text.empty()) return fallback;
  const auto speed = parse_decimal(text);
  if (speed && *speed >= 0.01 && *speed <= 1e6) return *speed;
  return bad_setting("speed", text, "a number of steps a second from 0.01 to 1,000,000");
}

}  // namespace

bool Common::shows(std::string_view view) const { return std::ranges::find(views, view) != views.end(); }

Result<Count> read_step(std::string_view text) {
  if (const auto step = parse_step(text)) return *step;
  return bad_setting("step", text, "a whole number from 0, or end");
}

Result<Common> read_common(const Settings& settings, std::string_view view_keywords, double default_speed) {
  Common common;
  TT_TRY(common.mode, settings.choice<Mode>("mode", kModeKeywords));
  TT_TRY(common.controls, settings.choice<Chrome>("controls", "full player none"));
  TT_TRY(common.assist, settings.choice<Assist>("assist", kAssistKeywords));
  TT_TRY(common.theme, settings.choice<ThemeChoice>("theme", kThemeKeywords));
  TT_TRY(common.views, read_views(settings, view_keywords));
  TT_TRY(common.marks, settings.list("mark"));
  TT_TRY(common.autoplay, settings.flag("autoplay"));
  TT_TRY(common.loop, settings.flag("loop"));
  TT_TRY(common.speed, read_speed(settings.text("speed"), default_speed));
  TT_TRY(common.range, read_range(settings.text("range")));
  if (!settings.text("step").empty()) {
    TT_TRY(common.step, read_step(settings.text("step")));
  }
  common.caption = settings.text("caption");
  if (common.caption.size() > kLongestCaption) return limit_error("caption may have at most 2,000 bytes of text.");
  if (common.marks.size() > kMostMarks) return limit_error("mark may list at most 10,000 things.");
  return common;
}

}  // namespace tt::figure
