// A real recording of a program (scripts/recordings.mjs), and the solver's judgement of it.
#pragma once

#include "puzzles/hanoi/interface/run.h"
#include "puzzles/knight/interface/run.h"
#include "solver/requests.h"
#include "support/check.h"
#include "support/data.h"

namespace tt::test {

struct Recorded {
  Settings settings;
  std::string json;
  std::string sequel;
  std::vector<std::int32_t> events;

  explicit Recorded(std::string_view name) {
    const Json file = parse_json(data_file(cat("recordings/", name, ".json")));
    for (const Json& setting : file["settings"].items) settings.set(setting.key, setting.text);
    json = file["recording"].text;
    sequel = file["sequel"].text;
    for (const std::string_view word : words(file["events"].text))
      events.push_back(static_cast<std::int32_t>(*parse_integer(word)));
  }

  template <class Run>
  Run judged(Request kind) const {
    const Bytes bytes(reinterpret_cast<const char*>(events.data()), 4 * events.size());
    const auto job =
        must(solver::start(kind, pack(true, pack(settings), json, bytes, sequel, Bytes()), [] { return false; }));
    for (;;) {
      Budget budget(1'000'000);
      if (auto reply = job->run(budget)) return unpack<Run>(must(std::move(*reply)).data);
    }
  }
  hanoi::Run tower() const { return judged<hanoi::Run>(Request::RunHanoi); }
  knight::Run tour() const { return judged<knight::Run>(Request::RunTour); }
  trace::Fault fault() const { return settings.has("discs") ? tower().fault : tour().fault; }
};

}  // namespace tt::test
