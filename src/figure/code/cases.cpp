#include "figure/code/cases.h"

#include <algorithm>

#include "figure/code/program.h"

namespace tt::figure {

using trace::CaseResult;

Result<void> Cases::load(Recipe& recipe) {
  const schema::Schema& schema = recipe.puzzle.schema;
  Cases cases;
  Exercise& exercise = cases.exercise_ = recipe.options.get<Exercise>();
  TT_TRY(auto task,
         recipe.ask<trace::ReadExercise>(Phrase("Loading…"), [&] { return std::string(exercise.text.view()); }));
  if (!task) return {};
  if (task->puzzle != schema.name()) {
    return input_error(
        tr("The exercise’s “puzzle” is {given}, but this figure is for {own}.", task->puzzle, schema.name()));
  }
  cases.task_ = std::move(*task);
  const std::size_t count = cases.task_.names.size();
  if (exercise.results.size() != count) exercise.results.clear();
  if (recipe.may_run && exercise.results.empty()) {
    const auto submission = [&] {
      return schema.encode(options_of(Exercise{exercise.text}, program_to_run(recipe.options, cases.starters())));
    };
    TT_TRY(auto results, recipe.ask<trace::MarkExercise>(Phrase("Running…"), submission));
    if (!results) return {};
    exercise.results = std::move(*results);
  }

  while (cases.result_of(cases.shown_) == CaseResult::Right && cases.shown_ + 1 < count) ++cases.shown_;
  if (exercise.shown > 0) cases.shown_ = std::min<std::size_t>(exercise.shown, count) - 1;
  TT_TRY(const Settings question, Settings::from_query(cases.task_.questions[cases.shown_]));
  schema.copy({}, recipe.options, schema::Role::Source, schema::Role::Way);
  TT_TRY(recipe.options, schema.decode({question}, recipe.options));
  recipe.options.edit<Exercise>() = cases.as_settings(false);
  recipe.cases = std::move(cases);
  return {};
}

Exercise Cases::as_settings(bool has_changed) const {
  return {exercise_.text, static_cast<int>(shown_) + 1, has_changed ? Texts() : exercise_.results};
}

std::optional<CaseResult> Cases::result_of(std::size_t index) const {
  const int known =
      index < exercise_.results.size() ? keyword_index(exercise_.results[index], trace::kCaseResultKeywords) : -1;
  return known < 0 ? std::nullopt : std::optional(static_cast<CaseResult>(known));
}

bool Cases::all_right() const { return std::ranges::count(exercise_.results, "right") == std::ssize(task_.names); }

std::string Cases::invitation() const {
  const std::string& call = task_.calls[shown_];
  if (call.empty()) return tr("Write the program, and press Run. It is tried on each case.");
  return tr("Write the function, and press Run. This case calls {call}.", call);
}

void Cases::explain(Words& words, bool has_run) const {
  const auto result = result_of(shown_);
  if (!result) return;
  const std::string score =
      tr("Cases right: {right} of {all}.", std::ranges::count(exercise_.results, "right"), task_.names.size());
  if (result == CaseResult::Longer) words.headline = {tr("The exercise asks for the shortest solution."), Tone::Bad};
  if (result == CaseResult::Loops)
    words.headline = {tr("The answer is right, but the exercise asks for recursion, and there was none."), Tone::Bad};
  const Tone tone = all_right() ? Tone::Good : words.headline.tone == Tone::Bad ? Tone::Bad : Tone::Plain;
  words.headline = {
      words.headline.text.empty() ? score : trc("sentences", "{first} {second}", score, words.headline.text), tone};
  if (!has_run) words.narration = {tr("That was the last run. Press Run to step through a case.")};
  if (words.aside.empty() && has_run) words.aside = task_.calls[shown_];
}

void Cases::add_controls(const Mode& mode, bool has_changed, Controls& controls) const {
  controls.at(Place::Cases);
  for (std::size_t index = 0; index < task_.names.size(); ++index) {
    const auto result = result_of(index);
    const std::string& name = task_.names[index];
    const auto [icon, label] = !result                       ? std::pair(Icon::Ring, tr("Case {name}", name))
                               : result == CaseResult::Right ? std::pair(Icon::Tick, tr("Case {name}: right", name))
                               : result == CaseResult::Undecided
                                   ? std::pair(Icon::More, tr("Case {name}: undecided", name))
                                   : std::pair(Icon::Cross, tr("Case {name}: wrong", name));
    if (controls.button(cat("case-", index + 1), label, {.on = index == shown_, .icon = icon, .caption = name})) {
      Exercise chosen = as_settings(has_changed);
      chosen.shown = static_cast<int>(index) + 1;
      controls.commands = {Set{options_of(chosen)}};
    }
  }
  const bool is_edited = mode.options().get<ProgramText>().code.given();
  if (is_edited && controls.at(Place::Actions).button("starter", tr("Reset"))) {
    controls.commands = {mode.set(&ProgramText::code, {})};
  }
  controls.at(Place::Actions);
}

}  // namespace tt::figure
