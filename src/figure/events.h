// What the page must act on once.
#pragma once

#include "figure/mode.h"

namespace tt::figure {

enum class EventType : std::uint8_t { Answer, Solved, Error, Export, Sheet, Fullscreen, Warning };

struct Event {
  EventType type;
  /// The verdict, the error's name, the file's name or the sheet's number.
  std::string name;
  std::string text;
};

class Events {
 public:
  void add(Event event) { queue_.push_back(std::move(event)); }
  std::vector<Event> take() { return std::exchange(queue_, {}); }

  /// A new timeline's verdict is news even if it is the last one's. That it is solved is news only if `by_reader`.
  void begin_timeline(const Findings& findings, bool by_reader);
  /// Tells of a verdict or a solution that is new.
  void observe(const Findings& findings);

  void offer(Export offered) { export_ = std::move(offered); }
  /// Sends the export on once its text is there. The error says why it never will be.
  Result<void> deliver_export();

 private:
  std::vector<Event> queue_;
  std::string_view verdict_;
  bool solved_ = false;
  std::optional<Export> export_;
};

}  // namespace tt::figure
