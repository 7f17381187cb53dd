// Where the reader is, and what a mode says of it.
#pragma once

#include "base/listing.h"
#include "figure/calls.h"

namespace tt::figure {

/// With the mode, it decides all that is shown and said.
struct Moment {
  /// Never past the mode's length.
  Count step;
  /// Under the pointer or the keyboard's cursor.
  Spot pointed;
  /// Picked up by the last press.
  Spot held;
  /// Where the drag began that is painting over spots.
  Spot stroke;
  /// As in UseTool.
  int tool = 0;
  /// The reader asked for a hint at this step.
  bool hinting = false;

  bool editing() const { return tool != 0; }
};

/// What is written under the picture.
struct Words {
  /// The verdict, or how play stands. It may be empty.
  Message headline;
  /// One plain, specific, short sentence on what just happened and why.
  Message narration;
  /// What could change the verdict.
  Texts doubts;
  /// Quietly: what was read, or what is being worked on.
  std::string aside;
  /// The signs in the picture that the key explains, each a bit (figure/sign.h).
  unsigned key = 0;
};

/// The move that a step makes, for the `step` event. Only a tower's has a disc.
struct NamedMove {
  std::string from;
  std::string to;
  int disc = 0;
};

/// What the code and output views show at a step.
struct CodeView {
  std::vector<CodeLine> lines;
  /// Of a listing of ours, which is there in every language.
  std::optional<trace::Language> language;
  /// What a program has printed so far.
  std::string_view output;
  /// What the code, the stack and the tree say while they have nothing to show.
  std::string why_no_calls;
};

}  // namespace tt::figure
