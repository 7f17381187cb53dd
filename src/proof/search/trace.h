#pragma once

#include "proof/search/bottleneck.h"

namespace tt::proof {

/// Works back from a contradiction, and keeps only the steps that it needs.
class Trace {
 public:
  /// From the state's own conflict, or else from a bottleneck.
  Trace(const CaseState& state, const std::optional<Bottleneck>& bottleneck);

  /// Explains all that is needed from this position of the trail on, but for what was supposed.
  void back_to(int position);
  /// What the steps so far rest on, in the order of the trail.
  std::vector<Literal> premises() const;
  bool needs(Literal literal) const { return needed_[link_of(literal)] != 0; }
  std::vector<Step> take_steps();

 private:
  /// With `position` at the end of the trail, these explain the conflict.
  Step explain(Cause cause, int position);
  Step explain_degree(Node node, int position);
  Step explain_loop(int closing, int position);
  Step explain_border(const Gadget& gadget, int position);
  Step explain_nogood(const Nogood& nogood, int position);
  Step explain_bottleneck(const Bottleneck& bottleneck);

  /// Links with this status are premises, and unless it is the conflict the others get the opposite status.
  void split(Step& step, const std::vector<int>& links, bool premises_used, int position);
  bool held_before(Literal literal, int position) const;
  void need(int link);
  void conclude(Step& step, Literal literal);

  const CaseState& state_;
  const Network& network_;
  /// The trail is explained from here on.
  int explained_;
  std::vector<char> needed_;
  /// The last first.
  std::vector<Step> steps_;
};

}  // namespace tt::proof
