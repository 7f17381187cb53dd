#include "figure/player.h"

#include <cmath>

namespace tt::figure {
namespace {

constexpr double kSteppedSeconds = 0.45;
constexpr double kLongestMoveSeconds = 0.8;
// Faster than this, a move would last under three frames.
constexpr double kFastestAnimatedSpeed = 20;
constexpr double kRestBeforeLoopSeconds = 1.2;

}  // namespace

void Player::configure(const Options& options) {
  range_ = options.get<Playback>().range;
  loop_ = options.get<Pace>().loop;
  speed_ = options.get<Pace>().speed.value;
}

void Player::set_timeline(const Count& length, bool growing) {
  length_ = length;
  growing_ = growing;
  if (!growing) goal_ = step();
}

Count Player::first() const { return std::min(range_.first, length_); }
Count Player::last() const { return std::min(range_.last, length_); }
Count Player::step() const { return std::clamp(goal_, first(), last()); }
bool Player::at_end() const { return step() == last() && (!growing_ || range_.last <= length_); }

void Player::seek(const Count& step_wanted, bool animate) {
  const Count before = step();
  goal_ = std::clamp(step_wanted, range_.first, range_.last);
  if (!growing_) goal_ = step();
  backwards_ = step() + 1 == before;
  progress_ = animate && !reduced_motion_ && (backwards_ || step() == before + 1) ? 0 : 1;
  duration_ = kSteppedSeconds;
  rest_at_end_ = 0;
}

void Player::play(bool linger) {
  if (playing_) return;
  const bool again = at_end();
  if (again) seek(first(), false);
  playing_ = true;
  due_ = again || linger ? 0 : 1;
}

void Player::pause() { playing_ = false; }

void Player::advance(double seconds) {
  progress_ = std::min(1.0, progress_ + seconds / duration_);
  if (!playing_ || waiting()) return;
  if (at_end()) {
    rest_at_end_ += seconds;
    if (!loop_ || first() == last()) {
      playing_ = false;
    } else if (rest_at_end_ >= kRestBeforeLoopSeconds + duration_) {
      seek(first(), false);
      due_ = 0;
    }
    return;
  }
  due_ += seconds * speed_;
  const double steps = std::floor(due_);
  if (steps < 1) return;
  due_ -= steps;
  seek(step() + static_cast<std::uint64_t>(steps), speed_ <= kFastestAnimatedSpeed);
  duration_ = std::min(kLongestMoveSeconds, 0.85 / speed_);
}

Motion Player::motion() const {
  if (progress_ >= 1) return {step()};
  if (backwards_ && step() < length_) return {step() + 1, static_cast<float>(1 - progress_)};
  return {step(), step() == 0 || backwards_ ? 1 : static_cast<float>(progress_)};
}

}  // namespace tt::figure
