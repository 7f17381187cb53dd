#include "puzzles/knight/figure/tools.h"

#include <algorithm>

#include "figure/buttons.h"

namespace tt::figure {
namespace {

constexpr std::int64_t kMostSquaresInNewPuzzle = 225;
constexpr std::int64_t kMostSquaresPainted = 90'000;

class BoardTools final : public Tools {
 public:
  BoardTools(const TourMode& tour, const BoardModel& model) : tour_(tour), model_(model) {}

  void add_controls(const Moment& moment, Controls& controls) const override {
    const knight::Board& board = model_.board();
    Commands& commands = controls.commands;
    tour_.add_exports(moment, controls);
    if (tour_.is(ModeName::Check) || moment.editing()) return;
    const bool replays = tour_.row().replays;
    const auto [width, height] =
        controls.latest->get<knight::BoardSource>().size.value_or(knight::Size{board.width, board.height});
    // Clues are for a board of one size.
    const int more =
        tour_.ask().constraints.order_stops()
            ? 0
            : add_stepper(controls, knight::size_text({width, height}), Phrase("Smaller board"), Phrase("Larger board"),
                          std::min(width, height) > 1, std::max(width, height) < knight::kMaxSide);
    if (more != 0) {
      commands = {tour_.set(&knight::BoardSource::size, knight::Size{width + more, height + more})};
      if (moment.step > 0 && !replays && !tour_.searches()) commands.emplace_back(Seek{last_step()});
    }
    const bool makes = tour_.is(ModeName::Play) && model_.size() <= kMostSquaresInNewPuzzle;
    if (makes && controls.button("new-puzzle", tr("New puzzle"),
                                 {.enabled = !making_.posted(), .rare = tour_.ask().constraints.empty()})) {
      making_ = tour_.outbox().post<knight::NewPuzzle>(wish(), tr("Making a puzzle…"));
    }
    if (replays) return;
    if (board.area() <= kMostSquaresPainted && tour_.shows("board") &&
        controls.button("holes", tr("Paint holes"), {.rare = true})) {
      commands = {UseTool{kHolesTool}, Seek{moment.step}};
    }
    if (tour_.offers("starts") &&
        controls.button("starts", tr("Where to start?"), {.on = tour_.shows("starts"), .rare = true})) {
      commands = toggle_view(tour_, "starts");
    }
    const bool untangled = tour_.style().layout == tours::Layout::Automatic;
    if (tour_.shows("graph") && controls.button("untangle", tr("Untangle"), {.on = untangled, .rare = true})) {
      commands = {tour_.set(&tours::Style::layout, untangled ? tours::Layout::Regular : tours::Layout::Automatic)};
    }
  }

  Commands take_follow_up() const override {
    if (!making_.answered()) return {};
    const auto settings = std::exchange(making_, {}).reply();
    if (!settings) return {};
    const auto made = knight::settings_schema().decode(*settings);
    if (!made) return decline(made.error().message);
    return {Set{
        options_of(made->get<knight::BoardSource>(), made->get<hamilton::NamedQuestion>(), Activity{ModeName::Play})}};
  }

  Commands press(const Moment& moment, const Spot& spot) const override {
    knight::Board board = model_.board();
    const knight::Square square = model_.square_of_cell(spot.number());
    if (spot.kind != kCellSpot || !board.within_edges(square)) return {};
    // A drag makes every square like the one where it began.
    if (moment.stroke && board.is_hole(square) == board.is_hole(model_.square_of_cell(moment.stroke.number())))
      return {};
    board.toggle_hole(square);
    auto source = tour_.options().get<knight::BoardSource>();
    source.size = {board.width, board.height};
    source.holes = board.holes.empty() ? SharedText() : knight::holes_text(board);
    Commands commands{Set{options_of(source), WorkKind::Source}, Playing::Pause};
    if (!tour_.searches()) commands.emplace_back(Seek{last_step()});
    return commands;
  }

  void explain(const Moment& /*moment*/, Words& words) const override {
    const Outcome* outcome = tour_.outcome();
    if (outcome != nullptr && outcome->verdict != Verdict::Found) return;
    words.narration = {tr("Press or drag over squares to take them out of the board, or to put them back.")};
  }

 private:
  /// One of the same kind. Its seed comes from the puzzle before it, so each press gives another.
  Settings wish() const {
    const bool by_order = !tour_.ask().constraints.through.empty();
    const knight::Wish wish{by_order ? knight::Wish::Kind::Through : knight::Wish::Kind::Clues,
                            static_cast<std::uint32_t>(
                                std::hash<std::string>()(knight::settings_schema().encode(tour_.options()).query()))};
    Options parts = model_.with_clues(tour_.options(), {});
    parts.edit<knight::Wish>() = wish;
    return knight::settings_schema().with(knight::wish_rows()).encode(parts);
  }

  mutable Errand<knight::NewPuzzle> making_;
  const TourMode& tour_;
  const BoardModel& model_;
};

}  // namespace

std::unique_ptr<Tools> board_tools(const TourMode& tour, const BoardModel& model) {
  return std::make_unique<BoardTools>(tour, model);
}

}  // namespace tt::figure
