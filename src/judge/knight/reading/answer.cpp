#include "judge/knight/reading/answer.h"

#include <algorithm>

#include "puzzles/knight/rules/square_steps.h"

namespace tt::knight::reading {
namespace {

bool is_on(const Board& board, const Visit& visit) {
  return visit.fault == Visit::Fault::None && board.has(visit.square);
}

}  // namespace

int Answer::count_leaps() const {
  int leaps = 0;
  for (std::size_t step = 1; step < visits.size(); ++step) {
    const Visit& from = visits[step - 1];
    leaps += is_on(board, from) && is_on(board, visits[step]) && board.leap_between(from.square, visits[step].square)
                 ? 1
                 : 0;
  }
  return leaps;
}

bool Answer::is_coherent() const {
  const int leaps = count_leaps();
  return log || (3 * (leaps + 1) >= 2 * std::ssize(visits) && (leaps > 0 || visits.size() == 1));
}

int Answer::count_legal(std::optional<Square> start) const {
  SquareSteps visited(visits.size());
  int step = 0;
  for (const Visit& visit : visits) {
    if (!is_on(board, visit)) break;
    const bool closes = step == board.square_count() && step > 2 && visit.square == visits[0].square;
    if (visited.step_at(visit.square) >= 0 && !closes) break;
    if (step == 0 ? start && visit.square != start : !board.leap_between(visits[step - 1].square, visit.square)) break;
    if (!closes) visited.add(visit.square, step);
    ++step;
  }
  return step;
}

Result<Question> Question::from(const BoardSource& source, std::optional<Square> start, Labels labels) {
  Question question;
  question.start = start;
  question.labels = labels;
  question.source_ = source;
  question.is_size_given_ =
      source.size || !source.clues.blank() || source.holes.view().find_first_of("#.") != std::string::npos;
  BoardSource for_now = source;
  if (!question.is_size_given_) {
    TT_TRY(const Texts holes, read_pair_list("holes", source.holes.trimmed()));
    Size& least = question.least_size_;
    for (const std::string& hole : holes) {
      const Square square = parse_square(hole).value_or(Square{});
      least = {std::max(least.width, square.x + 1), std::max(least.height, square.y + 1)};
    }
    for_now.holes = {};
  }
  TT_TRY(question.board_, board_of(for_now));
  return question;
}

Result<Board> Question::board_for(Size size, std::span<const Square> holes) const {
  const bool adds_holes = !holes.empty() && source_.holes.blank();
  if (is_size_given_ && !adds_holes && size == Size{board_.width, board_.height}) return board_;
  BoardSource source = source_;
  source.size =
      Size{std::clamp(size.width, least_size_.width, kMaxSide), std::clamp(size.height, least_size_.height, kMaxSide)};
  // A grid of the wrong size is still read, in order to say so.
  if (is_size_given_ && size != Size{board_.width, board_.height}) source.clues = {};
  if (is_size_given_) source.holes = {};
  if (adds_holes) source.holes = squares_text(holes);
  return board_of(source);
}

}  // namespace tt::knight::reading
