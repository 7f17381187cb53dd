#include "proof/prover.h"

#include "proof/checker/checker.h"
#include "proof/pictures.h"

namespace tt::proof {
namespace {

constexpr ShortestSearch::Effort kEffort{.to_find = 500'000'000, .to_shorten = 30'000'000};

Failure no_proof() { return limit_error(tr("No proof fits the limits, so this answer rests on the search alone.")); }

}  // namespace

Prover::Prover(const hamilton::Problem& problem, const hamilton::Reason& reason)
    : problem_(problem), network_(problem), picture_(step_for(problem, network_, reason)) {}

std::optional<Result<Proof>> Prover::run(Budget& budget) {
  if (picture_) return checked({{.steps = {*picture_}}});
  if (!lemmas_ && !search_) {
    // Where forcing is enough, gadgets and symmetries have nothing to add.
    if (CaseState(network_, network_.all_vertices(), {}).propagate()) {
      lemmas_.emplace(network_, proof_, budget);
    } else {
      search_.emplace(network_, Goal{.region = network_.all_vertices()}, proof_, kEffort);
    }
  }
  if (!search_) {
    if (!lemmas_->run(budget)) return std::nullopt;
    start_main_search(budget);
  }
  const auto outcome = search_->run(budget);
  if (outcome == ShortestSearch::Outcome::Working) return std::nullopt;
  if (outcome != ShortestSearch::Outcome::Refuted) return no_proof();
  return checked(without_needless_cases(std::move(proof_)));
}

void Prover::start_main_search(Budget& budget) {
  const Nodes all = network_.all_vertices();
  symmetries_ = find_copies(network_, all, budget);
  Goal goal = lemmas_->goal_for(all, symmetries_);
  end_colour_ = end_colour_step(problem_, network_);
  if (end_colour_) goal.end_colour = &*end_colour_;
  faces_ = find_face_argument(network_, budget);
  if (!faces_.nogoods.empty()) goal.faces = &faces_;
  search_.emplace(network_, std::move(goal), proof_, kEffort);
}

Result<Proof> Prover::checked(Proof proof) const {
  if (auto verdict = check(problem_, proof); !verdict) return Failure(verdict.error());
  return proof;
}

}  // namespace tt::proof
