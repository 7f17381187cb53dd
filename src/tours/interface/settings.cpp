#include "tours/interface/settings.h"

namespace tt::tours {
namespace {

using hamilton::NamedQuestion;
using schema::member;
using schema::Role;
using schema::Sheet;

constexpr schema::Title kMethods[] = {{"auto", Phrase("Automatic")},
                                      {"warnsdorff", Phrase("Warnsdorff’s rule")},
                                      {"greedy", Phrase("Greedy rule")},
                                      {"backtrack", Phrase("Plain backtracking")}};

// clang-format off
constexpr schema::Row kRows[] = {
  {.name = "start", .member = member<&NamedQuestion::start>, .role = Role::Question, .sheet = Sheet::Settings,
   .label = Phrase("Start"), .help = Phrase("Where the tour starts. Anywhere, if it is left empty."),
   .in_api = true, .gives_way = true},
  {.name = "end", .member = member<&NamedQuestion::end>, .role = Role::Question, .sheet = Sheet::Settings,
   .label = Phrase("End"), .help = Phrase("Where the tour ends. Anywhere, if it is left empty."),
   .in_api = true, .gives_way = true},
  {.name = "method", .member = member<&hamilton::Way::method>, .role = Role::Way, .sheet = Sheet::Settings,
   .label = Phrase("Method"), .help = Phrase("The best method, or a search to watch."),
   .values = hamilton::kMethodKeywords, .titles = kMethods, .in_api = true},
  {.name = "closed", .member = member<&NamedQuestion::closed>, .role = Role::Question, .sheet = Sheet::Settings,
   .label = Phrase("Closed"), .help = Phrase("The tour must end one move from its start."),
   .in_api = true, .spares_moves = true},
  {.name = "through", .member = member<&NamedQuestion::through>, .role = Role::Question, .sheet = Sheet::Rare,
   .label = Phrase("Through"), .help = Phrase("Squares or vertices that must be visited in this order."),
   .most = hamilton::kMostNumberedVertices, .in_api = true, .gives_way = true},
  {.name = "use", .member = member<&NamedQuestion::use>, .role = Role::Question, .sheet = Sheet::Rare,
   .label = Phrase("Steps to use"), .help = Phrase("Moves or edges that the tour must use, such as a1-b3."),
   .most = 100'000, .in_api = true, .gives_way = true},
  {.name = "avoid", .member = member<&NamedQuestion::avoid>, .role = Role::Question, .sheet = Sheet::Rare,
   .label = Phrase("Steps to avoid"), .help = Phrase("Moves or edges that the tour must not use, such as a1-b3."),
   .most = 100'000, .in_api = true, .gives_way = true},
  {.name = "longest", .member = member<&hamilton::Way::longest>, .role = Role::Way, .sheet = Sheet::Rare,
   .label = Phrase("Longest"), .help = Phrase("Finds the longest path, or with closed the longest cycle."),
   .offered_in = [](ModeName mode) { return mode == ModeName::Watch; }, .in_api = true},
  {.name = "tour", .member = member<&hamilton::Way::tour>, .role = Role::Choice, .sheet = Sheet::Rare,
   .label = Phrase("Which tour"), .help = Phrase("Which of all the tours, from 1."),
   .least = 1, .most = schema::kMostWhole, .in_api = true},
  {.name = "moves", .member = member<&Activity::moves>, .role = Role::Work, .sheet = Sheet::Rare,
   .label = Phrase("First moves"), .help = Phrase("The moves already made, or the text to check."),
   .typed_as = schema::Type::Data, .megabytes = 0,
   .offered_in = [](ModeName mode) { return mode != ModeName::Check && mode != ModeName::Code; }, .in_api = true},
  schema::language_row("python javascript cpp java haskell c", Sheet::Rare),
  {.name = "counts", .member = member<&Style::counts>,
   .label = Phrase("Onward counts"), .help = Phrase("Shows how many moves lead on from each choice.")},
  schema::seed_row(member<&NamedQuestion::seed>),
  {.name = "pin", .member = member<&Pin::tour>, .role = Role::Pin,
   .help = Phrase("Keeps a tour that was found the same in later releases."),
   .typed_as = schema::Type::Line, .megabytes = 16},
};
// clang-format on

}  // namespace

schema::Table rows() { return kRows; }

std::string method_title(hamilton::Method method) { return kMethods[static_cast<int>(method)].phrase.text(); }

}  // namespace tt::tours
