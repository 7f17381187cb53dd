// The requests that read or write text, and search for nothing.
#pragma once

#include "base/json.h"
#include "solver/job.h"

namespace tt::solver {

Result<Reply> read_graph(Settings options);
/// The reply's data is the file.
Result<Reply> write_graph(Settings options);
Result<Reply> check_tour(Settings options);

/// A checker's `error` member.
void write_fault(JsonWriter& json, int step, std::string_view text);

}  // namespace tt::solver
