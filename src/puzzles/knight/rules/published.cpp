#include "puzzles/knight/rules/published.h"

#include <algorithm>

#include "base/sentence.h"

namespace tt::knight {
namespace {

struct Entry {
  int short_side;
  int long_side;
  bool closed;
  const char* digits;
  const char* source;
  /// The source counts a path and its reverse as one.
  bool doubled = false;
};

constexpr Entry kEntries[] = {
    {7, 8, true, "34524432316", "OEIS A193054"},
    {7, 10, true, "1250063279938854", "OEIS A193054"},
    {7, 12, true, "38350427205194670084", "OEIS A193054"},
    {8, 8, true, "13267364410532", "OEIS A001230"},
    {8, 9, true, "7112881119092574", "OEIS A193055"},
    {8, 10, true, "4235482818156697040", "OEIS A193055"},
    {6, 8, false, "49929787608", "OEIS A306281", true},
    {6, 9, false, "3541262412844", "OEIS A306281", true},
    {6, 10, false, "287655314640896", "OEIS A306281", true},
    {6, 11, false, "21336030984274036", "OEIS A306281", true},
    {7, 7, false, "165575218320", "OEIS A165134"},
    {8, 8, false, "19591828170979904", "OEIS A165134"},
};

}  // namespace

std::optional<PublishedCount> published_count(const Puzzle& puzzle) {
  // Entering a cycle at a given square, or leaving it at one, does not change how many there are.
  const std::size_t fixed_squares = puzzle.prefix.size() + (puzzle.end ? 1 : 0);
  if (!puzzle.board.plain() || !puzzle.constraints.empty() || fixed_squares > (puzzle.closed ? 1 : 0))
    return std::nullopt;
  const auto [short_side, long_side] = std::minmax(puzzle.board.width, puzzle.board.height);
  for (const Entry& entry : kEntries) {
    if (entry.short_side == short_side && entry.long_side == long_side && entry.closed == puzzle.closed) {
      return PublishedCount{
          entry.digits, entry.doubled ? tr("{source}, doubled for the two directions", entry.source) : entry.source};
    }
  }
  return std::nullopt;
}

std::string published_total(Puzzle puzzle) {
  puzzle.prefix.clear();
  puzzle.end.reset();
  const std::optional<PublishedCount> count = published_count(puzzle);
  if (!count) return {};
  const std::string number = grouped(std::string_view(count->digits));
  return puzzle.closed
             ? tr("The published count of all closed tours of this board is {number}, quoted from {source}.", number,
                  count->source)
             : tr("The published count of the tours of this board from all starts is {number}, quoted from {source}.",
                  number, count->source);
}

}  // namespace tt::knight
