#pragma once

#include "hamilton/named_question.h"
#include "judge/knight/reading/answer.h"
#include "puzzles/knight/interface/check.h"

namespace tt::knight::reading {

/// Replays an answer, and says what is wrong with it in its own notation.
Result<TourCheck> verdict_of(Answer answer, const Printout& printout, const hamilton::NamedQuestion& ends,
                             Labels labels);

}  // namespace tt::knight::reading
