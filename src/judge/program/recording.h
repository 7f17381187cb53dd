// What an engine reports of one run (web/run), and the call trace that is built from it. A program can tamper with its
// own recording, so everything in one is checked before it is used.
#pragma once

#include "trace/call_trace.h"

namespace tt::trace {

enum class Ending {
  Finished,
  Syntax,
  Error,
  Time,
  /// It came to the limit on recorded steps.
  Steps,
  Stack,
  Memory,
  Output,
  /// It asked for more input than there is.
  Input,
  /// It tried to reach out of its sandbox.
  Outside,
  /// For these the text names what it needs.
  Module,
  Window,
  File,
  Python2,
  /// Something that the compiler here lacks.
  Unsupported,
  /// The function that we were to call is not defined.
  NoFunction,
  Crash,
  // A program that should describe a graph does not.
  NoModel,
  BadVertices,
  BadVertex,
  BadNeighbours,
  TooLarge,
};
constexpr std::string_view kEndingKeywords =
    "finished syntax error time steps stack memory output input outside module window file python2 unsupported "
    "no-function crash "
    "no-model bad-vertices bad-vertex bad-neighbours too-large";

constexpr int kMostOutputMegabytes = 32;
constexpr int kMostMemoryMegabytes = 512;
constexpr int kMostModelVertices = 200'000;
constexpr int kMostModelArcs = 4'000'000;

/// An event is one or more 32-bit words. The first holds its kind in three bits, and a number above them.
enum class Op {
  /// The number is the line. Then the call.
  Line,
  /// The number is the function, from 1. Then a value for each parameter.
  Call,
  /// For both, the number is a value. Then the call.
  Return,
  Yield,
  /// The number is the size of the output so far.
  Print,
  /// Then the object, and as values: the row or -1, the key, what was there, and what is there now.
  Store,
  /// For both, then the object, a value, and the size of the object afterwards.
  Add,
  Remove,
};

/// What is known of a value besides its text.
struct Shape {
  /// The items of a list, or the lines of a text; else -1.
  int size = -1;
  /// Tells apart lists and objects, whose text may change or be alike. 0 for other values.
  int object = 0;
};

/// A `Store`, an `Add` or a `Remove` in a list, a set or a map; or a `Yield`.
struct Change {
  Op kind = Op::Store;
  int step = 0;
  int object = 0;
  ValueId row = kNoValue;
  ValueId key = kNoValue;
  ValueId before = kNoValue;
  ValueId value = kNoValue;
  /// Of the list or set, after an `Add` or a `Remove`.
  int size = 0;
};

/// A value that may be the answer, as it would be printed.
struct Returned {
  /// The call that returned it; or the top level, for its last expression and for a call of ours; or none.
  CallId call = kNoCall;
  std::string text;
};

struct Recording {
  Ending ending = Ending::Crash;
  /// Where it ended, or 0; and the language's own message, or the text of the value at fault.
  int line = 0;
  std::string text;
  CallTrace trace;
  /// One for each of the trace's values.
  std::vector<Shape> shapes;
  std::vector<Change> changes;
  /// The output, with prompts and errors blanked.
  std::string printed;
  /// The latest first.
  std::vector<Returned> results;
  /// What a call of ours returned, as JSON; or empty.
  std::string returned;
  /// The rows and columns of the first grid that it stores into, if there is one.
  std::vector<int> grid;
  /// It read its input, or its command line.
  bool read = false;
  /// It used `turtle`.
  bool drew = false;
  /// Of a program that describes a graph. An arc is two indexes into `vertices`.
  Texts vertices;
  std::vector<int> arcs;
};

/// A run that came to the limit on steps is made again unrecorded, and `sequel` is the JSON of that run, or else empty.
/// What cannot be read is left out, and a recording that cannot be read at all is a crash.
Recording read_recording(std::string_view json, std::string_view events, std::string_view sequel);

}  // namespace tt::trace
