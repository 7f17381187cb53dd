// What is known in one case of a search, and all that follows from it at a glance.
#pragma once

#include <optional>

#include "hamilton/forcing/eager_forcing.h"
#include "proof/search/gadgets.h"
#include "proof/search/symmetry.h"

namespace tt::proof {

using hamilton::Cause;

/// Literals that cannot all hold, as a case has shown, perhaps of another copy of its region.
struct Nogood {
  std::vector<Literal> literals;
  int cited = 0;
  /// In place of a case, the one step that shows it.
  const Step* step = nullptr;
  const Mapping* mapping = nullptr;
  /// It is the case as it was supposed.
  bool opens_case = false;
  /// For the mirror image of a case that has just been closed, the literal that the case itself gave.
  std::optional<Literal> mirrors;
};

/// Adds two rules to forcing: a gadget's border is crossed an even number of times, and no nogood holds.
class CaseState : public hamilton::EagerForcing {
 public:
  /// It reasons only at the nodes of `region`, within which the gadgets lie.
  CaseState(const Network& network, const Nodes& region, std::vector<const Gadget*> gadgets);

  /// Applies it at once, and if `remembered` also whenever it fits later.
  void add(Nogood nogood, bool remembered);

  const Network& network() const { return network_; }
  Literal literal_at(int position) const { return trail()[position]; }
  Cause cause_at(int position) const { return cause_of(link_of(literal_at(position))); }
  const Gadget& gadget(int index) const { return *gadgets_[index]; }
  const Nogood& nogood(int index) const { return nogoods_[index]; }

 protected:
  void follow_up(Literal literal) override;

 private:
  void force_border(int index);
  void visit_watchers(Literal literal);
  void apply(int index);

  const Network& network_;
  std::vector<const Gadget*> gadgets_;
  std::vector<std::vector<int>> gadgets_at_link_;
  std::vector<Nogood> nogoods_;
  /// For each literal, the remembered nogoods that have it among their first two.
  std::vector<std::vector<int>> watchers_;
};

}  // namespace tt::proof
