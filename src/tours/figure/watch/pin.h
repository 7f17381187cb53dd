// A tour as a short text, so that a link shows the same tour whatever a later solver would find.
//
// This is a stored format: "p", the first vertex's number, then a full stop and bits in base64url, if there are any.
// Each step gives the rank of its vertex among the unvisited neighbours, by vertex number, in as few bits as hold it,
// the highest first.
#pragma once

#include "tours/figure/model.h"

namespace tt::figure {

class PinWriter {
 public:
  /// Does a slice of the work, and gives the pin once it is whole. Until then that is empty.
  std::string write_on(const graph::Graph& graph, const Route& route);

 private:
  std::vector<char> visited_;
  std::string digits_;
  std::size_t bit_ = 0;
  std::int64_t stops_written_ = 1;
};

Result<hamilton::Path> decode_pin(const hamilton::Problem& problem, std::string_view pin);

}  // namespace tt::figure
