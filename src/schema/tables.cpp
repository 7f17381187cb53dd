// Every setting, as one row: name, type, role, sheet, label, help; then its values, what it unsettles, an example and
// the view that it is about.
#include "graph/document.h"
#include "hamilton/problem.h"
#include "puzzles/hanoi/rules/listing.h"
#include "puzzles/hanoi/rules/notation.h"
#include "puzzles/hanoi/rules/trace.h"
#include "puzzles/knight/rules/notation.h"
#include "puzzles/knight/rules/puzzle.h"
#include "schema/schema.h"

namespace tt::schema {
namespace {

using enum Type;
using enum Role;

constexpr Sheet kHidden = Sheet::None;
constexpr Sheet kMain = Sheet::Settings;
constexpr Sheet kRare = Sheet::Rare;
constexpr Sheet kSource = Sheet::Source;
constexpr Sheet kShare = Sheet::Share;
constexpr int kMostWhole = 1'000'000'000;

constexpr Row view_row(std::string_view views) {
  return {"view", Keywords, Look, kHidden, Phrase("Views"), Phrase("The views that are shown."), views};
}

// clang-format off
constexpr Row kHanoi[] = {
  {"discs", Integer, Question, kMain, Phrase("Discs"), Phrase("The number of discs."),
   "", "moves from to mark range", "3", "", 0, hanoi::kMostDiscs},
  {"pegs", Integer, Question, kMain, Phrase("Pegs"), Phrase("The number of pegs."),
   "3 4 5 6 7 8", "moves from to rule names mark", "", "", 3, hanoi::kMostPegs},
  {"rule", Keyword, Question, kMain, Phrase("Rule"), Phrase("Which moves are allowed, on three pegs."),
   hanoi::kRuleKeywords, "moves"},
  {"from", Line, Question, kMain, Phrase("From"), Phrase("A peg, or one for each disc, smallest first."),
   "", "moves discs", "a"},
  {"to", Line, Question, kMain, Phrase("To"), Phrase("A peg, or one for each disc, smallest first."),
   "", "moves discs", "b"},
  {"language", Keyword, Look, kMain, Phrase("Language"), Phrase("The programming language of the code."),
   hanoi::kLanguageKeywords, "", "", "code"},
  {"form", Keyword, Look, kMain, Phrase("The code"), Phrase("Whether the code returns its moves or prints them."),
   hanoi::kFormKeywords, "", "", "code"},
  {"listing", Text, Way, kHidden, {}, Phrase("Your own code in any language, which is shown and stepped but not run.")},
  {"notation", Keyword, Look, kMain, Phrase("Notation"), Phrase("How moves are written."),
   hanoi::kNotationKeywords, "", "", "moves"},
  {"recursion", Keyword, Way, kRare, Phrase("Recursion"), Phrase("Which form of the classic program is followed."),
   hanoi::kRecursionKeywords},
  {"detail", Keyword, Way, kRare, Phrase("Step through"), Phrase("A step is a move, or any call, move or return."),
   hanoi::kDetailKeywords, "range"},
  {"depth", Integer, Way, kRare, Phrase("Follow calls to depth"), Phrase("Deeper calls happen as one step."),
   "", "", "", "", 0, hanoi::kEveryDepth},
  {"names", List, Wording, kRare, Phrase("Names of the pegs"), Phrase("Your own names for the pegs."),
   "", "moves mark", "left middle right"},
  {"moves", Text, Work, kHidden, Phrase("Moves"), Phrase("The moves already made, or the text to check.")},
  view_row("pegs code stack tree moves graph growth"),
};

constexpr Row kKnight[] = {
  {"board", Line, Source, kMain, Phrase("Board"), Phrase("The width and the height, or one number for a square."),
   "", "moves tour holes start end mark", "8x8"},
  {"surface", Keyword, Source, kMain, Phrase("Surface"), Phrase("How the edges of the board are joined."),
   knight::kSurfaceKeywords, "moves tour"},
  {"piece", Line, Source, kMain, Phrase("Piece"), Phrase("A piece by its name, or a leap such as 2,5."),
   knight::kPieceKeywords, "moves tour order", "knight"},
  {"holes", Text, Source, kRare, Phrase("Holes"), Phrase("Squares to leave out, as a list or as rows of # and dots."),
   "", "moves tour start end mark", "d4 e5"},
  {"order", List, Source, kRare, Phrase("Order of moves"), Phrase("The order in which a watched search tries leaps."),
   "", "tour", "2,1 2,-1 1,2 …"},
  {"labels", Keyword, Wording, kRare, Phrase("Labels"), Phrase("How squares are named."), knight::kLabelsKeywords},
  {"notation", Keyword, Look, kShare, Phrase("Notation"), Phrase("How moves are written."), knight::kNotationKeywords},
  {"layout", Keyword, Look, kHidden, Phrase("Layout"), Phrase("Where the graph has its vertices."),
   "auto board", "", "", "graph"},
  {"construction", Integer, Work, kHidden, {}, Phrase("Keeps a constructed tour the same in later releases."),
   "", "", "", "", 1, knight::kConstructionVersion},
  view_row("board surface graph moves starts compare code stack tree"),
};

constexpr Row kGraph[] = {
  {"graph", Data, Source, kSource, Phrase("Paste a graph"), Phrase("A graph, in any format that is read."),
   "", "src preset format directed index moves tour start end mark", "a b\nb c\nc a"},
  {"src", Line, Source, kHidden, {}, Phrase("The address of a graph file.")},
  {"format", Keyword, Source, kSource, Phrase("Format"), Phrase("The format of the graph, if it is not clear."),
   graph::kFormatKeywords, "moves tour mark"},
  {"directed", OptionalFlag, Source, kSource, Phrase("Directed"), Phrase("Whether edges go one way only."),
   "", "moves tour"},
  {"index", Integer, Source, kSource, Phrase("Which graph of the file"), Phrase("For a file of several graphs."),
   "", "moves tour start end mark", "1", "", 1, kMostWhole},
  {"preset", Line, Source, kSource, Phrase("Or a built-in graph"), Phrase("A built-in graph."),
   "dodecahedron petersen herschel tutte hypercube-5 grid-6x6 directed",
   "graph src format directed index moves tour start end mark", "petersen"},
  {"layout", Keyword, Look, kHidden, Phrase("Layout"), Phrase("Where the graph has its vertices."),
   "auto circle", "", "", "graph"},
  {"example", Keyword, Work, kHidden, {}, Phrase("The problem whose program is shown in Code mode, if there is no code."),
   "graph square-sum gray-code word-chain knight-3d hanoi-positions"},
  view_row("graph moves compare reduction code stack tree"),
};

constexpr Row kTours[] = {
  {"start", Line, Question, kMain, Phrase("Start"), Phrase("Where the tour starts. Anywhere, if it is left empty."),
   "", "moves tour"},
  {"end", Line, Question, kMain, Phrase("End"), Phrase("Where the tour ends. Anywhere, if it is left empty."),
   "", "moves tour"},
  {"method", Keyword, Way, kMain, Phrase("Method"), Phrase("The best method, or a search to watch."),
   hamilton::kMethodKeywords, "tour"},
  {"closed", Flag, Question, kMain, Phrase("Closed"), Phrase("The tour must end one move from its start."),
   "", "tour"},
  {"tour", Integer, Work, kRare, Phrase("Which tour"), Phrase("Which of all the tours, from 1."),
   "", "", "", "", 1, kMostWhole},
  {"moves", Data, Work, kRare, Phrase("First moves"), Phrase("The moves already made, or the text to check."),
   "", "tour"},
  {"language", Keyword, Look, kRare, Phrase("Language"), Phrase("The programming language of the code."),
   "python javascript cpp java haskell", "", "", "code"},
  {"counts", Flag, Look, kHidden, Phrase("Onward counts"), Phrase("Shows how many moves lead on from each choice.")},
};

constexpr Row kCommon[] = {
  // Its keywords are those of figure/modes.cpp.
  {"mode", Keyword, Way, kHidden, Phrase("Mode"), Phrase("What the reader does.")},
  {"seed", Line, Question, kRare, Phrase("Seed"), Phrase("A whole number that gives another tour, or a random start."),
   "", "moves"},
  {"code", Text, Moment, kHidden, {}, Phrase("The program in Code mode. It runs only when the reader presses Run.")},
  {"input", Text, Work, kRare, Phrase("Input of the program"), Phrase("By default, the number of discs or the board’s side.")},
  {"step", Step, Moment, kRare, Phrase("Go to step"), Phrase("The moment that is shown, from 0, or end."),
   "", "", "end"},
  {"speed", Decimal, Look, kRare, Phrase("Steps a second"), Phrase("How fast it plays."), "", "", "2"},
  {"range", Line, Moment, kRare, Phrase("Range of steps"), Phrase("The steps that are played."), "", "", "3-7"},
  {"autoplay", Flag, Moment, kHidden, {}, Phrase("Starts playing at once.")},
  {"loop", Flag, Look, kRare, Phrase("Loop"), Phrase("Plays again from the start.")},
  {"controls", Keyword, Look, kHidden, {}, Phrase("Which controls are shown."), "full player none"},
  {"assist", Keyword, Look, kRare, Phrase("Help in play"), Phrase("How much help a player gets."), "hints legal none"},
  {"verdict", Keyword, Look, kRare, Phrase("Verdict"), Phrase("When the answer is given away."), "show end hide"},
  {"mark", List, Look, kRare, Phrase("Mark"), Phrase("Things to point out.")},
  {"caption", Line, Look, kRare, Phrase("Caption"), Phrase("Your own words in place of the narration.")},
  {"captions", Data, Look, kHidden, {}, Phrase("Your own words for some steps, as a JSON object.")},
  {"readonly", Flag, Look, kHidden, {}, Phrase("Leaves out the paste box or the editor, for an illustration.")},
  {"front", Line, Look, kHidden, {}, Phrase("The view that is in front where views share their room as tabs.")},
  {"theme", Keyword, Look, kRare, Phrase("Theme"), Phrase("Light or dark colours."), "auto light dark"},
  {"lang", Line, Look, kHidden, {}, Phrase("The language, such as es. By default that of the page.")},
  {"catalogue", Line, Look, kHidden, {}, Phrase("The address of a PO file with translations of your own.")},
  {"sentences", Data, Look, kHidden, {}, Phrase("A JSON object from English sentences to your own wording.")},
  {"sync", Line, Look, kHidden, {}, Phrase("The id of another figure, whose step this one follows.")},
  {"pin", Line, Work, kHidden, {}, Phrase("Keeps a tour that was found the same in later releases.")},
};
// clang-format on

Schema schema_of(std::string_view name, std::initializer_list<std::span<const Row>> tables) {
  Schema schema{name};
  for (const auto table : tables) {
    for (const Row& row : table) schema.rows.push_back(&row);
  }
  return schema;
}

}  // namespace

const Schema& hanoi() {
  static const Schema kSchema = schema_of("hanoi", {kHanoi, kCommon});
  return kSchema;
}

const Schema& knight() {
  static const Schema kSchema = schema_of("knight", {kKnight, kTours, kCommon});
  return kSchema;
}

const Schema& graph() {
  static const Schema kSchema = schema_of("graph", {kGraph, kTours, kCommon});
  return kSchema;
}

}  // namespace tt::schema
