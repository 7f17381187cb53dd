#include "figure/code/recorded_calls.h"

#include <algorithm>

namespace tt::figure {

RecordedCalls::RecordedCalls(trace::CallTrace record, trace::CallId blamed, Texts things,
                             std::vector<trace::CallId> repeats)
    : record_(std::move(record)),
      blamed_(blamed),
      things_(std::move(things)),
      repeats_(std::move(repeats)),
      shapes_(record_.calls.size()) {
  for (std::size_t call = shapes_.size(); call-- > 0;) {
    Shape& shape = shapes_[call];
    shape.leaves = std::max(shape.leaves, 1.0F);
    const trace::CallId parent = record_.calls[call].parent;
    if (parent == trace::kNoCall) continue;
    shapes_[parent].leaves += shape.leaves;
    shapes_[parent].levels = std::max(shapes_[parent].levels, shape.levels + 1);
  }
}

CallNode RecordedCalls::node_of(trace::CallId call) const {
  const trace::Call& made = record_.calls[call];
  return {made.first_step, made.last_step, shapes_[call].leaves, shapes_[call].levels, false, call};
}

std::vector<CallNode> RecordedCalls::stack(const Count& step) const {
  std::vector<CallNode> nodes;
  for (const trace::Frame& frame : record_.stack_at(index_of(step))) nodes.push_back(node_of(frame.call));
  return nodes;
}

std::vector<CallNode> RecordedCalls::children(const CallNode& node) const {
  std::vector<CallNode> nodes;
  for (const trace::CallId call : record_.children_of(node.id)) nodes.push_back(node_of(call));
  return nodes;
}

CallFace RecordedCalls::face(const CallNode& node, const Count& step) const {
  const trace::Function& function = record_.function_of(node.id);
  CallFace face{.name = node.id == trace::kMain ? tr("program")
                        : function.name.empty() ? "λ"
                                                : function.name,
                .tone = node.id == blamed_ ? Tone::Bad : Tone::Plain,
                .is_repeat = is_repeat(node.id)};
  const auto values = record_.arguments_of(node.id);
  for (std::size_t i = 0; i < values.size() && i < function.parameters.size(); ++i) {
    const std::string& value = record_.values[values[i]];
    const bool quoted = value.size() > 2 && (value[0] == '\'' || value[0] == '"');
    const auto thing = std::ranges::find(things_, value.substr(1, value.size() - 2));
    const bool known = quoted && thing != things_.end();
    face.arguments.push_back(
        {function.parameters[i], known ? *thing : value, known ? static_cast<int>(thing - things_.begin()) : -1});
  }
  const trace::Step& now = record_.steps[index_of(step)];
  if (now.call != node.id) {
    face.state = trc("call", "waits");
  } else if (now.event == trace::Event::Return) {
    face.state = trc("call", "returns");
  } else if (now.line > 0) {
    face.state = tr("line {line}", cat(static_cast<int>(now.line)));
  }
  const trace::ValueId result = record_.calls[node.id].result;
  if (step >= node.last && result != trace::kNoValue) face.results = {record_.values[result]};
  return face;
}

}  // namespace tt::figure
