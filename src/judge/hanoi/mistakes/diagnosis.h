// Judges a program that moves a tower (docs/running.md).
#pragma once

#include "judge/program/checkers.h"
#include "judge/program/verdict.h"
#include "puzzles/hanoi/interface/run.h"

namespace tt::hanoi {

struct Diagnosis {
  /// Its trace and its fault are left for the caller to move in.
  Run run;
  trace::Verdict verdict;
};

/// The question must be good.
Diagnosis diagnose(const trace::Evidence& evidence, const trace::Brief& brief, const Options& question,
                   const trace::CheckText<Check>& check_text);

}  // namespace tt::hanoi
