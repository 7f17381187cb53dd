#pragma once

#include <algorithm>

#include "schema/common.h"

namespace tt::figure {

/// A move under way: the picture is `progress` of the way from `step - 1` to `step`. At rest `progress` is 1.
struct Motion {
  Count step;
  float progress = 1;
};

/// The step that is shown, and how it moves in time. It knows a timeline only by its length.
class Player {
 public:
  void configure(const Options& options);
  /// Call it whenever the timeline may have changed. While it is `growing`, a step past its end is waited for.
  void set_timeline(const Count& length, bool growing);
  void set_reduced_motion(bool reduced) { reduced_motion_ = reduced; }
  bool reduced_motion() const { return reduced_motion_; }

  /// A step to a neighbour is animated, if `animate`.
  void seek(const Count& step, bool animate = true);
  /// From the start again, if it is at the end. The first move follows at once, unless it is to `linger`.
  void play(bool linger = false);
  void pause();
  void advance(double seconds);

  Count step() const;
  /// The step asked for, which the timeline may not have reached yet.
  const Count& goal() const { return goal_; }
  Count first() const;
  Count last() const;
  bool at_end() const;
  bool playing() const { return playing_; }
  bool waiting() const { return growing_ && std::min(goal_, range_.last) > length_; }
  /// Whether time changes the picture.
  bool moving() const { return progress_ < 1 || (playing_ && !waiting()); }
  Motion motion() const;
  double speed() const { return speed_; }

 private:
  Count goal_;
  Count length_;
  StepRange range_;
  bool growing_ = false;
  bool loop_ = false;
  bool playing_ = false;
  bool reduced_motion_ = false;
  double speed_ = 1;
  /// Steps that are due but not yet taken.
  double due_ = 0;
  double rest_at_end_ = 0;
  double progress_ = 1;
  double duration_ = 1;
  bool backwards_ = false;
};

}  // namespace tt::figure
