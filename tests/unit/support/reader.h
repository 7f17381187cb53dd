// Uses a session as a reader would, with the solver answering its errands. For the figure layer and those above it.
#pragma once

#include <algorithm>

#include "figure/session.h"
#include "puzzles/graph/figure/puzzle.h"
#include "puzzles/hanoi/figure/puzzle.h"
#include "puzzles/knight/figure/puzzle.h"
#include "puzzles/table/puzzles.h"
#include "support/asking.h"
#include "support/check.h"

namespace tt::test {

/// Settings as a link whose order does not depend on how they came about.
inline std::string sorted(const Settings& settings) {
  const std::string query = settings.query();
  const auto parts = split(query, '&');
  Texts pairs(parts.begin(), parts.end());
  std::ranges::sort(pairs);
  return join(pairs, "&");
}
inline std::string sorted(std::string_view query) { return sorted(must(Settings::from_query(query))); }

/// Answers the errands that are new, and says whether there were any.
inline bool serve(figure::Outbox& outbox) {
  bool any = false;
  for (; const auto errand = outbox.take_new(); any = true) {
    if (errand->kind == trace::FetchExample::kName) {
      outbox.deliver(errand->id, pack(Texts{"", "print(1)", "console.log(1)", "", "", "int main() {}"}));
    } else if (errand->kind == tours::FindStarts::kName) {
      // The page adds an empty list of known verdicts, and the only share.
      const Bytes share = pack(std::vector<hamilton::Verdict>(), std::uint8_t{0}, std::uint8_t{1});
      outbox.deliver(errand->id, reply_to(solver::api::ShareOfStarts::kName, errand->request + share));
    } else if (errand->kind.starts_with("run")) {
      outbox.deliver(errand->id, input_error("There is no engine."));
    } else {
      outbox.deliver(errand->id, reply_to(errand->kind, errand->request));
    }
  }
  return any;
}

struct Reader : figure::Session {
  /// Unless it is `served`, errands are left for the test to answer.
  Reader(const figure::Puzzle& kind, std::string_view query, bool is_served = true) : Session(kind), served(is_served) {
    open(query);
    settle();
  }

  void settle() {
    while (work() || (served && serve(outbox()))) {
    }
  }
  figure::Message headline() const { return words().headline; }
  figure::Message narration() const { return words().narration; }
  std::string said_at(const Count& step) {
    seek(step);
    settle();
    return narration().text;
  }
  std::string problem() const { return error() != nullptr ? error()->message : "(no error)"; }
  // NOLINTBEGIN(bugprone-derived-method-shadowing-base-method): a reader waits for the figure after each action.
  /// False if there is no such control, or it is disabled.
  bool use(std::string_view id, const std::string& value = {}) {
    const bool used = Session::use(id, value);
    settle();
    return used;
  }
  void press(const figure::Spot& spot, const figure::Spot& stroke = {}) {
    Session::press(spot, stroke);
    settle();
  }
  // NOLINTEND(bugprone-derived-method-shadowing-base-method)
  void command(figure::Command what) {
    apply({std::move(what)});
    settle();
  }
  /// As the author.
  void set(const Settings& values) {
    configure({values});
    settle();
  }
  /// What a page does that has stored the figure.
  std::unique_ptr<Reader> reloaded() const {
    auto again = std::make_unique<Reader>(puzzle(), save(), Restored());
    again->settle();
    return again;
  }
  std::string event_text(figure::EventType type) {
    settle();
    for (const figure::Event& event : take_events()) {
      if (event.type == type) return event.name + ":" + event.text;
    }
    return "(none)";
  }

  struct Restored {};
  Reader(const figure::Puzzle& kind, std::string_view saved, Restored /*tag*/) : Session(kind) { restore(saved); }

  bool served = true;
};

}  // namespace tt::test
