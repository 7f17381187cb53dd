#pragma once

#include "base/random.h"
#include "proof/search/bottleneck.h"
#include "proof/search/faces.h"

namespace tt::proof {

/// To show that some literals cannot all hold, by looking only at a region.
struct Goal {
  /// In order.
  Nodes region;
  std::vector<Literal> assumed;
  /// These all lie within the region.
  std::vector<const Gadget*> gadgets;
  std::vector<Nogood> lemmas;
  std::vector<const Mapping*> symmetries;
  /// A step that needs no premise.
  const Step* end_colour = nullptr;
  const FaceArgument* faces = nullptr;
  /// The number that the first new case will have.
  int first_case = 0;
};

struct Style {
  /// 0 for no noise in its choices.
  int seed = 0;
  /// Cite a closed case wherever it fits, not only as the mirror image of its neighbour. That is shorter on a hard
  /// graph, but harder to follow.
  bool remember = false;
  /// Settle the links between gadgets before those within them.
  bool gadgets_last = false;
  bool lemmas = true;
  /// Use the argument by faces, and settle its links first.
  bool faces = false;
};

/// One search by cases. It supposes the link whose two cases force the most.
class CaseSearch {
 public:
  enum class Outcome { Working, Refuted, Satisfied };

  /// `goal` must outlive the search.
  CaseSearch(const Network& network, const Goal& goal, Style style);

  /// Opens or closes one case.
  Outcome advance(Budget& budget);

  /// When it is refuted, the last of these refutes the goal, and assumes `premises`. Some others may be needless.
  std::vector<Case>& cases() { return cases_; }
  const std::vector<Literal>& premises() const { return premises_; }
  /// Whether it has more cases, or more deeply nested ones, than a proof may.
  bool is_too_large() const;
  /// When it is satisfied, every link of the region is settled.
  bool holds(Literal literal) const { return state_.holds(literal); }

 private:
  std::vector<int> candidates();
  /// How many links the literal settles, or nothing if it leads to a contradiction.
  std::optional<int> probe(Literal literal);
  std::optional<Literal> choose();
  std::optional<Bottleneck> find_bottleneck();
  Outcome close_case(const std::optional<Bottleneck>& bottleneck);
  void learn(Literal supposed);

  const Network& network_;
  const Goal& goal_;
  Style style_;
  Random random_;
  CaseState state_;
  BottleneckSearch bottlenecks_;
  std::vector<int> region_links_;
  /// For each link, how late it is to be supposed.
  std::vector<int> lateness_;
  /// Where on the trail each open case was supposed.
  std::vector<int> suppositions_;
  std::vector<Case> cases_;
  std::vector<Literal> premises_;
  std::int64_t remembered_literals_ = 0;
  std::int64_t work_ = 0;
};

}  // namespace tt::proof
