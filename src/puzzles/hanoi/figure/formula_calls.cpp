#include "puzzles/hanoi/figure/formula_calls.h"

#include <algorithm>

#include "figure/numbers.h"

namespace tt::figure {
namespace {

using hanoi::Site;
using CallEvent = hanoi::CallStack::Event;

/// Of a call's width.
constexpr float kMoveShare = 0.62F;
constexpr int kMostMovesListed = 7;

/// The running line, and the line on which its caller waits.
std::pair<Site, Site> sites_at(const hanoi::Trace& trace, const hanoi::CallStack& calls) {
  const hanoi::Frame& top = calls.stack.back();
  const hanoi::Call& call = trace.call_of(top);
  const Site caller = calls.stack.size() > 1 ? top.part.site : Site{};
  switch (calls.event) {
    case CallEvent::Start: return {};
    case CallEvent::Call: return {Site::Header, caller};
    case CallEvent::Move: return {call.parts[top.active].site, caller};
    case CallEvent::Block: return {top.part.site, {}};
    case CallEvent::Return: break;
  }
  return {call.part_count > 0 ? call.parts[call.part_count - 1].site : Site::NoDiscs, caller};
}

}  // namespace

FormulaCalls::FormulaCalls(const hanoi::Solution& solution, const Options& options, const TowerListing& listing)
    : solution_(solution),
      options_(options),
      listing_(listing),
      trace_(solution.plan(), recursive() ? options.get<hanoi::Way>().detail : hanoi::Detail::Moves,
             recursive() ? options.get<hanoi::Way>().depth : hanoi::kEveryDepth) {
  for (const hanoi::Call& call : solution.plan().calls()) {
    CallNode shape{.leaves = 0};
    for (const hanoi::Part& part : std::span(call.parts).first(parts_shown(call))) {
      shape.leaves += part.call == hanoi::kNoCall ? kMoveShare : shapes_[part.call].leaves;
      shape.levels = std::max(shape.levels, 1 + (part.call == hanoi::kNoCall ? 1 : shapes_[part.call].levels));
    }
    shape.leaves = std::clamp(shape.leaves, 1.0F, 1e6F);
    shapes_.push_back(shape);
  }
}

/// A call whose only part is a move has that move written in its own box.
int FormulaCalls::parts_shown(const hanoi::Call& call) const {
  return trace_.is_block(call) || (call.part_count == 1 && call.parts[0].call == hanoi::kNoCall) ? 0 : call.part_count;
}

std::optional<hanoi::CallStack> FormulaCalls::at(const Count& step) const {
  return recursive() && step >= offset() ? std::optional(trace_.at(step - offset())) : std::nullopt;
}

std::vector<CodeLine> FormulaCalls::listing(const Count& step) const {
  const auto calls = at(step);
  const auto [running, waiting] = calls ? sites_at(trace_, *calls) : std::pair<Site, Site>();
  return listing_.lines(options_, running, waiting);
}

CallNode FormulaCalls::node_of(const hanoi::Frame& frame) const {
  const bool is_move = frame.part.call == hanoi::kNoCall;
  CallNode node = is_move ? CallNode{.leaves = kMoveShare, .is_move = true} : shapes_[frame.part.call];
  node.first = frame.steps_before + 1 + offset();
  node.last = trace_.last_step(frame) + offset();
  node.id = frame.part.call;
  node.moves_before = frame.moves_before;
  return node;
}

hanoi::Frame FormulaCalls::frame_of(const CallNode& node) const {
  return {{node.id}, node.first - (1 + offset()), node.moves_before};
}

std::vector<CallNode> FormulaCalls::stack(const Count& step) const {
  std::vector<CallNode> nodes;
  for (const hanoi::Frame& frame : at(step).value_or(hanoi::CallStack()).stack) nodes.push_back(node_of(frame));
  return nodes;
}

std::vector<CallNode> FormulaCalls::children(const CallNode& node) const {
  std::vector<CallNode> nodes;
  if (node.is_move) return nodes;
  const hanoi::Frame frame = frame_of(node);
  for (int part = 0; part < parts_shown(trace_.call_of(frame)); ++part)
    nodes.push_back(node_of(trace_.child(frame, part)));
  return nodes;
}

std::vector<Argument> FormulaCalls::arguments_of(const hanoi::Call& call) const {
  const hanoi::Plan& plan = solution_.plan();
  const bool any_position = plan.program() == hanoi::Program::AnyPosition;
  std::vector<Argument> arguments{{"n", cat(call.discs)}};
  const auto add = [&](const char* name, hanoi::Peg peg, const hanoi::Position& spread) {
    if (peg != hanoi::kSpread) return arguments.push_back({name, solution_.puzzle().names[peg], peg});
    const std::string whole = hanoi::position_text(spread).substr(0, call.discs);
    // The largest discs, which come last, are those that matter to this call.
    arguments.push_back({name,
                         whole.empty()      ? "–"
                         : whole.size() > 7 ? "…" + whole.substr(whole.size() - 6)
                                            : whole,
                         hanoi::kSpread + static_cast<int>(arguments.size())});
  };
  add(any_position ? "now" : "src", call.from, plan.start());
  add(any_position ? "goal" : "dst", call.to, plan.goal());
  for (int i = 0; i < call.spare_count && !any_position; ++i) {
    add(plan.program() == hanoi::Program::FrameStewart ? "spare" : "via", call.spares[i], {});
  }
  return arguments;
}

std::string FormulaCalls::arrow(hanoi::Move move) const {
  const Texts names = initials(solution_.puzzle().names);
  return cat(names[move.from], "→", names[move.to]);
}

CallFace FormulaCalls::face(const CallNode& node, const Count& step) const {
  const hanoi::Plan& plan = solution_.plan();
  if (node.is_move) return {arrow(plan.move_after(node.moves_before))};
  const hanoi::Frame frame = frame_of(node);
  const hanoi::Call& call = trace_.call_of(frame);
  CallFace face{.name = plan.program() == hanoi::Program::AnyPosition ? "route" : "hanoi",
                .arguments = arguments_of(call),
                .state = step < node.first ? trc("call", "ready") : trc("call", "begins"),
                .parts = call.part_count};
  listing_.rename(face);
  for (int part = 0; part < call.part_count && step <= node.last; ++part) {
    const CallNode child = node_of(trace_.child(frame, part));
    if (step < child.first || step > child.last) continue;
    face.active = part;
    face.state = child.is_move ? tr("moves disc {disc}", call.parts[part].move.disc) : trc("call", "waits");
  }
  if (step >= node.last && step >= node.first && (face.active < 0 || trace_.is_block(call))) {
    face.active = call.part_count;
    face.state = trc("call", "returns");
  }
  if (step < node.last || step == 0) return face;
  Texts moves;
  for (int i = 0; call.moves <= kMostMovesListed && call.moves > i; ++i)
    moves.push_back(arrow(plan.move_after(node.moves_before + i)));
  if (call.moves <= kMostMovesListed) face.results.push_back(cat('[', join(moves, ", "), ']'));
  face.results.push_back(trn("{n} move", "{n} moves", call.moves));
  face.results.push_back(compact(call.moves));
  return face;
}

}  // namespace tt::figure
