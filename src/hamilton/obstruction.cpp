#include "hamilton/obstruction.h"

#include "hamilton/obstructions/all.h"
#include "hamilton/reason_checker.h"

namespace tt::hamilton {

std::optional<Reason> ObstructionSearch::run(Budget& budget) {
  while (!budget.spent()) {
    if (!remainder_) {
      if (auto reason = find_contradiction(*problem_)) return reason;
      remainder_.emplace(*problem_);
    } else if (next_ == std::size(kObstructions) || remainder_->size() < 2) {
      return Reason{};
    } else if (auto found = kObstructions[next_++](*remainder_)) {
      Reason reason = remainder_->whole_reason(*problem_, std::move(*found));
      if (confirms(*problem_, reason)) return reason;
    }
    budget.spend(2 * remainder_->pass_cost());
  }
  return std::nullopt;
}

std::optional<Reason> find_obstruction(const Problem& problem) {
  Budget unlimited(INT64_MAX);
  auto reason = ObstructionSearch(problem).run(unlimited);
  if (reason->kind == Reason::Kind::None) reason.reset();
  return reason;
}

}  // namespace tt::hamilton
