// Everything that can happen to a document.
#pragma once

#include <variant>

#include "figure/document.h"

namespace tt::figure {

/// What a button or a press on the picture does: these parts take the place of those that are shown.
struct Set {
  Options parts;
  /// The work that this carries on with, as a move does a game. Any other work that it displaces is kept.
  std::optional<WorkKind> edits;
  /// What to say if it proves to be bad input, in place of an error about a setting.
  std::string if_refused;
};

/// What the reader has put in fields, or chosen as a file.
struct TypeIn {
  schema::Change change;
  /// False for a text that has nothing to do with the one before, as a file has not.
  bool edits = true;
};

/// The author's change, which `authored` has had already. One that asks anew starts from `authored`, since what the
/// reader has chosen or played may no longer fit.
struct Configure {
  schema::Change change;
  Settings authored;
  /// The author's settings before it. What they held was not the reader's work.
  Settings earlier;
};

struct EnterMode {
  ModeName mode;
};

struct OpenLink {
  Settings settings;
};

/// Another figure altogether, on the same page.
struct OpenFigure {
  Options figure;
  int preset = -1;
};

/// Goes back to a piece of the kept work.
struct TakeUp {
  /// Not its index: the action may meet a document that is still loading, and has other pieces.
  Work work;
};

/// Adds the work of another visit to that which is kept.
struct Gather {
  std::vector<Work> work;
};

/// Undo or Redo.
struct Restore {
  Options figure;
  /// What the action that is taken back had thrown away, and what it edited.
  std::vector<Work> discarded;
  std::optional<WorkKind> edits;
};

/// Back to the author's settings, with no work.
struct StartAgain {
  Settings authored;
};

using Action =
    std::variant<Set, TypeIn, Configure, EnterMode, OpenLink, OpenFigure, TakeUp, Gather, Restore, StartAgain>;

}  // namespace tt::figure
