// Judges a program that searches a graph (docs/running.md).
#pragma once

#include "graph/document.h"
#include "judge/program/checkers.h"
#include "judge/program/verdict.h"
#include "puzzles/graph/interface/check.h"

namespace tt::hamilton {

struct Diagnosis {
  WalkCheck check;
  trace::Verdict verdict;
};

/// The question must be good.
Diagnosis diagnose(const trace::Evidence& evidence, const trace::Brief& brief, const graph::Document& document,
                   const Options& question, const trace::CheckText<WalkCheck>& check_text,
                   const trace::CountTours& count_tours);

}  // namespace tt::hamilton
