#include "judge/knight/mistakes/symptoms.h"

#include "base/sentence.h"

namespace tt::knight::mistakes {
namespace {

std::string pair_text(Leap pair) { return cat('(', pair.dx, ", ", pair.dy, ')'); }

std::string symptom_text(const trace::CallTrace& trace, const Board& board, Labels labels, const Symptom& symptom) {
  using enum Symptom::Kind;
  const auto name = [&](Square square) { return square_label(board, square, labels); };
  const Mark& mark = symptom.mark;
  switch (symptom.kind) {
    case None: break;
    case OffBoard: return tr("The square {square} is off the board, but it is used.", pair_text(mark.indexes));
    case Revisit: return tr("{square} is on the path already, but it is visited again.", name(mark.square));
    case WrongLeap:
      return tr("The path goes from {from} to {to}, which is not a leap of this piece.",
                pair_text(symptom.last.indexes), pair_text(mark.indexes));
    case WrongNumber:
      return tr("{square} gets the number {number}, but the square before it has {before}.", name(mark.square),
                trace.values[mark.value], trace.values[symptom.last.value]);
    case NotCleared: return tr("The search has backed up from {square}, which is still marked.", name(symptom.other));
    case WrongClear:
      return tr("On backing up, this should make {square} free again, but it does not.", name(symptom.other));
    case Untried:
      return tr("The search gives up on {from} without trying {square}, which is free and one leap away.",
                name(mark.square), name(symptom.other));
    case PassesTour: return tr("Every square has been visited, but the search does not stop with success.");
  }
  return {};
}

}  // namespace

trace::Fault describe(const trace::Evidence& evidence, const Board& board, Labels labels, const Symptom& symptom) {
  const int step = symptom.mark.step;
  return {.line = evidence.line_at(step),
          .step = step,
          .call = evidence.trace.steps[step].call,
          .text = symptom_text(evidence.trace, board, labels, symptom)};
}

}  // namespace tt::knight::mistakes
