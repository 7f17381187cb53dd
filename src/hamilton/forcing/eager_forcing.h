#pragma once

#include <optional>
#include <utility>

#include "hamilton/forcing/forcing.h"

namespace tt::hamilton {

/// Counts each literal as it comes, and stops at the first contradiction. The plainest rule that fits goes first, so
/// that the trail is easy to follow.
class EagerForcing : public Forcing {
 public:
  explicit EagerForcing(const Kernel& kernel) : EagerForcing(kernel, kernel.all_vertices()) {}
  /// It reasons only at the vertices of `region`.
  EagerForcing(const Kernel& kernel, std::vector<Vertex> region);
  EagerForcing(const EagerForcing&) = delete;
  EagerForcing& operator=(const EagerForcing&) = delete;
  virtual ~EagerForcing() = default;

  /// The literal's link must be open.
  void assign(Literal literal, Cause cause);
  /// Applies one rule. False if none is waiting, or after a contradiction.
  bool step();
  /// Draws all the consequences. False at a contradiction: then undo.
  bool propagate();
  /// Goes back to when the trail had this length, and nothing was left to propagate.
  void undo_to(int kept);

  const std::optional<Cause>& conflict() const { return conflict_; }
  /// The work done since it was last asked.
  std::int64_t take_work() { return std::exchange(work_, 0); }

 protected:
  /// A search's own rules. They hear of each literal once the forced-edge rule has nothing to add.
  virtual void follow_up(Literal /*literal*/) {}
  void contradict(Cause cause) { conflict_ = cause; }
  void spend(std::int64_t work) { work_ += work; }

 private:
  void count_all();

  std::vector<Vertex> waiting_;
  std::size_t next_waiting_ = 0;
  std::size_t next_joint_ = 0;
  int next_to_follow_up_ = 0;
  std::optional<Cause> conflict_;
  std::int64_t work_ = 0;
};

}  // namespace tt::hamilton
