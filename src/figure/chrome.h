// The controls that every figure has, around those of its mode.
#pragma once

#include "figure/session.h"

namespace tt::figure {

/// All of a figure's controls, in the order of the keyboard.
void add_controls(const Session& session, Controls& controls);

/// The next of the usual speeds. With `wrap`, the slowest follows the fastest.
double next_speed(double speed, bool faster, bool wrap);
/// The mode's words, as a tool or the author's caption amends them.
Words words_of(const Mode& mode, const Moment& moment);

}  // namespace tt::figure
