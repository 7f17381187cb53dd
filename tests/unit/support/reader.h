// Uses a session as a reader would. For the tests of the figure layer and those above it.
#pragma once

#include "figure/session.h"
#include "support/check.h"

namespace tt::test {

struct Reader : figure::Session {
  Reader(const figure::Puzzle& kind, std::string_view query) : Session(kind) {
    open(query);
    settle();
  }

  void settle() {
    while (work()) {
    }
  }
  std::string said_at(const Count& step) {
    seek(step);
    settle();
    return narration().text;
  }
  std::string problem() const { return error() ? error()->message : "(no error)"; }
  /// False if there is no such control, or it is disabled.
  bool use(std::string_view id, const std::string& value = {}) {
    figure::Controls controls;
    add_controls(controls);
    for (const figure::Control& control : controls.list) {
      if (control.id != id || !control.enabled) continue;
      apply(control.action(value));
      settle();
      return true;
    }
    return false;
  }
  std::string event_text(std::string_view type) {
    settle();
    for (const figure::Event& event : take_events()) {
      if (event.type == type) return event.name + ":" + event.text;
    }
    return "(none)";
  }
};

}  // namespace tt::test
