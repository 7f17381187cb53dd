// The puzzle that a program was solving: as the settings give it, and as its output shows where they do not.
#pragma once

#include "judge/hanoi/reading/transcript.h"
#include "puzzles/hanoi/interface/check.h"
#include "puzzles/hanoi/rules/puzzle.h"

namespace tt::hanoi::reading {

Result<Known> known_from(Question question);

/// Fills in the check's puzzle and what it assumed. It may put the transcript's pegs in an order that fits better.
Result<void> work_out_task(Question question, bool crashed, Transcript& transcript, Check& check);

}  // namespace tt::hanoi::reading
