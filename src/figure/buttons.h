// Controls that several modes and puzzles have alike.
#pragma once

#include "figure/mode.h"

namespace tt::figure {

/// The smaller and larger buttons, around a label. Gives -1 or 1 if one of them is being used.
int add_stepper(Controls& controls, std::string label, const Phrase& less, const Phrase& more, bool can_shrink,
                bool can_grow);
/// A button for each other way to read a text.
void add_choices(const std::vector<Choice>& choices, Controls& controls);
/// Turns a view on or off, and leaves the others.
Commands toggle_view(const Mode& mode, std::string_view view);

/// Whether the code, the stack or the tree is in view.
bool shows_calls(const Mode& mode);
/// Steps through the calls as a debugger does, if the spot's kind asks for that.
Commands step_through(const Mode& mode, const Count& step, int kind);
/// The buttons for that. False where no view shows any calls.
bool add_stepping(const Mode& mode, const Moment& moment, Controls& controls);

}  // namespace tt::figure
