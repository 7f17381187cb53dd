#include "judge/hanoi/mistakes/made_moves.h"

#include <algorithm>
#include <map>

namespace tt::hanoi::mistakes {
namespace {

using namespace trace;
using Moves = std::vector<MadeMove>;

Moves yielded(const Evidence& evidence, std::span<const CallId> enclosing) {
  Moves moves;
  MadeMove last;
  for (const Change& change : evidence.recording.changes) {
    const MadeMove move{change.step, enclosing[evidence.trace.steps[change.step].call], change.value};
    if (change.kind != Op::Yield || move.call == kNoCall) continue;
    // `for move in hanoi(…): yield move` only passes a move on.
    const bool passed_on = move.carrier == last.carrier && evidence.trace.calls[last.call].parent == move.call;
    if (!passed_on) moves.push_back(move);
    last = move;
  }
  return moves;
}

/// What goes into the list that the recursion adds to most. Plain numbers are discs on a peg, and not moves.
Moves collected(const Evidence& evidence, std::span<const CallId> enclosing) {
  std::map<int, Moves> lists;
  for (const Change& change : evidence.recording.changes) {
    const CallId call = enclosing[evidence.trace.steps[change.step].call];
    if (change.kind != Op::Add || call == kNoCall || evidence.integer(change.value)) continue;
    lists[change.object].push_back({change.step, call, change.value});
  }
  const auto longest = std::ranges::max_element(lists, {}, [](const auto& list) { return list.second.size(); });
  return longest == lists.end() ? Moves() : std::move(longest->second);
}

int result_size(const Evidence& evidence, CallId call) {
  const ValueId result = evidence.trace.calls[call].result;
  return result == kNoValue ? 0 : std::max(0, evidence.recording.shapes[result].size);
}

/// What a call returns beyond what its own calls returned is its own, and is taken to follow the first of those.
void add_returned(const Evidence& evidence, CallId call, std::size_t wanted, Moves& moves) {
  const CallTrace& trace = evidence.trace;
  const trace::Call& made = trace.calls[call];
  std::vector<CallId> children;
  int own = result_size(evidence, call);
  for (const CallId child : trace.children_of(call)) {
    if (trace.calls[child].function != made.function || made.depth > 2 * kMostDiscs) continue;
    children.push_back(child);
    own -= result_size(evidence, child);
  }
  if (!children.empty()) add_returned(evidence, children[0], wanted, moves);
  MadeMove move{made.last_step, call, made.result};
  if (!children.empty()) {
    move = {trace.calls[children[0]].last_step + 1, call};
    // A line that only makes the next call is not where the move is written: the result is put together later.
    const int next_line = children.size() > 1 ? trace.calls[children[1]].from_line : 0;
    if (evidence.line_at(move.step) == next_line && next_line != trace.calls[children[0]].from_line)
      move.line = evidence.line_at(made.last_step);
  }
  for (; own > 0 && moves.size() < wanted; --own) moves.push_back(move);
  for (std::size_t child = 1; child < children.size() && moves.size() < wanted; ++child) {
    add_returned(evidence, children[child], wanted, moves);
  }
}

int printing_step(const Evidence& evidence, const Check& check, int index) {
  if (index < std::ssize(check.lines)) return evidence.step_of_output_line(check.lines[index]);
  return evidence.step_of_output_line(check.fault && index == check.moves.size() ? check.fault->line : 0);
}

}  // namespace

std::vector<MadeMove> made_moves(const Evidence& evidence, const Check& check, bool is_printed,
                                 std::span<const CallId> enclosing) {
  const CallTrace& trace = evidence.trace;
  const std::size_t wanted = check.moves.size() + (check.fault ? 1 : 0);
  Moves printed;
  for (int index = 0; printed.size() < wanted; ++index) {
    const int step = is_printed ? printing_step(evidence, check, index) : evidence.last_outer_step();
    printed.push_back({step, is_printed ? enclosing[trace.steps[step].call] : kNoCall});
  }
  const auto root = std::ranges::find_if(enclosing, [](CallId call) { return call != kNoCall; });
  if (wanted == 0 || root == enclosing.end()) return printed;

  Moves moves = yielded(evidence, enclosing);
  if (moves.empty() && printed[0].call != kNoCall) {
    // On one long line, each print is a move.
    for (std::size_t index = 0; check.lines.empty() && index < std::min(wanted, trace.prints.size()); ++index) {
      const int step = trace.prints[index].step;
      printed[index] = {step, enclosing[trace.steps[step].call]};
    }
    return printed;
  }
  if (moves.empty()) moves = collected(evidence, enclosing);
  if (result_size(evidence, *root) > std::ssize(moves)) {
    moves.clear();
    add_returned(evidence, *root, wanted, moves);
  }
  if (moves.size() < wanted && !trace.unrecorded.empty()) moves.resize(wanted, {trace.last_step()});
  if (moves.size() < wanted) return printed;
  moves.resize(wanted);
  return moves;
}

}  // namespace tt::hanoi::mistakes
