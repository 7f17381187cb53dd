#include "puzzles/calls/interface/requests.h"

namespace tt::calls {
namespace {

constexpr std::string_view kViews = "tree code stack growth map";
constexpr schema::Title kViewTitles[] = {{"growth", Phrase("Growth")}, {"map", Phrase("Whole tree")}};

// clang-format off
constexpr schema::Row kRows[] = {
  {.name = "example", .member = schema::member<&ProgramText::example>, .role = schema::Role::Work,
   .help = Phrase("The program of ours that is shown, if there is no code."),
   .values = "factorial fibonacci merge-sort permutations queens", .typed_as = schema::Type::Keyword},
  schema::language_row("python javascript c cpp java haskell", schema::Sheet::None),
  schema::view_row(kViews, kViewTitles),
  schema::front_row(kViews),
};
// clang-format on

}  // namespace

const schema::Schema& settings_schema() {
  static const schema::Schema kSchema("calls", {kRows, schema::common_rows()}, options_of(Activity{ModeName::Code}));
  return kSchema;
}

}  // namespace tt::calls
