#include "figure/mode.h"

#include <algorithm>

#include "figure/puzzle.h"

namespace tt::figure {

Mode::Mode(const Recipe& recipe) : kind_(recipe.puzzle), outbox_(recipe.outbox), options_(recipe.options) {}

Mode::~Mode() = default;

CodeView Mode::code(const Count& /*step*/) const { return {.why_no_calls = tr("The calls are shown in Watch mode.")}; }

Commands Mode::take_back(const Moment& moment) const {
  if (!is(ModeName::Play) || moment.step == 0) return {};
  return {Seek{moment.step - 1}};
}

void Mode::attach(std::unique_ptr<Views> views, std::unique_ptr<Tools> tools) {
  views_ = std::move(views);
  tools_ = std::move(tools);
}

Result<void> Mode::restyle(const Options& options) {
  TT_ENSURE(read_marks(options.get<Look>().marks));
  options_ = options;
  return {};
}

Texts Mode::views_shown() const {
  if (!look().views.empty()) return look().views;
  return {std::string(keyword_at(0, kind_.schema.row<&Look::views>().values))};
}

bool Mode::shows(std::string_view view) const {
  const Texts shown = views_shown();
  return std::ranges::find(shown, view) != shown.end();
}

bool Mode::offers(std::string_view view) const {
  const bool would_solve = is_exercise(options_) && keyword_index(view, kind_.solving_views) >= 0;
  return !would_solve && keyword_index(view, row().hides) < 0;
}

Count Mode::opening() const { return progress().opening.value_or(row().replays ? length() : 0); }

bool Mode::has_player() const { return !is(ModeName::Play) && look().views != Texts{"compare"}; }

bool Mode::tells(const Count& step) const {
  if (look().verdict != VerdictShown::AtEnd) return look().verdict == VerdictShown::Always;
  const Progress now = progress();
  return now.settled && !now.growing && step >= length();
}

}  // namespace tt::figure
