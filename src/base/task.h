// What a figure may ask of the solver. A request is a task and its packed arguments; the reply is packed too.
#pragma once

#include <cstdint>

namespace tt {

enum class Task : std::uint8_t {
  /// hamilton::Problem gives hamilton::Answer. Out of time is an answer (unknown), and the search can be resumed.
  Solve,
  /// hamilton::Problem, hamilton::Method and an int, from 1, give that tour of the listing as a hamilton::Answer.
  /// Past the last tour it is an input error that says how many there are.
  NthTour,
  /// hamilton::Problem gives std::vector<hamilton::Verdict>: for each vertex, whether a tour can start there.
  Starts,
  /// hamilton::Problem gives the number of tours, as a std::string of digits.
  Count,
  /// Settings with `graph`, `format`, `directed` and `index` give graph::Document.
  ReadGraph,
  /// graph::Document and a std::string (`dot`, `edges` or `graphml`) give the file's text as a std::string.
  WriteGraph,
  /// graph::Graph gives std::vector<graph::Place>.
  Layout,
  /// A tower's Settings give the hanoi::Route found by search, where there is no formula.
  HanoiRoute,
  /// A URL, as it is, gives the bytes of that file. The page does this itself.
  Fetch,
};

}  // namespace tt
