#include "tours/figure/watch/proof_timeline.h"

namespace tt::figure {

Errand<tours::TellProof> post_proof(const TourModel& model, const Ask& ask, Outbox& outbox, std::string title) {
  hamilton::StoryRequest request{model.problem(ask),
                                 model.is_board() ? hamilton::Terms::Board : hamilton::Terms::Graph};
  for (Stop stop = 0; stop < model.size(); ++stop) {
    request.labels.push_back(model.name(stop));
    request.names.push_back(model.setting_name(stop));
  }
  return outbox.post<tours::TellProof>(request, std::move(title));
}

ProofTimeline::ProofTimeline(hamilton::Storyboard story, std::int64_t opening)
    : story_(std::move(story)), opening_(opening) {
  const std::vector<hamilton::StoryCase>& cases = story_.cases;
  int open = -1;
  const auto close_until = [&](int parent) {
    for (; open != parent; open = cases[open].parent) end_call(opening + cases[open].last_step);
  };
  for (int index = 0; index < std::ssize(cases); open = index++) {
    close_until(cases[index].parent);
    begin_call(index == 0 ? 0 : opening + cases[index].first_step);
  }
  close_until(-1);
}

void ProofTimeline::draw(std::int64_t step, Trail& trail) const {
  if (step < opening_) return;
  trail.proof = &story_;
  trail.proof_step = static_cast<int>(step - opening_);
  if (step > opening_) trail.came_from = kNoStop;
}

CallFace ProofTimeline::face(const CallNode& node, const Count& step) const {
  const hamilton::StoryCase& row = story_.cases[node.id];
  CallFace face{.name = row.title, .state = row.supposition};
  const bool is_case = !row.supposition.empty();
  if (step >= node.last) {
    face.tone = is_case ? Tone::Bad : Tone::Good;
    face.state = is_case ? cat("× ", row.supposition) : tr("proved");
  }
  if (step >= node.first && !face.state.empty()) face.results.push_back(face.state);
  return face;
}

}  // namespace tt::figure
