#include "puzzles/knight/figure/puzzle.h"

#include "figure/update.h"
#include "figure/work.h"
#include "puzzles/knight/figure/modes.h"
#include "puzzles/knight/figure/tools.h"
#include "puzzles/knight/figure/views/views.h"
#include "puzzles/knight/rules/clue_grid.h"
#include "tours/figure/clue_tools.h"
#include "tours/figure/modes.h"

namespace tt::figure {
namespace {

using knight::BoardSource;

constexpr Phrase kSearching = Phrase("Finding a tour");
constexpr Phrase kReasons = Phrase("Why there is none");
constexpr Phrase kClues = Phrase("Puzzles with clues");
constexpr Phrase kBoards = Phrase("Other boards");

// Pages name these by their index, so a new one goes at the end.
// clang-format off
constexpr Preset kPresets[] = {
  {.title = Phrase("Chessboard"), .query = "board=8x8&start=a1&closed&view=board&speed=4",
   .group = kSearching, .line = Phrase("All 64 squares, and back to the first.")},
  {.title = Phrase("Warnsdorff’s rule"), .query = "board=5x5&start=a1&method=warnsdorff&view=board+moves&speed=1&autoplay&verdict=end",
   .group = kSearching, .line = Phrase("Always go where the fewest moves lead on.")},
  {.title = Phrase("Backtracking"), .query = "board=3x4&start=a1&method=backtrack&view=board+code+tree&speed=2&autoplay&verdict=end",
   .group = kSearching, .line = Phrase("Try a move, and take it back at a dead end.")},
  {.title = Phrase("Why not 3×3?"), .query = "board=3x3&view=board+graph",
   .group = kReasons, .line = Phrase("No move reaches the middle square.")},
  {.title = Phrase("Why not 4×4?"), .query = "board=4x4&view=board+graph",
   .group = kReasons, .line = Phrase("Without its middle, the board falls into too many pieces.")},
  {.title = Phrase("Why not from b1?"), .query = "board=7x7&start=b1&view=board+starts",
   .group = kReasons, .line = Phrase("Every move changes colour, and one colour has a square more.")},
  {.title = Phrase("Play 5×5"), .query = "board=5x5&mode=play"},
  {.title = Phrase("Two searches"), .query = "board=6x6&start=a1&view=compare",
   .group = kSearching, .line = Phrase("Plain backtracking races Warnsdorff’s rule.")},
  {.title = Phrase("On a torus"), .query = "board=8x6&surface=torus&closed&view=board+surface&speed=1&autoplay",
   .group = kBoards, .line = Phrase("Opposite edges of the board are joined.")},
  {.title = Phrase("With holes"), .query = "board=8x8&holes=d4+e4+d5+e5&closed&step=end",
   .group = kBoards, .line = Phrase("Take out any squares that you like.")},
  {.title = Phrase("A trillion squares"), .query = "board=1000000x1000000&closed&step=end",
   .group = kBoards, .line = Phrase("A tour built from small blocks. Zoom in anywhere.")},
  {.title = Phrase("Run my program"), .query = "board=5x5&mode=code&view=board"},
  {.title = Phrase("A knight with clues"), .query = "mode=play&board=5&clues=a5%3D1+c2%3D6+a4%3D12+c1%3D25",
   .group = kClues, .line = Phrase("Only one tour has these numbers.")},
  {.title = Phrase("Numbrix"), .query = "mode=play&board=6&piece=wazir&clues=b6%3D1+e2%3D18+d2%3D21+c3%3D25+e4%3D36",
   .group = kClues, .line = Phrase("Count through the grid, by steps across and down.")},
  {.title = Phrase("Hidato"), .query = "mode=play&board=5&piece=king&clues=d4%3D1+c4%3D3+b5%3D4+a5%3D5+a4%3D7+a2%3D11+e1%3D15+d2%3D17+c2%3D18+d5%3D25",
   .group = kClues, .line = Phrase("Count through the grid. Diagonal steps are allowed.")},
  {.title = Phrase("Zip"), .query = "mode=play&board=6&piece=wazir&start=b6&end=e4&through=b6+e5+e2+d3+d2+c3+b1+e4",
   .group = kClues, .line = Phrase("Fill the grid, and pass the letters in their order.")},
};
// clang-format on

class BoardMaker final : public ModeMaker {
 public:
  Made<Mode> make(Recipe& recipe) override {
    TT_TRY(std::shared_ptr<BoardModel> model, model_for(recipe.options));
    const ModeName mode = mode_in(recipe.options);
    TT_TRY(std::unique_ptr<TourMode> tour,
           mode == ModeName::Check  ? check_board(recipe, model)
           : mode == ModeName::Code ? code_board(recipe, model)
                                    : make_tour_mode(recipe, model, recipe.options.get<Activity>().moves.view()));
    if (tour) tour->attach(scene::board_views(*tour, *model), with_clue_tools(*tour, board_tools(*tour, *model)));
    return tour;
  }

 private:
  Result<std::shared_ptr<BoardModel>> model_for(const Options& options) {
    const auto& source = options.get<BoardSource>();
    const knight::Labels labels = options.get<knight::Style>().labels.value_or(knight::Labels::Algebraic);
    if (model_ && source == source_ && labels == model_->labels()) return model_;
    TT_TRY(knight::Board board, knight::board_of(source));
    source_ = source;
    model_ = std::make_shared<BoardModel>(std::move(board), labels);
    return model_;
  }

  BoardSource source_;
  std::shared_ptr<BoardModel> model_;
};

/// Each hole stays on its square, if a board of the new size still has it.
SharedText holes_after_resizing(const BoardSource& before, knight::Size size) {
  const auto old = knight::board_of(before);
  knight::Board board{.width = size.width, .height = size.height};
  if (!old || !board.fits_graph()) return {};
  for (const knight::Square hole : old->holes) {
    if (board.within_edges(hole)) board.holes.push_back(hole);
  }
  return board.holes.empty() ? SharedText() : knight::holes_text(board);
}

bool fits(const Options& options) {
  auto board = knight::board_of(options.get<BoardSource>());
  return board && knight::puzzle_of(std::move(*board), options.get<hamilton::NamedQuestion>(), "");
}

void refit(const Options& before, Options& after) {
  const BoardSource& was = before.get<BoardSource>();
  const BoardSource now = after.get<BoardSource>();
  // A grid of clues brings its own size and holes.
  if (now.clues != was.clues && now.size == was.size &&
      !knight::read_clue_grid(now.clues.view()).value_or(std::vector<Texts>()).empty()) {
    after.edit<BoardSource>().size.reset();
    after.edit<BoardSource>().holes = {};
  }
  if (now.size != was.size && now.holes == was.holes && now.clues == was.clues) {
    after.edit<BoardSource>().holes = holes_after_resizing(was, now.size.value_or(knight::Size()));
  }
  if (now.size != was.size || now.holes != was.holes) after.edit<Look>().marks.clear();
  drop_misfits(knight::settings_schema(), before, after, fits);
}

void leave_open(Options& options) {
  const bool runs = mode_in(options) == ModeName::Code;
  auto& question = options.edit<hamilton::NamedQuestion>();
  question = runs ? hamilton::NamedQuestion() : question.without_ends();
  // The reader's own board is what their program is for.
  if (runs && !has_work(knight_puzzle(), options, WorkKind::Source)) options.edit<BoardSource>() = {};
  const auto board = knight::board_of(options.get<BoardSource>());
  if (board && board->plain() && board->clues.empty() && !question.has_constraints())
    options.edit<BoardSource>().size.reset();
}

}  // namespace

const Puzzle& knight_puzzle() {
  static const Puzzle kPuzzle{
      .schema = knight::settings_schema(),
      .title = Phrase("Knight’s tour"),
      .presets = kPresets,
      .paste_example = "a1 b3 c5 …\n\n[(0,0),(1,2),…]",
      .way_back = Phrase("Back to my board"),
      .own_source = Phrase("Board: {text}"),
      .panels = "moves",
      .solving_views = "compare starts",
      .new_maker = []() -> std::unique_ptr<ModeMaker> { return std::make_unique<BoardMaker>(); },
      .refit = refit,
      .leave_open = leave_open,
  };
  return kPuzzle;
}

}  // namespace tt::figure
