#include "figure/puzzle.h"

#include <algorithm>

namespace tt::figure {

Settings Recipe::question() const {
  const auto asks = [](const schema::Row& row) {
    const bool is_question = row.role <= schema::Role::Question || row.role == schema::Role::Wording;
    const bool is_graph = row.sheet == schema::Sheet::Source || row.replaces_source;
    const bool is_paste =
        row.member == schema::member<&Activity::moves> || row.member == schema::member<&Pick::reading>;
    return (is_question && !is_graph) || is_paste;
  };
  return puzzle.schema.only(asks).encode(options);
}

std::int64_t Recipe::bytes_received() const {
  std::int64_t bytes = 0;
  for (const auto& errand : errands_) {
    if (errand->reply && *errand->reply) bytes += std::ssize(**errand->reply);
  }
  return bytes;
}

std::shared_ptr<const ErrandState> Recipe::posted(RequestName kind) const {
  const auto found = std::ranges::find(errands_, kind, &ErrandState::kind);
  return found != errands_.end() ? *found : nullptr;
}

Options Puzzle::options_of(const Preset& preset) const { return *schema.decode(*Settings::from_query(preset.query)); }

std::string Puzzle::view_title(std::string_view view) const {
  constexpr schema::Title kShared[] = {{"code", Phrase("Code")},    {"stack", Phrase("Stack")},
                                       {"tree", Phrase("Tree")},    {"output", Phrase("Output")},
                                       {"paste", Phrase("Output")}, {"editor", Phrase("Program")}};
  const auto* found = std::ranges::find(kShared, view, &schema::Title::keyword);
  return found != std::end(kShared) ? found->phrase.text() : schema.row<&Look::views>().title_of(view);
}

}  // namespace tt::figure
