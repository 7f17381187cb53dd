#include "judge/program/ending.h"

#include "base/sentence.h"

namespace tt::trace {
namespace {

Fault::Kind kind_of(Ending ending) {
  switch (ending) {
    case Ending::Finished: return Fault::Kind::None;
    case Ending::Syntax: return Fault::Kind::Syntax;
    case Ending::Time:
    case Ending::Steps:
    case Ending::Stack:
    case Ending::Memory:
    case Ending::Output:
    case Ending::TooLarge: return Fault::Kind::Endless;
    case Ending::Input:
    case Ending::Outside:
    case Ending::Module:
    case Ending::Window:
    case Ending::File:
    case Ending::Unsupported:
    case Ending::Python2: return Fault::Kind::Needs;
    case Ending::NoFunction:
    case Ending::NoModel: return Fault::Kind::NoOutput;
    case Ending::BadVertices:
    case Ending::BadVertex:
    case Ending::BadNeighbours: return Fault::Kind::Wrong;
    default: return Fault::Kind::Error;
  }
}

}  // namespace

std::string needs_window_text(std::string_view library) {
  return tr("The program needs a window for {library}, and there is none here. Have it print or return its answer.",
            in_quotes(library));
}

std::string ending_text(const Recording& recording) {
  const std::string& text = recording.text;
  switch (recording.ending) {
    case Ending::Finished: break;
    case Ending::Syntax: return tr("Line {line} cannot be read. {message}", recording.line, text);
    case Ending::Error: return tr("The program failed. {message}", text);
    case Ending::Steps:
    case Ending::Time: return tr("The program was still running when its time ran out.");
    case Ending::Stack: return tr("The calls went deeper and deeper, until the stack was full.");
    case Ending::Memory:
      return tr("The program needs more than the {most} MB of memory that it may have.", kMostMemoryMegabytes);
    case Ending::Output: return tr("The program was stopped after printing {most} MB.", kMostOutputMegabytes);
    case Ending::Input:
      return tr("The program asks for more input than it was given. Give it one line of input for each question.");
    case Ending::Outside:
      return tr("The program tried to reach files, the network or the page, which it cannot do here.");
    case Ending::Module:
      return tr("The program needs the module {name}, which is not here. Run it yourself, and check what it prints.",
                in_quotes(text));
    case Ending::Window: return needs_window_text(text);
    case Ending::File:
      return tr(
          "The program needs the file {name}, and there are no files here. Have it use standard input and output.",
          in_quotes(text));
    case Ending::Python2: return tr("This seems to be Python 2, and only Python 3 runs here. {message}", text);
    case Ending::Unsupported:
      return tr("The program uses {what}, which cannot run here. Run it yourself, and check what it prints.",
                in_quotes(text));
    case Ending::NoFunction: return tr("The program does not define the function {name}.", in_quotes(text));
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

Fault fault_of_ending(const Recording& recording) {
  const CallTrace& trace = recording.trace;
  const int line = recording.line > 0 ? recording.line : static_cast<int>(trace.steps[trace.last_step() - 1].line);
  // The stack may fill anywhere in a function, but it is the call that fills it.
  const int call_line = recording.ending == Ending::Stack ? trace.calls[trace.steps.back().call].from_line : 0;
  return {.kind = kind_of(recording.ending),
          .line = call_line > 0 ? call_line : line,
          .step = trace.last_step(),
          .text = recording.ending == Ending::Error && recording.line > 0
                      ? tr("The program failed on line {line}. {message}", recording.line, recording.text)
                      : ending_text(recording)};
}

}  // namespace tt::trace
