#pragma once

#include "judge/knight/mistakes/replay.h"
#include "trace/fault.h"

namespace tt::knight::mistakes {

/// What the search was seen to do, at the line that did it. The text is empty if there is no symptom.
trace::Fault describe(const trace::Evidence& evidence, const Board& board, Labels labels, const Symptom& symptom);

}  // namespace tt::knight::mistakes
