// The three states of a session, each with what it needs and no more.
#pragma once

#include "figure/history.h"
#include "figure/loader.h"

namespace tt::figure {

/// Settings as text, which stay in their fields until they have been accepted. So a mistake costs none of the settings
/// that it would have unsettled.
struct Draft {
  schema::Change change;
  bool by_author = false;
};

/// What an action means beyond the document that it leads to.
struct Intent {
  Draft draft;
  /// What to record for Undo, if it makes a new timeline.
  std::optional<History::Entry> undo;
  std::optional<WorkKind> edits;
  /// It starts a new timeline even if the settings are those shown.
  bool afresh = false;
  bool plays = false;
  /// If it solves the puzzle, the reader did.
  bool by_reader = false;
  /// A button that leads nowhere leaves nothing to mend, so it gets a notice: these words, or if empty the error's.
  std::optional<std::string> notice_if_refused;
  /// After a reload, what had been typed.
  schema::Change then_typed;

  /// For an action that comes while an earlier one is still loading: the two arrive as one.
  void follow(const Intent& earlier);
};

struct Showing {};

/// The last mode stays in view meanwhile.
struct Loading {
  Document wanted;
  Intent intent;
  Loader loader;
};

/// The last mode stays in view, beside the error.
struct Refused {
  Refusal error;
  Draft draft;
  /// If there was no last mode: the bare puzzle, on its way to stand behind the error.
  struct Backdrop {
    Options figure;
    Loader loader;
  };
  std::optional<Backdrop> backdrop;
};

using Status = std::variant<Showing, Loading, Refused>;

/// What the settings of a refused figure say of the puzzle itself, if that is less than they say in all.
std::optional<Options> bare_puzzle(const schema::Schema& schema, const Settings& settings);
/// What was typed before, and then this. A new graph drops what was typed about the last one.
schema::Change retyped(const schema::Schema& schema, schema::Change earlier, const schema::Change& typed);
Intent intent_of(const Puzzle& puzzle, const Document& before, const Action& action);

}  // namespace tt::figure
