#pragma once

#include "judge/hanoi/mistakes/promises.h"
#include "trace/fault.h"

namespace tt::hanoi::mistakes {

/// The smallest call that breaks its promise, and what it was seen to do. The text is empty if there is none.
trace::Fault broken_promise(const trace::Evidence& evidence, const Check& check, const Recursion& recursion,
                            const Roles& roles, std::span<const MadeMove> moves);

/// For any rule: the first call that ends, with all its moves legal, and has not taken its discs to a peg that it
/// names.
trace::Fault unfinished_call(const trace::Evidence& evidence, const Check& check, std::span<const MadeMove> moves);

}  // namespace tt::hanoi::mistakes
