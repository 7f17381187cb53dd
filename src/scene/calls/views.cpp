#include "scene/calls/views.h"

namespace tt::scene {

std::vector<figure::CallNode> calls::stack_or_note(const figure::Mode& mode, Panel& panel) {
  auto stack = mode.calls() != nullptr ? mode.calls()->stack(panel.moment.step) : std::vector<CallNode>();
  if (stack.empty()) panel.note(mode.code(panel.moment.step).why_no_calls);
  return stack;
}

}  // namespace tt::scene
