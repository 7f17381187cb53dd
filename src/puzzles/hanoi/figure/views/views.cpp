#include "puzzles/hanoi/figure/views/views.h"

#include "puzzles/hanoi/figure/sentences.h"
#include "scene/move_list.h"

namespace tt::scene {
namespace {

using figure::Moment;
using figure::Spot;
using figure::TowerMode;

void paint_moves(const TowerMode& tower, Panel& panel) {
  const auto notation = tower.options().get<hanoi::Style>().notation;
  paint_growing_list(panel, tower.moves_done(panel.moment.step), [&](const Count& index) {
    const Count number = index + 1;
    std::string digits = number.text();
    if (digits.size() > 7) digits = "…" + digits.substr(digits.size() - 4);
    return ListRow{digits, hanoi::move_text(tower.move(number), notation, tower.puzzle().names),
                   tower.step_of_move(number)};
  });
}

class TowerViews final : public figure::Views {
 public:
  explicit TowerViews(const TowerMode& tower) : tower_(tower) {}

  void paint(Panel& panel) const override {
    if (panel.view == "pegs") tower::paint_pegs(tower_, panel);
    if (panel.view == "graph") tower::paint_positions(tower_, panel);
    if (panel.view == "moves") paint_moves(tower_, panel);
    if (panel.view == "growth") tower::paint_growth(tower_, panel);
  }

  std::optional<float> height_of(std::string_view view, float width) const override {
    if (view == "pegs") return tower::pegs_height(tower_, width);
    if (view == "graph") return width * 0.85F;
    if (view == "growth") return 380;
    return std::nullopt;
  }

  std::string position(const Moment& moment) const override {
    Texts parts{figure::position_sentences(tower_.puzzle(), tower_.position_shown(moment))};
    if (!hanoi::is_tower(tower_.puzzle().goal))
      parts.push_back(tr("The goal: {pegs}", figure::position_sentences(tower_.puzzle(), tower_.puzzle().goal)));
    if (tower_.calls() != nullptr && tower_.shows("stack")) parts.push_back(spoken_stack(*tower_.calls(), moment.step));
    return join(parts, " ");
  }

  std::string describe(const Moment& moment, const Spot& spot) const override {
    const auto index = static_cast<int>(spot.number());
    switch (spot.kind) {
      case TowerMode::kPeg: return figure::peg_sentence(tower_.puzzle(), tower_.position_shown(moment), index);
      case TowerMode::kDisc:
        return tr("Disc {disc}, on {peg}", index, tower_.puzzle().names[tower_.position_shown(moment)[index - 1]]);
      case TowerMode::kVertex:
        return figure::position_sentences(tower_.puzzle(), hanoi::position_of(index, tower_.puzzle().discs()));
      default: return trn("Change to {n} disc", "Change to {n} discs", index);
    }
  }

  Spot spot_for_key(char key) const override {
    const int peg = key - (is_digit(key) ? '1' : 'a');
    const bool is_peg = peg >= 0 && peg < tower_.puzzle().pegs && !tower_.is(ModeName::Check);
    return is_peg ? Spot{TowerMode::kPeg, peg} : Spot{};
  }

 private:
  const TowerMode& tower_;
};

}  // namespace

std::unique_ptr<figure::Views> tower_views(const TowerMode& tower) { return std::make_unique<TowerViews>(tower); }

}  // namespace tt::scene
