// The exact number of moves, how long they would take, and how both grow with the number of discs.
#include <algorithm>
#include <cmath>

#include "figure/numbers.h"
#include "puzzles/hanoi/figure/views/views.h"

namespace tt::scene::tower {
namespace {

using figure::compact;
using figure::superscript;

constexpr float kRowHeight = 22;
constexpr float kTimeWidth = 120;

/// "7 seconds", "12 days", "585 billion years".
std::string duration_text(const Count& seconds) {
  // How many of each unit make the next: seconds, minutes, hours, days, years, millions, billions and trillions of
  // them.
  constexpr double kInNext[] = {60, 60, 24, 365.25, 1e6, 1000, 1000, 1000};
  double amount = seconds.to_double();
  int unit = 0;
  for (; unit < 8 && amount >= kInNext[unit] * (unit < 4 ? 2 : 1); ++unit) amount /= kInNext[unit];
  const std::int64_t whole = std::llround(std::min(amount, 1e9));
  switch (unit) {
    case 0: return trn("{n} second", "{n} seconds", whole);
    case 1: return trn("{n} minute", "{n} minutes", whole);
    case 2: return trn("{n} hour", "{n} hours", whole);
    case 3: return trn("{n} day", "{n} days", whole);
    case 4: return trn("{n} year", "{n} years", whole);
    case 5: return trn("{n} million years", "{n} million years", whole);
    case 6: return trn("{n} billion years", "{n} billion years", whole);
    case 7: return trn("{n} trillion years", "{n} trillion years", whole);
    default: break;
  }
  int exponent = 15;
  for (; amount >= 9.95; ++exponent) amount /= 10;
  return tr("{power} years", cat(figure::in_decimals(amount, 1), "×10", superscript(exponent)));
}

/// The closed form, where there is a simple one.
std::string formula(const hanoi::Solution& solution) {
  const hanoi::Puzzle& puzzle = solution.puzzle();
  const hanoi::Program program = solution.plan().program();
  const std::string power = superscript(puzzle.discs());
  if (solution.listed().size() > 0 || puzzle.discs() == 0) return "";
  if (program <= hanoi::Program::BaseOne) return cat("2", power, " − 1 = ");
  if (program != hanoi::Program::Adjacent) return "";
  return puzzle.start[0] != 1 && puzzle.goal[0] != 1 ? cat("3", power, " − 1 = ") : cat("(3", power, " − 1)/2 = ");
}

/// Bars are in proportion to the next larger puzzle's, so that the doubling shows. Longer ones run off the end.
void paint_row(Panel& panel, const Rect& row, const figure::GrowthRow& growth, bool current, double full_bar) {
  const Theme& theme = panel.theme;
  const figure::Spot spot{TowerMode::kGrowthRow, growth.discs};
  if (current || spot == panel.moment.pointed)
    panel.scene.rect(row, {current ? theme.soft : theme.border.faded(0.5F)}, 4);
  const float y = row.centre().y;
  const Font font{kTextSmall, theme.ink, current ? Face::Bold : Face::Regular, Align::Right};
  panel.scene.text({row.x + 34, y}, cat(growth.discs), font);
  panel.scene.text({row.right() - kTimeWidth, y}, compact(growth.moves), font);
  panel.scene.text({row.right() - kGapSmall, y}, duration_text(growth.moves), font);
  const float room = row.w - kTimeWidth - 76 - 42;
  const double share = growth.moves.to_double() / full_bar;
  const float length = std::max(1.5F, room * static_cast<float>(std::min(share, 1.0)));
  const Colour colour = current ? theme.accent : theme.line;
  panel.scene.rect({row.x + 42, y - 4, length - (share > 1 ? 7 : 0), 8}, {colour.faded(share > 1 ? 0.4F : 1)}, 2);
  if (share > 1) panel.scene.arrow_head({row.x + 42 + room + 2, y}, {1, 0}, colour, 8);
}

}  // namespace

void paint_growth(const TowerMode& tower, Panel& panel) {
  if (!tower.tells(panel.moment.step)) return panel.note(tr("This would give the answer away."));
  const Theme& theme = panel.theme;
  const hanoi::Solution& solution = tower.solution();
  std::span<const figure::GrowthRow> rows = tower.growth();
  const int discs = tower.puzzle().discs();
  const std::string exact = cat(formula(solution), trn("{n} move", "{n} moves", solution.length()));
  const std::string time = tr("At one move a second: {time}.", duration_text(solution.length()));
  const Font exact_font{exact.size() > 30 ? kTextMedium : 18, theme.ink, Face::Bold};
  const Font time_font{kTextMedium, theme.muted};
  const float width = std::min(panel.area.w - kGap, 560.0F);
  const float head = paragraph_height(exact, exact_font, width) + paragraph_height(time, time_font, width) + kGapSmall;
  // In a low panel the smallest towers give way, so that this puzzle's row is in view with the next.
  const auto fitting = static_cast<std::size_t>(std::max(2.0F, (panel.area.h - head) / kRowHeight - 1));
  while (rows.size() > fitting && rows[fitting - 1].discs <= discs) rows = rows.subspan(1);
  const float height = head + kRowHeight * static_cast<float>(rows.size() + 1);
  Rect room{panel.area.x, panel.area.y - panel.scroll(height, 0, 0), width, height};
  const float used = panel.scene.paragraph(room, exact, exact_font);
  panel.scene.paragraph({room.x, room.y + used, width, height}, time, time_font);
  room.take_top(head);

  const Rect titles = room.take_top(kRowHeight);
  const Font title_font{kTextSmall, theme.muted, Face::Regular, Align::Right};
  panel.scene.text({titles.x + 2, titles.centre().y}, trc("column", "discs"), {kTextSmall, theme.muted});
  panel.scene.text({titles.right() - kTimeWidth, titles.centre().y},
                   width < 340 ? trc("column", "moves") : trc("column", "moves for a tower"), title_font);
  panel.scene.text({titles.right() - kGapSmall, titles.centre().y}, trc("column", "time"), title_font);
  panel.scene.line({titles.x, titles.bottom() - 1}, {titles.right(), titles.bottom() - 1}, theme.border);
  double full_bar = 1;
  for (const figure::GrowthRow& row : rows) {
    if (row.discs <= std::max(discs + 1, 5)) full_bar = row.moves.to_double();
  }
  for (const figure::GrowthRow& row : rows) {
    const Rect box = room.take_top(kRowHeight);
    paint_row(panel, box, row, row.discs == discs, full_bar);
    if (tower.follows_solution()) panel.scene.region(box, {TowerMode::kGrowthRow, row.discs});
  }
}

}  // namespace tt::scene::tower
