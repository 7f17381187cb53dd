// What a control, a key or a press asks of the session: an action on the document, or something that leaves it as it
// is.
#pragma once

#include <functional>

#include "figure/action.h"
#include "figure/spot.h"

namespace tt::figure {

/// These three are for the player. After an action they apply to the figure that it leads to.
struct Seek {
  Count step;
};
enum class Playing { Play, Pause };

enum class Order {
  Undo,
  Redo,
  /// Also a change of the whole figure, as a preset makes.
  UndoAnything,
  Hint,
  Run,
  Cancel,
  Retry,
  StartAgain,
  Fullscreen,
};

/// Picks a thing up, for the next press to put down. Every list of commands without one lets go.
struct Hold {
  Spot spot;
};

/// Changes what pressing the picture does. Each puzzle numbers its own tools from 1, and 0 puts the tool away.
struct UseTool {
  int tool = 0;
};

/// The sheets of real form fields that open over a figure.
enum class Sheet : std::uint8_t {
  Settings,
  Source,
  Name,
  Actions,
  Share,
  Notes,
  Views,
  Input,
  Languages,
  Cases,
  Number
};

/// Text for the reader to copy or save.
struct Export {
  std::string file_name;
  /// Gives nothing while the solver is still writing it.
  std::function<std::optional<Result<std::string>>()> text;
};

/// A Message is shown in place of the narration, until the next command.
using Command = std::variant<Action, Seek, Playing, Order, Hold, UseTool, Message, Sheet, Export>;
/// They are carried out in their order.
using Commands = std::vector<Command>;

/// Says why nothing was done.
Commands decline(std::string why);
Commands export_text(std::string file_name, Result<std::string> text);

}  // namespace tt::figure
