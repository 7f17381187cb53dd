#include "puzzles/hanoi/figure/sentences.h"

namespace tt::figure {

using hanoi::Site;
using Event = hanoi::CallStack::Event;

/// The nearest call that is getting discs out of the way gives the reason.
Purpose purpose_of(const hanoi::Puzzle& puzzle, const hanoi::Trace& trace, const hanoi::CallStack& calls) {
  for (std::size_t i = calls.stack.size() - (calls.event == Event::Block ? 1 : 0); i-- > 0;) {
    const hanoi::Call& call = trace.call_of(calls.stack[i]);
    const hanoi::Part& part = call.parts[calls.stack[i].active];
    if (part.site == Site::DetourOut) return {Purpose::Kind::OnItsWay, puzzle.names[call.parts[3].move.to]};
    if (part.site == Site::Clear || part.site == Site::DetourClear || part.site == Site::DetourBack) {
      return {Purpose::Kind::Clearing, cat(trace.plan().calls()[part.call].largest() + 1)};
    }
  }
  const bool several = calls.event == Event::Block && trace.call_of(calls.stack.back()).discs > 1;
  return {several ? Purpose::Kind::ToStay : Purpose::Kind::Final};
}

/// Where the move was found by search, we look ahead for a disc that it frees.
Purpose purpose_of(const hanoi::Solution& solution, const Count& number) {
  const std::vector<hanoi::Move>& listed = solution.listed().moves();
  if (number > listed.size()) {
    const hanoi::Trace trace(solution.plan(), hanoi::Detail::Moves, hanoi::kEveryDepth);
    return purpose_of(solution.puzzle(), trace, trace.at(number - listed.size()));
  }
  const hanoi::Move move = solution.move(number);
  for (std::size_t i = number.at_most(); i < listed.size(); ++i) {
    const bool uses_peg = listed[i].from == move.from || listed[i].to == move.from;
    if (listed[i].disc > move.disc && uses_peg) return {Purpose::Kind::Clearing, cat(listed[i].disc)};
    if (listed[i].disc == move.disc) return {Purpose::Kind::OnItsWay, solution.puzzle().names[listed[i].to]};
  }
  return {Purpose::Kind::Final};
}

std::string with_purpose(const std::string& clause, const Purpose& purpose) {
  constexpr Phrase kEndings[] = {Phrase("{move}."), Phrase("{move}, to clear the way for disc {disc}."),
                                 Phrase("{move}, on its way to {peg}."), Phrase("{move}, its final place."),
                                 Phrase("{move}, to stay.")};
  return kEndings[static_cast<int>(purpose.kind)].text(clause, purpose.object);
}

std::string with_ranking(const std::string& clause, hanoi::Optimality optimality) {
  constexpr Phrase kRankings[] = {Phrase("{moves}: the shortest possible."),
                                  Phrase("{moves}: the best known, presumed to be the shortest."),
                                  Phrase("{moves}: legal, but perhaps not the shortest.")};
  return kRankings[static_cast<int>(optimality)].text(clause);
}

std::string journey(const hanoi::Puzzle& puzzle, hanoi::Peg from, hanoi::Peg to) {
  if (from == hanoi::kSpread) {
    return to == hanoi::kSpread ? tr("from where they start to their final places")
                                : tr("from where they start to {peg}", puzzle.names[to]);
  }
  return to == hanoi::kSpread ? tr("from {peg} to their final places", puzzle.names[from])
                              : tr("from {from} to {to}", puzzle.names[from], puzzle.names[to]);
}

std::string move_clause(const hanoi::Puzzle& puzzle, hanoi::Move move, int number) {
  return tr("Disc {disc} goes {journey}", number, journey(puzzle, move.from, move.to));
}

std::string task_sentence(const hanoi::Puzzle& puzzle) {
  if (puzzle.discs() == 0) return tr("With no discs there is nothing to move.");
  if (puzzle.start == puzzle.goal) return tr("Every disc is in its place already.");
  constexpr Phrase kRules[] = {Phrase("{task}, one at a time, and never a larger on a smaller."),
                               Phrase("{task}, with every move going one peg round the cycle."),
                               Phrase("{task}, with every move going to a neighbouring peg.")};
  return kRules[static_cast<int>(puzzle.rule)].text(
      !hanoi::is_tower(puzzle.goal)    ? tr("Move the discs into the outlined places")
      : !hanoi::is_tower(puzzle.start) ? tr("Gather all the discs on {peg}", puzzle.names[puzzle.goal[0]])
                                       : trn("Move {n} disc {journey}", "Move {n} discs {journey}", puzzle.discs(),
                                             journey(puzzle, puzzle.start[0], puzzle.goal[0])));
}

std::string call_sentence(const hanoi::Puzzle& puzzle, const hanoi::Trace& trace, const hanoi::CallStack& calls,
                          std::string_view count) {
  const hanoi::Frame& top = calls.stack.back();
  const hanoi::Call& call = trace.call_of(top);
  const bool first = calls.stack.size() == 1;
  const int outer = first ? 0 : trace.call_of(calls.stack[calls.stack.size() - 2]).discs;
  if (calls.event == Event::Move) {
    const hanoi::Move move = call.parts[top.active].move;
    return with_purpose(move_clause(puzzle, move, move.disc), purpose_of(puzzle, trace, calls));
  }
  const std::string way = journey(puzzle, call.from, call.to);
  if (calls.event == Event::Call) {
    const std::string task = call.discs == 0
                                 ? tr("there is nothing to move")
                                 : trn("move {n} disc {journey}", "move {n} discs {journey}", call.discs, way);
    return first
               ? tr("The first call has {name} = {discs}: {task}.", count, call.discs, task)
               : tr("A new call, with its own {name} = {discs}: {task}. Its caller waits, and keeps {name} = {outer}.",
                    count, call.discs, task, outer);
  }
  if (call.moves == 0) {
    return first ? tr("The first call returns no moves, the whole solution.")
                 : tr("The call with {name} = {discs} returns no moves. Back in its caller, {name} is still {outer}.",
                      count, call.discs, outer);
  }
  if (calls.event == Event::Return) {
    return first ? trn("The first call returns {n} move, the whole solution.",
                       "The first call returns {n} moves, the whole solution.", call.moves)
                 : trn("The call with {name} = {discs} returns {n} move. Back in its caller, {name} is still {outer}.",
                       "The call with {name} = {discs} returns {n} moves. Back in its caller, {name} is still {outer}.",
                       call.moves, count, call.discs, outer);
  }
  const std::string clause = call.discs == 1 ? tr("Disc {disc} goes {journey}", call.smallest, way)
                             : call.discs == 2
                                 ? tr("Discs {smallest} and {largest} go {journey}", call.smallest, call.largest(), way)
                                 : tr("Discs {smallest} to {largest} go {journey}", call.smallest, call.largest(), way);
  std::string block = with_purpose(clause, call.to == hanoi::kSpread ? Purpose() : purpose_of(puzzle, trace, calls));
  if (call.moves == 1) return block;
  return cat(block, ' ',
             trn("A smaller call does that in {n} move.", "A smaller call does that in {n} moves.", call.moves));
}

std::string peg_sentence(const hanoi::Puzzle& puzzle, const hanoi::Position& position, hanoi::Peg peg) {
  Texts discs;
  for (int disc = 1; disc <= puzzle.discs(); ++disc) {
    if (position[disc - 1] == peg) discs.push_back(cat(disc));
  }
  const std::string& name = puzzle.names[peg];
  return discs.empty()       ? tr("Peg {peg} is empty.", name)
         : discs.size() == 1 ? tr("Peg {peg} has disc {disc}.", name, discs[0])
                             : tr("Peg {peg} has discs {discs}.", name, all_of(discs));
}

std::string position_sentences(const hanoi::Puzzle& puzzle, const hanoi::Position& position) {
  Texts pegs;
  for (int peg = 0; peg < puzzle.pegs; ++peg) pegs.push_back(peg_sentence(puzzle, position, peg));
  return join(pegs, " ");
}

}  // namespace tt::figure
