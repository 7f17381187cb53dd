#include "hamilton/forcing/eager_forcing.h"

namespace tt::hamilton {

EagerForcing::EagerForcing(const Kernel& kernel, std::vector<Vertex> region)
    : Forcing(kernel), waiting_(std::move(region)) {
  keep_to(waiting_);
  for (Vertex vertex = 0; vertex < kernel.size(); ++vertex) {
    if (in_region(vertex) && is_broken(vertex)) contradict({Cause::Kind::Degree, vertex});
  }
  count_all();
}

void EagerForcing::assign(Literal literal, Cause cause) {
  record(literal, cause);
  count_all();
}

void EagerForcing::count_all() {
  while (counted() < length()) {
    const Literal literal = trail()[counted()];
    const Link& link = kernel().link(link_of(literal));
    const Counted outcome = count_next();
    spend(1);
    for (const Vertex end : {link.a, link.b}) {
      const int room = says_used(literal) ? 2 - used_at(end) : left_at(end) - 2;
      if (room > 0 || !in_region(end)) continue;
      if (room == 0) waiting_.push_back(end);
      if (room < 0 && !conflict_) contradict({Cause::Kind::Degree, end});
    }
    if (!conflict_ && outcome == Counted::ClosedShortLoop) contradict({Cause::Kind::Loop, link_of(literal)});
  }
}

bool EagerForcing::step() {
  if (conflict_) return false;
  if (next_waiting_ < waiting_.size()) {
    const Vertex vertex = waiting_[next_waiting_++];
    if (force_at(vertex)) spend(kernel().degree(vertex));
  } else if (next_joint_ < joints().size()) {
    if (forbid_loop(joints()[next_joint_++])) spend(3);
  } else if (next_to_follow_up_ < length()) {
    follow_up(trail()[next_to_follow_up_++]);
  } else {
    return false;
  }
  if (counted() < length()) count_all();
  return true;
}

bool EagerForcing::propagate() {
  while (step()) {
  }
  return !conflict_;
}

void EagerForcing::undo_to(int kept) {
  shorten_trail(kept);
  waiting_.clear();
  next_waiting_ = 0;
  next_joint_ = joints().size();
  next_to_follow_up_ = kept;
  conflict_.reset();
}

}  // namespace tt::hamilton
