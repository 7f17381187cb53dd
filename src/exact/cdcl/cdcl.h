#pragma once

#include "exact/model/kernel.h"
#include "exact/support/resumable.h"

namespace tt::exact {

/// Solves the kernel by a search that learns from its dead ends. It finds nothing if its clauses outgrow `memory`, or
/// if it runs out of choices: that there is no cycle is for CaDiCaL to prove.
Resumable<Deduction> solve_by_cdcl(const Kernel& kernel, std::int64_t memory);
/// The same by many short searches that share nothing. Where cycles are many but early mistakes are costly, one of them
/// is soon lucky, while a single search may be stuck for good.
Resumable<Deduction> solve_by_fresh_cdcl(const Kernel& kernel, std::int64_t memory);
/// Gives up after about the work of looking for gadgets, which is wasted on a kernel that this can settle.
Resumable<Deduction> try_cdcl_briefly(const Kernel& kernel, std::int64_t memory);

}  // namespace tt::exact
