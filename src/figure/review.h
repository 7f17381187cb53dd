// What Check does with any puzzle's paste.
#pragma once

#include "figure/puzzle.h"

namespace tt::figure {

/// The solver's reply about the pasted text, or why there is nothing to replay. With no text it is a blank refusal.
template <class R, class Input>
Result<std::optional<typename R::Out>> check_paste(Recipe& recipe, Input input) {
  if (recipe.options.get<Activity>().moves.blank()) return typename R::Out(std::unexpect);
  TT_TRY(auto check, recipe.ask<R>(Phrase("Checking…"), input));
  if (check && !*check && check->error().kind == Error::Kind::Limit) return Failure(check->error());
  return check;
}

/// The verdict on a paste: a report, or a refusal.
struct Review {
  Report report;
  std::optional<Refusal> refusal;
  /// Where it first left the shortest solution.
  std::optional<Blame> departure;

  /// `narration` is that of the step, and `invitation` asks for a paste.
  Words words(const Mode& mode, const Count& step, std::string narration, const std::string& invitation) const;
  Texts remarks() const;
  bool right() const { return !refusal && report.outcome == Report::Outcome::Right; }
  void add_controls(const Mode& mode, Controls& controls) const;
};

template <class Check>
Review review_of(const Reading<Check>& check) {
  return check ? Review{*check} : Review{.refusal = check.error()};
}

}  // namespace tt::figure
