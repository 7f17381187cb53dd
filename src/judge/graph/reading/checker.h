// Checks what a learner's program printed. This guesses, so it belongs to the solver.
#pragma once

#include "graph/document.h"
#include "puzzles/graph/interface/check.h"

namespace tt::hamilton {

/// Replays `moves`: names between spaces, commas or arrows, or as a Python or JSON list, with other lines around
/// them. `start`, `end` and `closed` are held against it if they are given.
Reading<WalkCheck> check_walk(Settings settings, const graph::Document& document);

/// Gives a check that `claims_none` its outcome, once the question has been solved.
void settle_claim(const Question& question, Verdict verdict, WalkCheck& check);

/// The settings, with `moves` in the form that `read_question` reads.
Result<Settings> with_plain_moves(Settings settings, const graph::Document& document);

}  // namespace tt::hamilton
