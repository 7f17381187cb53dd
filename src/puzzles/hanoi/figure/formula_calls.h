#pragma once

#include "figure/calls.h"
#include "puzzles/hanoi/figure/listing.h"
#include "puzzles/hanoi/rules/solution.h"
#include "puzzles/hanoi/rules/trace.h"

namespace tt::figure {

/// The calls of our own recursion, worked out from its plan. The moves already made come before its first step.
class FormulaCalls final : public CallTrace {
 public:
  /// All three must outlive it.
  FormulaCalls(const hanoi::Solution& solution, const Options& options, const TowerListing& listing);

  std::vector<CallNode> stack(const Count& step) const override;
  std::vector<CallNode> children(const CallNode& node) const override;
  CallFace face(const CallNode& node, const Count& step) const override;

  /// False if no recursion is known to be best. Then a step is simply a move.
  bool recursive() const { return solution_.plan().program() != hanoi::Program::Improvised; }
  std::vector<CodeLine> listing(const Count& step) const;
  std::optional<trace::Language> language() const { return listing_.language(options_); }
  const hanoi::Trace& trace() const { return trace_; }
  int offset() const { return solution_.listed().size(); }
  /// Nothing until the recursion has been reached.
  std::optional<hanoi::CallStack> at(const Count& step) const;

 private:
  CallNode node_of(const hanoi::Frame& frame) const;
  hanoi::Frame frame_of(const CallNode& node) const;
  int parts_shown(const hanoi::Call& call) const;
  std::vector<Argument> arguments_of(const hanoi::Call& call) const;
  std::string arrow(hanoi::Move move) const;

  const hanoi::Solution& solution_;
  const Options& options_;
  const TowerListing& listing_;
  hanoi::Trace trace_;
  /// For each call of the plan, the shape of its subtree.
  std::vector<CallNode> shapes_;
};

}  // namespace tt::figure
