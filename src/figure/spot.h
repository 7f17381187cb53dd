// What a reader points at, and is told.
#pragma once

#include "base/text.h"

namespace tt::figure {

/// A thing in a picture that can be pointed at: a peg, a square, a vertex, a row of a list.
struct Spot {
  static constexpr int kNothing = 0;
  /// Pressing it goes to the step `index`.
  static constexpr int kStep = 1;
  /// What the keys for stepping through calls press.
  static constexpr int kInto = 2;
  static constexpr int kOver = 3;
  static constexpr int kOut = 4;
  /// Each puzzle numbers its own kinds from here.
  static constexpr int kFirstOwnKind = 5;

  int kind = kNothing;
  Count index;
  /// Where the pointer is, in the coordinates of the panel's camera.
  float x = 0;
  float y = 0;

  explicit operator bool() const { return kind != kNothing; }
  bool operator==(const Spot& other) const { return kind == other.kind && index == other.index; }
  std::int64_t number() const { return index.at_most(); }
};

enum class Tone { Plain, Good, Bad };

struct Message {
  std::string text;
  Tone tone = Tone::Plain;
};

}  // namespace tt::figure
