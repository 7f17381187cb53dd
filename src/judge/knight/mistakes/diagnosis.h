// Judges a program that looks for a tour of a board (docs/running.md).
#pragma once

#include "judge/program/checkers.h"
#include "judge/program/verdict.h"
#include "puzzles/knight/interface/run.h"

namespace tt::knight {

struct Diagnosis {
  /// Its trace and its fault are left for the caller to move in.
  Run run;
  trace::Verdict verdict;
};

/// The question must be good.
Diagnosis diagnose(const trace::Evidence& evidence, const trace::Brief& brief, const Options& question,
                   const trace::CheckText<TourCheck>& check_text, const trace::CountTours& count_tours);

}  // namespace tt::knight
