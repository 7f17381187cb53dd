// The requests that check what a program printed: for the API as JSON, and for a figure packed.
#pragma once

#include "base/json.h"
#include "base/reading.h"
#include "graph/document.h"
#include "judge/program/judgement.h"
#include "puzzles/graph/interface/check.h"
#include "puzzles/hanoi/interface/check.h"
#include "puzzles/knight/interface/check.h"
#include "solver/job.h"

namespace tt::solver {

enum class Asker { Api, Figure };

Started check_tower(Settings options, Asker asker);
Started check_board(Settings options, Asker asker, const Clock& clock);
Started check_walk(Settings options, const graph::Document& document, Asker asker, const Clock& clock);
/// Of a graph if the options give one, else of a board.
Started check_tour(Settings options, const Clock& clock);

/// The members of the API's result.
void write_check(JsonWriter& json, const hanoi::Check& check, Judgement judgement);
void write_check(JsonWriter& json, const knight::TourCheck& check, Judgement judgement);
void write_check(JsonWriter& json, const hamilton::WalkCheck& check, Judgement judgement);

}  // namespace tt::solver
