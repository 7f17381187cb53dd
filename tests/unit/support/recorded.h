// A real recording of a program (scripts/recordings.mjs), and the solver's judgement of it.
#pragma once

#include "puzzles/hanoi/interface/run.h"
#include "puzzles/knight/interface/run.h"
#include "support/asking.h"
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

  template <class Request>
  Request::Out judged() const {
    const Bytes bytes(reinterpret_cast<const char*>(events.data()), 4 * events.size());
    return must(try_asking<solver::api::JudgeRun, typename Request::Out>(
        {{std::string(Request::kName), pack(settings)}, {json, bytes, sequel, R"({"shown": true})"}}));
  }
  hanoi::Run tower() const { return judged<hanoi::RunProgram>(); }
  knight::Run tour() const { return judged<knight::RunProgram>(); }
  trace::Fault fault() const { return settings.has("discs") ? tower().fault : tour().fault; }
};

}  // namespace tt::test
