// What the solver tells web/run about a program: what to run, and what a run came to.
#pragma once

#include "judge/program/verdict.h"
#include "solver/answers.h"

namespace tt::solver::api {

inline constexpr std::string_view kEngineKeywords = "python javascript c cpp";
enum class PuzzleKind { Hanoi, Knight, Graph };
inline constexpr std::string_view kPuzzleKeywords = "hanoi knight graph";

struct Limits {
  int output_bytes = trace::kMostOutputMegabytes * 1'000'000;
  int memory_bytes = trace::kMostMemoryMegabytes << 20;
  int vertices = trace::kMostModelVertices;
  int arcs = trace::kMostModelArcs;
  TT_JSON(output_bytes, memory_bytes, vertices, arcs)
};

struct Plan {
  Keyword<kEngineKeywords> language;
  std::string code;
  /// Empty if none was given.
  std::string input;
  Limits limits;
  std::optional<Keyword<kPuzzleKeywords>> puzzle;
  /// The discs, or the board's width and height. It `is_open` if it is only the default.
  std::optional<std::vector<int>> size;
  bool is_open = false;
  /// The puzzle as a program would read it.
  std::string size_input;
  /// The start comes first.
  std::optional<Texts> pegs;
  /// A row from the top, and a column.
  std::optional<std::array<int, 2>> start;
  std::optional<Texts> vertices;
  std::optional<std::vector<std::vector<int>>> neighbours;
  TT_JSON(language, code, input, limits, puzzle, size, is_open, size_input, pegs, start, vertices, neighbours)
};

struct Fault {
  Keyword<trace::kFaultKeywords, 1> kind;
  std::optional<int> line;
  std::string text;
  TT_JSON(kind, line, text)
};

/// What further runs need to know; see trace::Verdict.
struct Leads {
  Keyword<trace::kLeadKeywords> next;
  Keyword<trace::kSourceKeywords> source;
  bool mendable = false;
  bool has_symptom = false;
  bool read = false;
  bool recursed = false;
  std::vector<int> size;
  /// Each line that ran, the nearest to the fault first.
  std::vector<int> lines;
  TT_JSON(next, source, mendable, has_symptom, read, recursed, size, lines)
};

/// Of a run with no puzzle.
struct Ended {
  Keyword<kJudgementKeywords> result;
  std::string summary;
  int depth = 0;
  TT_JSON(result, summary, depth)
};

struct Run {
  std::int64_t calls = 0;
  std::optional<std::string> unrecorded;
  std::string output;
  std::optional<Fault> fault;
  TT_JSON(calls, unrecorded, output, fault)
};

struct Judged {
  std::variant<Ended, TowerCheck, TourCheck> check;
  Run run;
  Leads leads;
  TT_JSON(check, run, leads)
};

/// The graph that a program describes.
struct Model {
  Texts vertices;
  std::vector<std::array<int, 2>> edges;
  Source source;
  std::string output;
  std::optional<Fault> fault;
  TT_JSON(vertices, edges, source, output, fault)
};

}  // namespace tt::solver::api
