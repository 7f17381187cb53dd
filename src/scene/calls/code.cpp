// The listing, with the running line marked and, more faintly, the line on which its caller waits.
#include <algorithm>
#include <cmath>

#include "scene/calls/views.h"

namespace tt::scene::calls {
namespace {

using figure::CodeLine;

constexpr float kMargin = 14;
constexpr float kLineInEms = 1.55F;
constexpr float kSmallestText = 9.5F;
constexpr float kLargestText = 18;

/// As large as lets the longest line fit.
float size_for(const std::vector<CodeLine>& lines, float width) {
  std::size_t longest = 1;
  for (const CodeLine& line : lines) longest = std::max(longest, line.text.size());
  const float fitting =
      (width - kMargin - kGap) / (text_width("m", {100, {}, Face::Mono}) / 100 * static_cast<float>(longest));
  return std::clamp(fitting, kSmallestText, kLargestText);
}

Colour colour_of(std::string_view word, std::string_view function, const Theme& theme) {
  if (word == function) return theme.accent;
  constexpr std::string_view kKeywords =
      "def function if else for in of return otherwise where const let int void static while";
  return keyword_index(word, kKeywords) >= 0 ? theme.series[3] : theme.ink;
}

}  // namespace

/// Each word and each run of signs has its own place, because SVG would close up the spaces.
void paint_code_line(Panel& panel, Point at, std::string_view text, Font font, const std::string* function) {
  const auto in_word = [](char c) { return is_letter(c) || c == '_' || static_cast<unsigned char>(c) > 127; };
  const float space = text_width("mmmmmmmmmm", font) / 10;
  for (std::size_t start = 0, end = 1; start < text.size() && at.x < panel.area.right(); start = end++) {
    if (is_space(text[start])) {
      at.x += space * (text[start] == '\t' ? 2.0F : 1.0F);
      continue;
    }
    while (end < text.size() && !is_space(text[end]) && in_word(text[end]) == in_word(text[start])) ++end;
    const std::string_view word = text.substr(start, end - start);
    if (function != nullptr) font.colour = colour_of(word, *function, panel.theme);
    at.x += panel.scene.text(at, word, font);
  }
}

float code_height(const figure::Mode& mode, float width) {
  const auto lines = mode.code(0).lines;
  return lines.empty() ? 80 : static_cast<float>(lines.size()) * std::ceil(size_for(lines, width) * kLineInEms);
}

void paint_code(const figure::Mode& mode, Panel& panel) {
  const figure::CodeView code = mode.code(panel.moment.step);
  const auto& lines = code.lines;
  if (lines.empty()) return panel.note(code.why_no_calls);
  const auto stack = mode.calls() != nullptr ? mode.calls()->stack(panel.moment.step) : std::vector<CallNode>();
  const std::string function = stack.empty() ? "" : mode.calls()->face(stack.back(), panel.moment.step).name;
  const Theme& theme = panel.theme;
  const Rect& area = panel.area;
  const auto count = static_cast<float>(lines.size());
  const float by_height = std::max(area.h / count / 1.35F, kTextSmall);
  const Font font{std::floor(std::min(size_for(lines, area.w), by_height) * 2) / 2, theme.ink, Face::Mono};
  const float height = std::floor(std::clamp(area.h / count, font.size * 1.35F, font.size * 1.8F));

  const auto running = std::ranges::find(lines, CodeLine::Mark::Running, &CodeLine::mark);
  const float keep = running == lines.end() ? 0 : height * static_cast<float>(running - lines.begin());
  Rect row{area.x, area.y - panel.scroll(count * height, keep - height, keep + 2 * height), area.w - kGap, height};
  for (const CodeLine& line : lines) {
    const Point marker{row.x + 7, row.centre().y};
    if (line.mark == CodeLine::Mark::Running) {
      panel.scene.rect(row, {theme.soft}, 4);
      panel.scene.arrow_head(marker + Point{4, 0}, {1, 0}, theme.accent, 8);
    } else if (line.mark == CodeLine::Mark::Fault) {
      panel.scene.rect(row, {theme.bad.faded(0.14F)}, 4);
      panel.scene.text(marker, "×", {font.size, theme.bad, Face::Bold, Align::Centre});
    } else if (line.mark == CodeLine::Mark::Waiting) {
      panel.scene.rect(row, {theme.border.faded(0.45F)}, 4);
      panel.scene.circle(marker, 2.5F, {{}, theme.muted, 1.25F});
    }
    if (row.bottom() > area.y && row.y < area.bottom())
      paint_code_line(panel, {row.x + kMargin, marker.y}, line.text, font, &function);
    row.y += height;
  }
}

}  // namespace tt::scene::calls
