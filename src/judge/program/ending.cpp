#include "judge/program/ending.h"

#include "base/sentence.h"

namespace tt::trace {
namespace {

std::string text_of(const Recording& recording) {
  const std::string& text = recording.text;
  const int line = recording.line;
  switch (recording.ending) {
    case Ending::Finished: break;
    case Ending::Syntax: return tr("Line {line} cannot be read. {message}", line, text);
    case Ending::Error:
      return line > 0 ? tr("The program failed on line {line}. {message}", line, text)
                      : tr("The program failed. {message}", text);
    case Ending::Time: return tr("The program was still running when its time ran out.");
    case Ending::Stack: return tr("The calls went deeper and deeper, until the stack was full.");
    case Ending::Memory:
      return tr("The program needs more than the {most} MB of memory that it may have.", kMostMemoryMegabytes);
    case Ending::Output: return tr("The program was stopped after printing {most} MB.", kMostOutputMegabytes);
    case Ending::Input:
      return tr("The program asks for more input than it was given. Give it one line of input for each question.");
    case Ending::Outside:
      return tr("The program tried to reach files, the network or the page, which it cannot do here.");
    case Ending::Crash: return tr("The program made its engine fail.");
    case Ending::NoModel:
      return tr("The program must define vertices and joined(a, b), or else start and neighbours(v).");
    case Ending::BadVertices: return tr("vertices must be a list of vertices, not {value}.", in_quotes(text));
    case Ending::BadVertex:
      return tr("A vertex must be a number, a string, or a tuple or array of them, not {value}.", in_quotes(text));
    case Ending::BadNeighbours: return tr("neighbours(v) must give a list of vertices, not {value}.", in_quotes(text));
    case Ending::TooLarge:
      return tr(
          "The graph has more than {vertices} vertices or {arcs} arcs, which is the most that a program may describe.",
          kMostModelVertices, kMostModelArcs);
  }
  return {};
}

Fault::Kind kind_of(Ending ending) {
  switch (ending) {
    case Ending::Finished: return Fault::Kind::None;
    case Ending::Syntax: return Fault::Kind::Syntax;
    case Ending::Time:
    case Ending::Stack:
    case Ending::Memory:
    case Ending::Output:
    case Ending::TooLarge: return Fault::Kind::Endless;
    case Ending::NoModel: return Fault::Kind::NoOutput;
    case Ending::BadVertices:
    case Ending::BadVertex:
    case Ending::BadNeighbours: return Fault::Kind::Wrong;
    default: return Fault::Kind::Error;
  }
}

}  // namespace

Fault fault_of_ending(const Recording& recording) {
  const CallTrace& trace = recording.trace;
  const int line = recording.line > 0 ? recording.line : static_cast<int>(trace.steps[trace.last_step() - 1].line);
  // The stack may fill anywhere in a function, but it is the call that fills it.
  const int call_line = recording.ending == Ending::Stack ? trace.calls[trace.steps.back().call].from_line : 0;
  return {.kind = kind_of(recording.ending),
          .line = call_line > 0 ? call_line : line,
          .step = trace.last_step(),
          .text = text_of(recording)};
}

}  // namespace tt::trace
