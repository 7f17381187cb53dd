#pragma once

#include "figure/calls.h"
#include "tours/figure/trail.h"

namespace tt::figure {

/// Asks the solver for the storyboard of a model with a graph.
Errand<tours::TellProof> post_proof(const TourModel& model, const Ask& ask, Outbox& outbox, std::string title);

/// A proof that there is no tour, as the steps of a timeline. It opens at the step of the last given move. Its cases
/// and lemmas are the calls that the stack and the tree show.
class ProofTimeline final : public ListedCalls {
 public:
  ProofTimeline(hamilton::Storyboard story, std::int64_t opening);

  std::int64_t last_step() const { return opening_ + std::ssize(story_.steps) - 1; }
  /// For a step from the opening on.
  const std::string& sentence(std::int64_t step) const { return story_.steps[step - opening_].text; }
  void draw(std::int64_t step, Trail& trail) const;
  const std::string& file() const { return story_.json; }

  CallFace face(const CallNode& node, const Count& step) const override;
  float breadth() const override { return 1.8F; }

 private:
  hamilton::Storyboard story_;
  std::int64_t opening_;
};

}  // namespace tt::figure
