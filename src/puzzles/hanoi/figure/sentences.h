// What the modes of a tower say.
#pragma once

#include "figure/spot.h"
#include "puzzles/hanoi/rules/solution.h"
#include "puzzles/hanoi/rules/trace.h"

namespace tt::figure {

/// Why a move is made.
struct Purpose {
  enum class Kind { Unsaid, Clearing, OnItsWay, Final, ToStay };
  Kind kind = Kind::Unsaid;
  /// The disc that it frees, or the peg that it is bound for.
  std::string object;
};

Purpose purpose_of(const hanoi::Puzzle& puzzle, const hanoi::Trace& trace, const hanoi::CallStack& calls);
Purpose purpose_of(const hanoi::Solution& solution, const Count& number);
/// Ends a clause about a move, as a sentence.
std::string with_purpose(const std::string& clause, const Purpose& purpose);

/// "from a to b". Either may be hanoi::kSpread.
std::string journey(const hanoi::Puzzle& puzzle, hanoi::Peg from, hanoi::Peg to);
/// "Disc 1 goes from a to b", where the disc is called `number`.
std::string move_clause(const hanoi::Puzzle& puzzle, hanoi::Move move, int number);
std::string task_sentence(const hanoi::Puzzle& puzzle);
/// `count` is what the code calls the number of discs.
std::string call_sentence(const hanoi::Puzzle& puzzle, const hanoi::Trace& trace, const hanoi::CallStack& calls,
                          std::string_view count);
std::string peg_sentence(const hanoi::Puzzle& puzzle, const hanoi::Position& position, hanoi::Peg peg);
std::string position_sentences(const hanoi::Puzzle& puzzle, const hanoi::Position& position);
/// Ends a clause about a number of moves by saying whether there could be fewer.
std::string with_ranking(const std::string& clause, hanoi::Optimality optimality);

}  // namespace tt::figure
