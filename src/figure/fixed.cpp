#include "figure/fixed.h"

#include "figure/puzzle.h"

namespace tt::figure {

std::string what_is_fixed(const Mode& mode) {
  constexpr std::size_t kLongestValueShown = 24;
  Texts fixed;
  for (const schema::Row* row : mode.kind().schema.rows()) {
    const bool is_task = row->role <= schema::Role::Question && row->sheet != schema::Sheet::None;
    const SharedText value = is_task ? row->member->write(*row, mode.options()) : SharedText();
    if (!value.given()) continue;
    const bool has_value = row->type() != schema::Type::Flag && value.view().size() <= kLongestValueShown;
    const std::string shown = row->titles.empty() ? std::string(value.view()) : row->title_of(value.view());
    fixed.push_back(has_value ? tr("{setting}: {value}", row->label.text(), shown) : row->label.text());
  }
  return fixed.empty() ? "" : tr("The task is fixed. {settings}", join(fixed, " · "));
}

}  // namespace tt::figure
