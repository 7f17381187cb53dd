// What a program has printed so far, with its last line in view.
#include <algorithm>

#include "scene/calls/views.h"

namespace tt::scene::calls {

void paint_output(const figure::Mode& mode, Panel& panel) {
  constexpr std::size_t kMostBytesShown = 6000;
  std::string_view text = mode.code(panel.moment.step).output;
  if (text.ends_with('\n')) text.remove_suffix(1);
  if (text.empty()) return panel.note(tr("Nothing has been printed."));
  const bool cut = text.size() > kMostBytesShown;
  if (cut) text = text.substr(text.size() - kMostBytesShown);
  if (cut) text.remove_prefix(std::min(text.find_first_of(" \n"), text.size()));
  const Font font{kTextMedium - 0.5F, panel.theme.ink, Face::Mono};
  // As a terminal wraps it, so that a grid keeps its columns.
  const auto columns = static_cast<int>(std::max(1.0F, (panel.area.w - kGapHuge) / text_width("m", font)));
  std::vector<std::string_view> lines;
  for (std::string_view line : split(text, '\n')) {
    while (true) {
      std::size_t end = 0;
      for (int column = 0; column < columns && end < line.size(); ++column) next_code_point(line, end);
      if (const std::size_t space = line.rfind(' ', end); end < line.size() && space < end) end = space + 1;
      lines.push_back(line.substr(0, end));
      line.remove_prefix(end);
      if (line.empty()) break;
    }
  }
  const float height = font.line_height() * static_cast<float>(lines.size());
  float y = panel.area.y - panel.scroll(height, height - font.line_height(), height);
  for (const std::string_view line : lines) {
    if (y + font.line_height() > panel.area.y && y < panel.area.bottom()) {
      paint_code_line(panel, {panel.area.x + kGapSmall, y + font.line_height() / 2}, line, font, nullptr);
    }
    y += font.line_height();
  }
}

}  // namespace tt::scene::calls
