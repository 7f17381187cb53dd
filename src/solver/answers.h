// What the API's functions answer. web/solver/types.ts says what each member means to a user.
#pragma once

#include <array>

#include "hamilton/problem.h"
#include "judge/program/judgement.h"
#include "puzzles/hanoi/rules/solution.h"
#include "solver/json_value.h"

namespace tt::solver::api {

/// A file and a rank, from 1.
using Square = std::array<int, 2>;
using Name = std::string;

struct Progress {
  std::string stage;
  std::optional<double> fraction;
  TT_JSON(stage, fraction)
};

struct Tower {
  /// As digits.
  std::string length;
  Keyword<hanoi::kOptimalityKeywords> optimal;
  TT_JSON(length, optimal)
};

struct Move {
  int disc = 0;
  Name from;
  Name to;
  TT_JSON(disc, from, to)
};

template <class Vertex>
struct Reason {
  Keyword<hamilton::kReasonKeywords, 1> kind;
  std::string text;
  std::vector<Vertex> vertices;
  std::vector<std::array<Vertex, 2>> edges;
  std::vector<std::vector<Vertex>> groups;
  TT_JSON(kind, text, vertices, edges, groups)
};

struct Notes {
  Texts warnings;
  std::optional<Texts> doubts;
  TT_JSON(warnings, doubts)
};

/// The graph that a verdict is about.
struct GraphRead {
  std::string format;
  int vertices = 0;
  std::int64_t edges = 0;
  bool directed = false;
  TT_JSON(format, vertices, edges, directed)
};

struct Source {
  Notes notes;
  GraphRead read;
  TT_JSON(notes, read)
};

enum class Optimal { Proved, Unknown };
inline constexpr std::string_view kOptimalKeywords = "proved unknown";

template <class Vertex>
struct Answer {
  Keyword<hamilton::kVerdictKeywords> verdict;
  std::int64_t length = 0;
  std::optional<Reason<Vertex>> reason;
  std::optional<std::int64_t> steps;
  std::optional<bool> unique;
  std::optional<std::vector<Vertex>> other;
  /// These four are for `longest`.
  std::optional<Keyword<kOptimalKeywords>> optimal;
  std::optional<std::int64_t> bound;
  std::optional<std::vector<Vertex>> missed;
  std::optional<std::string> why;
  TT_JSON(verdict, length, reason, steps, unique, other, optimal, bound, missed, why)
};

struct GraphAnswer {
  Answer<Name> answer;
  Texts path;
  Source source;
  TT_JSON(answer, path, source)
};

struct Graph {
  Source source;
  int graphs = 1;
  TT_JSON(source, graphs)
};

using Tour = std::variant<std::vector<Square>, Texts>;

struct Batch {
  std::vector<Tour> tours;
  /// The number of the next tour, unless these are the last.
  std::optional<std::int64_t> next;
  TT_JSON(tours, next)
};

struct Proved {
  int cases = 0;
  RawJson proof;
  /// Of a graph.
  std::optional<Source> source;
  TT_JSON(cases, proof, source)
};

struct ProofCheck {
  bool valid = false;
  std::optional<std::string> error;
  TT_JSON(valid, error)
};

struct Blame {
  int step = 0;
  std::string text;
  TT_JSON(step, text)
};

/// What every check says.
struct Check {
  Keyword<kJudgementKeywords> result;
  bool legal = false;
  bool correct = false;
  std::string summary;
  Texts ignored;
  Texts warnings;
  std::optional<Texts> doubts;
  std::optional<Blame> error;
};

struct TowerAssumed {
  std::optional<int> discs;
  std::optional<int> pegs;
  std::optional<std::string> from;
  std::optional<std::string> to;
  std::optional<Texts> names;
  TT_JSON(discs, pegs, from, to, names)
};

struct TowerCheck : Check {
  TowerAssumed assumed;
  bool solved = false;
  bool optimal = false;
  std::optional<Blame> departure;
  TT_JSON(result, legal, correct, summary, ignored, warnings, doubts, error, assumed, solved, optimal, departure)
};

struct TourCheck : Check {
  Settings assumed;
  bool complete = false;
  bool closed = false;
  /// These two are a board's.
  std::optional<std::string> reading;
  std::optional<std::vector<Square>> missed;
  TT_JSON(result, legal, correct, summary, ignored, warnings, doubts, error, assumed, complete, closed, reading, missed)
};

}  // namespace tt::solver::api
