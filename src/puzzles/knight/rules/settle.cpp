#include "puzzles/knight/rules/settle.h"

#include "base/sentence.h"
#include "puzzles/knight/rules/construction/comb.h"
#include "puzzles/knight/rules/tour_checker.h"

namespace tt::knight {

Solution settle(const Puzzle& puzzle) {
  if (auto proof = refute(puzzle)) return {.verdict = hamilton::Verdict::Impossible, .proof = std::move(*proof)};
  // What no theorem refutes and still has no tour is tiny, and the general solver will give its reason.
  const Square one_end = puzzle.prefix.empty() ? puzzle.end.value_or(Square{}) : puzzle.prefix[0];
  if (!puzzle.board.plain() || !puzzle.constraints.empty() || !can_start(puzzle.board, one_end, puzzle.closed))
    return {};
  if (auto plan = construct(puzzle)) {
    Tour tour(std::move(*plan));
    if (is_tour(puzzle, tour)) return {.verdict = hamilton::Verdict::Found, .tour = std::move(tour)};
  }
  if (puzzle.board.fits_graph()) return {};
  return {
      .proof = {hamilton::Reason::Kind::OutOfMemory, tr("No construction fits these ends and moves, and a search can "
                                                        "hold at most {most} squares. There may still be a tour.",
                                                        kMaxGraphSquares)}};
}

}  // namespace tt::knight
