#include "judge/hanoi/mistakes/diagnosis.h"

#include <algorithm>

#include "judge/hanoi/mistakes/blame.h"
#include "puzzles/hanoi/interface/settings.h"
#include "puzzles/hanoi/rules/puzzle.h"

namespace tt::hanoi {
namespace {

using namespace mistakes;
using trace::Evidence;
using trace::Fault;

bool is_classic(const Puzzle& puzzle) {
  return puzzle.pegs == 3 && puzzle.rule == Rule::Classic && is_tower(puzzle.start) && is_tower(puzzle.goal);
}

/// What the recursion counts down is no number in its first call, though another argument is.
Fault misplaced_count(const Evidence& evidence, trace::CallId root) {
  const trace::CallTrace& trace = evidence.trace;
  const trace::Function& function = trace.function_of(root);
  const auto [parameter, place] = find_countdown(evidence, root);
  const auto arguments = trace.arguments_of(root);
  const auto is_number = [&](trace::ValueId value) { return evidence.integer(value).has_value(); };
  if (parameter < 0 || is_number(arguments[parameter]) || std::ranges::none_of(arguments, is_number)) return {};
  // If the other calls have the count where the first has it, then it is the parameters that are out of order.
  const bool calls_agree = place < std::ssize(arguments) && is_number(arguments[place]);
  return {.line = calls_agree ? function.first_line : trace.calls[root].from_line,
          .step = trace.calls[root].first_step,
          .call = root,
          .text = tr("{parameter} counts the discs, but the first call sets it to {value}. Are the arguments in the "
                     "order of the parameters?",
                     function.parameters[parameter], trace.values[arguments[parameter]])};
}

/// A list with a number for each disc, all about their size, that is not the tower in order.
Fault wrong_pile(const Evidence& evidence, const Puzzle& puzzle) {
  const trace::Tokens tokens = evidence.tokens();
  const int discs = puzzle.discs();
  for (std::size_t at = 0; at < tokens.size() && discs > 2; ++at) {
    if (tokens[at].text != "[") continue;
    const auto items =
        trace::items_of(trace::group_at(tokens.subspan(at, std::min<std::size_t>(2 * discs + 1, tokens.size() - at))));
    int numbers = 0;
    int in_place = 0;
    for (int index = 0; index < std::ssize(items); ++index) {
      numbers += items[index][0].kind == trace::Token::Kind::Number ? 1 : 0;
      in_place += items[index][0].text == cat(discs - index) ? 1 : 0;
    }
    if (numbers < discs || in_place == discs || 2 * in_place < discs) continue;
    return {
        .line = tokens[at].line,
        .step = evidence.trace.last_step(),
        .text = tr("The tower on line {line} should be the discs from {largest} down to 1.", tokens[at].line, discs)};
  }
  return {};
}

/// The first wrong move, and no claim about its cause.
Fault first_wrong_move(const Evidence& evidence, const Check& check, std::span<const MadeMove> moves) {
  const std::optional<Blame>& wrong = check.fault ? check.fault : check.departure;
  const bool placed = wrong && wrong->step >= 1 && wrong->step <= std::ssize(moves);
  const int step = placed ? moves[wrong->step - 1].step : evidence.step_of_answer_line(0);
  if (check.solved) {
    return {.line = std::max(1, evidence.line_at(step)),
            .step = step,
            .text = tr("The pegs are printed as {names}, so one has lost its name.", all_of(check.puzzle.names))};
  }
  return {.line = std::max(1, evidence.line_at(step)),
          .step = placed ? step : evidence.trace.last_step(),
          .text = wrong ? cat(check.summary, ' ', wrong->text) : check.summary};
}

}  // namespace

Run diagnose(const Evidence& evidence, Reading<Check> read, const Settings& settings) {
  const Puzzle asked = *read_puzzle(settings);
  Run run{.fault = evidence.fault_of_run()};
  Check& check = run.check;
  if (read) check = std::move(*read);
  const bool has_answer = read && (check.solved || check.fault || check.moves.size() > 0);
  if (!has_answer) {
    check = {};
    check.puzzle = asked;
    check.moves = MoveList(asked.start);
    if (settings.text("discs").empty()) check.assumed.set("discs", cat(asked.discs()));
    if (!run.fault) run.fault = evidence.no_answer(read ? "" : read.error().message);
  }

  const int function = evidence.recursive_function();
  const std::vector<trace::CallId> enclosing = evidence.enclosing_calls(function);
  const std::vector<MadeMove> moves = made_moves(evidence, check, enclosing);
  for (const MadeMove& move : moves)
    run.move_steps.push_back(std::max(move.step, run.move_steps.empty() ? 0 : run.move_steps.back()));
  if (check.refused) run.refused_step = run.move_steps.back();
  run.move_steps.resize(check.moves.size());
  const auto is_nothing = [](const std::string& name) { return keyword_index(name, "undefined None NaN") >= 0; };
  const bool right = !run.fault && check.solved && std::ranges::none_of(check.puzzle.names, is_nothing);
  if (right && !check.assumed.has("discs")) return run;

  Fault cause = right || !is_classic(asked) || check.assumed.has("discs") ? Fault() : wrong_pile(evidence, asked);
  if (function > 0 && is_classic(check.puzzle)) {
    const Recursion recursion(evidence, check, enclosing, moves);
    const auto roles = learn_roles(evidence, check, recursion);
    // Moves that solve fewer discs than the program set out to move are no solution.
    if (right && (!roles || recursion.task_of(recursion.calls()[0], *roles).discs <= check.puzzle.discs())) return run;
    if (cause.text.empty()) cause = misplaced_count(evidence, recursion.calls()[0]);
    if (cause.text.empty() && roles) cause = blame(evidence, check, recursion, *roles, moves);
  }
  if (right && cause.text.empty()) return run;
  if (cause.text.empty() && !run.fault) cause = first_wrong_move(evidence, check, moves);
  run.fault = explained(run.fault, cause);
  if (check.solved || !has_answer) {
    check.outcome = Report::Outcome::Wrong;
    check.summary = run.fault.text;
  }
  check.solved = check.optimal = false;
  return run;
}

}  // namespace tt::hanoi
