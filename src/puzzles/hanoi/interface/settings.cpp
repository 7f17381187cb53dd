#include "puzzles/hanoi/interface/settings.h"

namespace tt::hanoi {
namespace {

using schema::member;
using schema::Role;
using schema::Sheet;
using schema::Title;

constexpr std::string_view kViews = "pegs code stack tree moves graph growth";
constexpr Title kViewTitles[] = {
    {"pegs", Phrase("Pegs")}, {"moves", Phrase("Moves")}, {"graph", Phrase("Graph")}, {"growth", Phrase("Growth")}};
constexpr Title kRules[] = {
    {"classic", Phrase("Classic")}, {"cyclic", Phrase("Cyclic")}, {"adjacent", Phrase("Adjacent")}};
constexpr Title kForms[] = {{"returns", Phrase("Returns its moves")}, {"prints", Phrase("Prints its moves")}};
constexpr Title kNotations[] = {{"arrows", Phrase("Arrows")}, {"sentences", Phrase("Sentences")}};
constexpr Title kRecursions[] = {{"three-calls", Phrase("Three calls")},
                                 {"zero", Phrase("Stops at no discs")},
                                 {"one", Phrase("Stops at one disc")}};
constexpr Title kDetails[] = {{"moves", Phrase("Moves")}, {"calls", Phrase("Calls")}};

// clang-format off
constexpr schema::Row kRows[] = {
  {.name = "discs", .member = member<&Question::discs>, .role = Role::Question, .sheet = Sheet::Settings,
   .label = Phrase("Discs"), .help = Phrase("The number of discs."),
   .most = kMostDiscs, .example = "3", .in_api = true, .gives_way = true},
  {.name = "pegs", .member = member<&Question::pegs>, .role = Role::Question, .sheet = Sheet::Settings,
   .label = Phrase("Pegs"), .help = Phrase("The number of pegs."),
   .values = "3 4 5 6 7 8", .least = 3, .most = kMostPegs, .in_api = true},
  {.name = "rule", .member = member<&Question::rule>, .role = Role::Question, .sheet = Sheet::Settings,
   .label = Phrase("Rule"), .help = Phrase("Which moves are allowed, on three pegs."),
   .values = kRuleKeywords, .titles = kRules, .in_api = true, .gives_way = true},
  {.name = "names", .member = member<&Question::names>, .role = Role::Wording, .sheet = Sheet::Rare,
   .label = Phrase("Names of the pegs"), .help = Phrase("Your own names for the pegs."),
   .example = "left middle right", .in_api = true, .gives_way = true},
  {.name = "from", .member = member<&Question::from>, .role = Role::Question, .sheet = Sheet::Settings,
   .label = Phrase("From"), .help = Phrase("A peg, or one for each disc, smallest first."),
   .example = "a", .in_api = true, .gives_way = true},
  {.name = "to", .member = member<&Question::to>, .role = Role::Question, .sheet = Sheet::Settings,
   .label = Phrase("To"), .help = Phrase("A peg, or one for each disc, smallest first."),
   .example = "b", .in_api = true, .gives_way = true},
  schema::language_row(kLanguageKeywords, Sheet::Settings),
  {.name = "form", .member = member<&Style::form>, .sheet = Sheet::Settings,
   .label = Phrase("The code"), .help = Phrase("Whether the code returns its moves or prints them."),
   .values = kFormKeywords, .titles = kForms, .shows = "code"},
  {.name = "listing", .member = member<&Way::listing>, .role = Role::Way,
   .help = Phrase("Your own code in any language, which is shown and stepped but not run.")},
  {.name = "notation", .member = member<&Style::notation>, .sheet = Sheet::Settings,
   .label = Phrase("Notation"), .help = Phrase("How moves are written."),
   .values = kNotationKeywords, .titles = kNotations, .shows = "moves", .in_api = true},
  {.name = "recursion", .member = member<&Way::recursion>, .role = Role::Way, .sheet = Sheet::Rare,
   .label = Phrase("Recursion"), .help = Phrase("Which form of the classic program is followed."),
   .values = kRecursionKeywords, .titles = kRecursions, .in_api = true},
  {.name = "detail", .member = member<&Way::detail>, .role = Role::Way, .sheet = Sheet::Rare,
   .label = Phrase("Step through"), .help = Phrase("A step is a move, or any call, move or return."),
   .values = kDetailKeywords, .titles = kDetails},
  {.name = "depth", .member = member<&Way::depth>, .role = Role::Way, .sheet = Sheet::Rare,
   .label = Phrase("Follow calls to depth"), .help = Phrase("Deeper calls happen as one step."), .most = kEveryDepth},
  {.name = "moves", .member = member<&Activity::moves>, .role = Role::Work,
   .label = Phrase("Moves"), .help = Phrase("The moves already made, or the text to check."),
   .megabytes = 0, .in_api = true},
  schema::seed_row(member<&Question::seed>),
  schema::view_row(kViews, kViewTitles),
  schema::front_row(kViews),
};
// clang-format on

}  // namespace

const schema::Schema& settings_schema() {
  static const schema::Schema kSchema("hanoi", {kRows, schema::mode_rows(), schema::common_rows()});
  return kSchema;
}

Result<Solution> solution_of(const Options& options) {
  TT_TRY(Puzzle puzzle, puzzle_of(options.get<Question>()));
  const Program classic = options.get<Way>().recursion.value_or(Program::ThreeCalls);
  return solution_of(std::move(puzzle), options.get<Activity>().moves.view(), classic);
}

Result<Puzzle> read_puzzle(const Settings& settings) {
  TT_TRY(const Options options, settings_schema().decode(settings_schema().known(settings)));
  return puzzle_of(options.get<Question>());
}

Result<Solution> read_solution(const Settings& settings) {
  TT_TRY(const Options options, settings_schema().decode(settings_schema().known(settings)));
  return solution_of(options);
}

}  // namespace tt::hanoi
