// What a reader points at, and what follows from pressing it.
#pragma once

#include <optional>
#include <string>

#include "base/count.h"
#include "base/settings.h"
#include "figure/errand.h"

namespace tt::figure {

/// A thing in a picture that can be pointed at: a peg, a square, a vertex, a row of a list.
struct Spot {
  static constexpr int kNothing = 0;
  /// Pressing it goes to the step `index`.
  static constexpr int kStep = 1;
  /// Each puzzle numbers its own kinds from here.
  static constexpr int kFirstOwnKind = 2;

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

/// A step past every timeline: it stands for the last one.
inline Count last_step() { return Count::power_of_two(200); }

/// Text for the reader to copy or save. If there is an errand, its reply is the text.
struct Export {
  std::string file_name;
  std::string text;
  Errand errand;
};

/// What an action asks of the session. Everything is optional, and the calls chain:
/// `return Effect().set("moves", moves).go_to(last_step());`
class Effect {
 public:
  Effect();
  Effect(const Effect& other);
  Effect& operator=(const Effect& other);
  ~Effect();

  /// Changing settings makes a new figure. It keeps the step only if the changes are cosmetic; `go_to` gives another.
  Effect& set(std::string_view name, std::string value);
  /// Names are separated by spaces. They are erased before any is set.
  Effect& erase(std::string_view names);
  Effect& go_to(const Count& target);
  Effect& play();
  /// Shown in place of the narration until the next action.
  Effect& say(std::string text, Tone tone = Tone::Plain);
  /// Picks something up, for the next press to put down. Every other effect lets go.
  Effect& hold(const Spot& spot);
  /// Changes what pressing the picture does. The empty name puts the tool away.
  Effect& use_tool(std::string name);
  /// Lets "Undo" bring back the settings from before. Moves in play need not: undoing one is a step back.
  Effect& undoable();
  Effect& offer(Export file);
  /// Opens a sheet of controls: "settings", "share", "source", "actions" or "name".
  Effect& open(std::string name);

  Settings changes;
  Texts erasures;
  std::optional<Count> step;
  bool plays = false;
  bool can_undo = false;
  bool from_field = false;
  Message notice;
  Spot held;
  std::optional<std::string> tool;
  std::optional<Export> offered;
  std::string sheet;
};

}  // namespace tt::figure
