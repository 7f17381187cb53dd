#include "solver/job.h"

namespace tt::solver {
namespace {

std::int64_t bytes_for_a_job = std::int64_t{1} << 30;

}  // namespace

std::int64_t memory_limit() { return bytes_for_a_job; }

void set_memory_limit(std::int64_t bytes) { bytes_for_a_job = bytes; }

Failure out_of_time(double limit_ms) {
  return limit_error(tr("The time limit of {seconds} s ran out.", decimal_text(limit_ms / 1000, 3)));
}

}  // namespace tt::solver
