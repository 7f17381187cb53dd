#pragma once

#include "judge/program/verdict.h"

namespace tt::calls {

/// A run with no puzzle is right if it ends well, and gives what the brief expects, if anything.
trace::Verdict weigh(const trace::Evidence& evidence, const trace::Brief& brief);

}  // namespace tt::calls
