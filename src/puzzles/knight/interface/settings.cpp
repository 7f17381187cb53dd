#include "puzzles/knight/interface/settings.h"

namespace tt::knight {
namespace {

using schema::member;
using schema::Role;
using schema::Sheet;
using schema::Title;

constexpr std::string_view kViews = "board surface graph moves starts compare code stack tree";
constexpr Title kViewTitles[] = {{"board", Phrase("Board")},   {"surface", Phrase("Surface")},
                                 {"graph", Phrase("Graph")},   {"moves", Phrase("Moves")},
                                 {"starts", Phrase("Starts")}, {"compare", Phrase("Compare")}};
constexpr Title kSurfaces[] = {{"plane", Phrase("Flat")},
                               {"cylinder", Phrase("Cylinder")},
                               {"torus", Phrase("Torus")},
                               {"mobius", Phrase("Möbius strip")},
                               {"klein", Phrase("Klein bottle")}};
constexpr Title kLabels[] = {
    {"algebraic", Phrase("As in chess")}, {"rowcol", Phrase("Row and column")}, {"index", Phrase("Numbered")}};
constexpr Title kNotations[] = {
    {"algebraic", Phrase("As in chess")}, {"pairs", Phrase("Pairs")}, {"grid", Phrase("Grid")}};

// clang-format off
constexpr schema::Row kRows[] = {
  {.name = "board", .member = member<&BoardSource::size>, .role = Role::Source, .sheet = Sheet::Settings,
   .label = Phrase("Board"), .help = Phrase("The width and the height, or one number for a square."),
   .example = "8x8", .in_api = true},
  {.name = "surface", .member = member<&BoardSource::surface>, .role = Role::Source, .sheet = Sheet::Settings,
   .label = Phrase("Surface"), .help = Phrase("How the edges of the board are joined."),
   .values = kSurfaceKeywords, .titles = kSurfaces, .in_api = true},
  {.name = "piece", .member = member<&BoardSource::piece>, .role = Role::Source, .sheet = Sheet::Settings,
   .label = Phrase("Piece"), .help = Phrase("A piece by its name, or a leap such as 2,5."),
   .values = kPieceKeywords, .example = "knight", .in_api = true},
  {.name = "holes", .member = member<&BoardSource::holes>, .role = Role::Source, .sheet = Sheet::Rare,
   .label = Phrase("Holes"), .help = Phrase("Squares to leave out, as a list or as rows of # and dots."),
   .example = "d4 e5", .megabytes = 16, .in_api = true, .holds_source = true},
  {.name = "clues", .member = member<&BoardSource::clues>, .role = Role::Source, .sheet = Sheet::Settings,
   .label = Phrase("Clues"), .help = Phrase("Places in the tour, from 1: a list such as a1=1 c3=17, or a grid."),
   .example = "a1=1 c3=17", .typed_as = schema::Type::Data, .in_api = true, .gives_way = true, .holds_source = true},
  {.name = "order", .member = member<&BoardSource::order>, .role = Role::Source, .sheet = Sheet::Rare,
   .label = Phrase("Order of moves"), .help = Phrase("The order in which a watched search tries leaps."),
   .example = "2,1 2,-1 1,2 …", .typed_as = schema::Type::List, .in_api = true, .gives_way = true, .spares_moves = true},
  {.name = "labels", .member = member<&Style::labels>, .role = Role::Wording, .sheet = Sheet::Rare,
   .label = Phrase("Labels"), .help = Phrase("How squares are named."),
   .values = kLabelsKeywords, .titles = kLabels, .in_api = true},
  {.name = "notation", .member = member<&Style::notation>, .sheet = Sheet::Share,
   .label = Phrase("Notation"), .help = Phrase("How moves are written."),
   .values = kNotationKeywords, .titles = kNotations, .in_api = true},
  tours::layout_row("auto board"),
  {.name = "construction", .member = member<&tours::Pin::construction>, .role = Role::Pin,
   .help = Phrase("Keeps a constructed tour the same in later releases."),
   .least = 1, .most = kConstructionVersion, .in_api = true},
  schema::view_row(kViews, kViewTitles),
  schema::front_row(kViews),
};

constexpr schema::Row kWishRows[] = {
  {.name = "kind", .member = member<&Wish::kind>, .values = "clues through"},
  {.name = "seed", .member = member<&Wish::seed>},
};
// clang-format on

}  // namespace

const schema::Schema& settings_schema() {
  static const schema::Schema kSchema("knight", {kRows, tours::rows(), schema::mode_rows(), schema::common_rows()});
  return kSchema;
}

schema::Table wish_rows() { return kWishRows; }

Result<Puzzle> puzzle_of(const Options& options) {
  TT_TRY(Board board, board_of(options.get<BoardSource>()));
  TT_TRY(Puzzle puzzle,
         puzzle_of(std::move(board), options.get<hamilton::NamedQuestion>(), options.get<Activity>().moves.view()));
  puzzle.method = options.get<hamilton::Way>().method;
  puzzle.tour = options.get<hamilton::Way>().tour;
  puzzle.longest = options.get<hamilton::Way>().longest;
  puzzle.labels = options.get<Style>().labels.value_or(Labels::Algebraic);
  return puzzle;
}

Result<Board> read_board(const Settings& settings) {
  TT_TRY(const Options options, settings_schema().decode(settings_schema().known(settings)));
  return board_of(options.get<BoardSource>());
}

Result<Puzzle> read_puzzle(const Settings& settings) {
  TT_TRY(const Options options, settings_schema().decode(settings_schema().known(settings)));
  return puzzle_of(options);
}

}  // namespace tt::knight
