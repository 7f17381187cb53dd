#include "judge/knight/reading/verdict.h"

#include <algorithm>

#include "hamilton/constraints.h"
#include "paste/output.h"
#include "puzzles/knight/rules/model.h"
#include "puzzles/knight/rules/puzzle.h"
#include "puzzles/knight/rules/square_steps.h"

namespace tt::knight::reading {
namespace {

using paste::followed_by;

constexpr std::size_t kMissedNamed = 5;

class Verdict {
 public:
  Verdict(const Answer& answer, const Printout& printout)
      : printout_(printout), answer_(answer), board_(answer.board) {}

  Result<TourCheck> run(const hamilton::NamedQuestion& ends) {
    if (!trim(ends.start).empty()) {
      TT_TRY(start_, read_square(board_, "start", trim(ends.start)));
    }
    int legal_visits = answer_.count_legal(start_);
    TT_TRY(const auto breach, breach_of(ends, legal_visits));
    if (breach) legal_visits = breach->step;
    breach_ = breach ? breach->text : "";
    check_.board = board_;
    check_.reading = answer_.notation.label();
    check_.labels = answer_.notation.nearest_labels();
    check_.first_number = answer_.is_grid() ? answer_.notation.origin : 1;
    const auto legal = std::min<std::int64_t>(legal_visits, board_.square_count());
    for (int step = 0; step < legal; ++step) check_.squares.push_back(answer_.visits[step].square);
    list_steps();
    if (legal_visits < std::ssize(answer_.visits)) blame(legal_visits);
    check_.complete = check_.legal() && legal > 0 && legal == board_.square_count();
    check_.closed = check_.complete && legal > 2 && board_.leap_between(check_.squares.back(), check_.squares[0]);
    TT_ENSURE(hold_to_ends(ends));
    if (!check_.complete) list_missed();
    using enum Report::Outcome;
    check_.outcome = check_.fault ? Wrong : check_.complete ? Right : Unfinished;
    check_.summary = summary();
    return std::move(check_);
  }

 private:
  int line_of(const Visit& visit) const { return printout_.number_at(visit.begin); }
  std::string name(Square square) const { return answer_.notation.name(board_, square); }
  /// A grid calls its squares by their numbers.
  std::string name_at(int step) const {
    return answer_.is_grid() ? cat(answer_.notation.origin + step) : name(answer_.visits[step].square);
  }

  Result<std::optional<hamilton::Breach>> breach_of(const hamilton::NamedQuestion& ends, int legal_visits) const {
    hamilton::Question question{.closed = ends.closed};
    TT_TRY(question.constraints, constraints_of(board_, ends));
    if (question.constraints.empty()) return std::nullopt;
    const auto size = static_cast<int>(board_.square_count());
    for (int step = 0; step < std::min(legal_visits, size); ++step)
      question.prefix.push_back(vertex_of(board_, answer_.visits[step].square));
    return first_breach(question, question.prefix, size, false,
                        wording_of(board_, answer_.notation.nearest_labels()).name);
  }

  void list_steps() {
    if (answer_.log) {
      for (const paste::SearchLog::Step& step : answer_.log->steps) {
        check_.log.push_back({answer_.mentions[step.mention], step.back});
        check_.lines.push_back(step.line);
      }
    } else if (trim(printout_.text).contains('\n')) {
      for (const Visit& visit : std::span(answer_.visits).first(check_.squares.size()))
        check_.lines.push_back(line_of(visit));
    }
  }

  std::string why_wrong(int step) const {
    if (!breach_.empty()) return breach_;
    const Square square = answer_.visits[step].square;
    if (board_.is_hole(square)) return tr("{square} is a hole.", name(square));
    if (step == 0) return tr("The tour must start on {start}, not on {square}.", name(*start_), name(square));
    const Square from = answer_.visits[step - 1].square;
    if (board_.leap_between(from, square)) {
      const auto earlier = std::ranges::find(answer_.visits, square, &Visit::square) - answer_.visits.begin();
      return tr("{square} has been visited already, as square {step}.", name(square), earlier + 1);
    }
    Board torus = board_;
    torus.surface = Surface::Torus;
    const bool wraps = board_.surface == Surface::Plane && torus.leap_between(from, square);
    return followed_by(not_a_move(board_, name_at(step - 1), name_at(step)),
                       wraps ? tr("It leaves the board by one edge, and comes back by the other.") : "");
  }

  void blame(int step) {
    const Visit& visit = answer_.visits[step];
    Blame& fault = check_.fault.emplace(Blame{.step = 1 + (answer_.log ? static_cast<int>(check_.log.size()) : step)});
    if (visit.fault == Visit::Fault::Missing) {
      fault.text = tr("No square has the number {number}, but larger ones follow.", name_at(step));
      return;
    }
    check_.wrong_square = visit.square;
    fault.line = line_of(visit);
    const std::string source = in_quotes(printout_.text.substr(visit.begin, visit.end - visit.begin));
    if (!board_.within_edges(visit.square)) {
      fault.text = tr("{text} on line {line} is off the {size} board.", source, cat(fault.line), size_text(board_));
      return;
    }
    fault.text = followed_by(visit.fault == Visit::Fault::Twice
                                 ? tr("More than one square has the number {number}.", name_at(step))
                                 : why_wrong(step),
                             tr("See {text} on line {line}.", source, cat(fault.line)));
  }

  Result<void> hold_to_ends(const hamilton::NamedQuestion& ends) {
    const bool must_close = ends.closed;
    std::optional<Square> end;
    if (!trim(ends.end).empty()) {
      TT_TRY(end, read_square(board_, "end", trim(ends.end)));
    }
    if (!check_.complete) return {};
    const Square first = check_.squares[0];
    const Square last = check_.squares.back();
    Blame fault{static_cast<int>(answer_.log ? check_.log.size() : check_.squares.size()),
                check_.lines.empty() ? 0 : check_.lines.back()};
    if (end && last != *end && !(must_close && first == *end)) {
      fault.text = tr("The tour must end on {end}, not on {square}.", name(*end), name(last));
    } else if (must_close && !check_.closed) {
      fault.text = tr("The tour must be closed, but {last} is not one move from {first}.", name(last), name(first));
    } else {
      return {};
    }
    check_.fault = std::move(fault);
    check_.wrong_square = last;
    check_.squares.pop_back();
    if (answer_.log) check_.log.pop_back();
    if (!check_.lines.empty()) check_.lines.pop_back();
    check_.complete = check_.closed = false;
    return {};
  }

  void list_missed() {
    SquareSteps visited(check_.squares.size());
    for (const Square square : check_.squares) visited.add(square, 0);
    for (std::int64_t cell = 0; cell < board_.area() && std::ssize(check_.missed) < kMaxMissedListed; ++cell) {
      const Square square{static_cast<int>(cell % board_.width), static_cast<int>(cell / board_.width)};
      if (visited.step_at(square) < 0 && !board_.is_hole(square)) check_.missed.push_back(square);
    }
  }

  std::string summary() const {
    const std::string size = size_text(board_);
    const std::int64_t all = board_.square_count();
    if (check_.fault) {
      const int step = check_.fault->step;
      if (answer_.log) return tr("Step {step} of the search is wrong, on the {size} board.", step, size);
      return answer_.is_grid()
                 ? tr("Number {number} of the grid is wrong, on the {size} board.", name_at(step - 1), size)
                 : tr("Square {step} is wrong, on the {size} board.", step, size);
    }
    if (check_.closed)
      return trn("This is a closed tour of the {size} board's {n} square.",
                 "This is a closed tour of all {n} squares of the {size} board.", all, size);
    if (check_.complete)
      return trn("This is an open tour of the {size} board's {n} square.",
                 "This is an open tour of all {n} squares of the {size} board.", all, size);
    if (answer_.log) return tr("Every step of the search is legal, but it finds no tour of the {size} board.", size);
    Texts names;
    for (const Square square : std::span(check_.missed).first(std::min(check_.missed.size(), kMissedNamed)))
      names.push_back(name(square));
    const std::int64_t more = all - std::ssize(check_.squares) - std::ssize(names);
    if (more > 0) names.push_back(trn("{n} more", "{n} more", more));
    return followed_by(trn("Every move is legal, but only {n} of the {all} squares of the {size} board is visited.",
                           "Every move is legal, but only {n} of the {all} squares of the {size} board are visited.",
                           check_.squares.size(), all, size),
                       tr("It misses {squares}.", all_of(names)));
  }

  const Printout& printout_;
  const Answer& answer_;
  const Board& board_;
  std::optional<Square> start_;
  /// The constraint that the first wrong step breaks, if it does.
  std::string breach_;
  TourCheck check_;
};

}  // namespace

Result<TourCheck> verdict_of(Answer answer, const Printout& printout, const hamilton::NamedQuestion& ends,
                             Labels labels) {
  answer.notation.labels = labels;
  return Verdict(answer, printout).run(ends);
}

}  // namespace tt::knight::reading
