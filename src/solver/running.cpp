#include "solver/running.h"

#include <algorithm>

#include "judge/hanoi/mistakes/diagnosis.h"
#include "judge/knight/mistakes/diagnosis.h"
#include "judge/program/modelling.h"
#include "puzzles/hanoi/rules/puzzle.h"
#include "solver/checking.h"
#include "solver/requests.h"
#include "solver/subject.h"
#include "solver/tower.h"

namespace tt::solver {
namespace {

using trace::Language;

constexpr std::size_t kMostCodeBytes = 100'000;

struct Program {
  Language language = Language::Python;
  std::string code;
  std::string input;
  /// The puzzle's own.
  Settings settings;
  /// Those of them that were not given.
  Settings assumed;
};

Result<Program> read_program(Request kind, Settings settings) {
  if (settings.text("language").empty()) return input_error(tr("Give language: python or javascript."));
  TT_TRY(const int language, settings.keyword("language", "python javascript"));
  if (!settings.has("code")) return input_error(tr("Give code: the text of the program."));
  Program program{language == 0 ? Language::Python : Language::JavaScript, settings.take("code"),
                  settings.take("input")};
  if (program.code.size() > kMostCodeBytes)
    return limit_error(tr("code may have at most {most} bytes.", kMostCodeBytes));
  if (program.input.size() > 10 * kMostCodeBytes)
    return limit_error(tr("input may have at most {most} bytes.", 10 * kMostCodeBytes));
  program.code = trace::tidy_source(program.code);
  erase_display_settings(settings);
  settings.erase("moves");
  std::string size;
  if (kind == Request::RunHanoi) {
    TT_ENSURE(check_tower_options(settings));
    TT_TRY(const hanoi::Puzzle puzzle, hanoi::read_puzzle(settings));
    size = cat(puzzle.discs(), '\n');
  } else if (kind == Request::RunTour) {
    TT_TRY(const knight::Puzzle puzzle, read_board_options(settings));
    const knight::Board& board = puzzle.board;
    size = board.width == board.height ? cat(board.width, '\n') : cat(board.width, '\n', board.height, '\n');
  } else {
    TT_ENSURE(read_options(graph::settings_schema(), settings, Takes::Everything));
  }
  if (program.input.empty()) program.input = size;
  program.settings = std::move(settings);
  return program;
}

void write_outcome(JsonWriter& json, std::string_view output, const trace::Fault& fault) {
  json.key("output").text(output);
  if (!fault) return;
  json.key("fault").open('{').key("kind").text(keyword_at(static_cast<int>(fault.kind), trace::kFaultKeywords));
  if (fault.line > 0) json.key("line").number(fault.line);
  json.key("text").text(fault.text).close('}');
}

Reply present(const trace::Model& model, Asker asker) {
  if (asker == Asker::Figure) return {.data = pack(model)};
  const graph::Document& document = model.document;
  JsonWriter json;
  json.open('{').key("vertices").texts(document.names).key("edges").open('[');
  for (const graph::Edge edge : document.graph.edges()) json.raw(cat('[', edge.from, ',', edge.to, ']'));
  json.close(']').key("directed").flag(document.graph.directed()).key("format").text(document.format);
  write_notes(json, document.notes);
  write_outcome(json.key("graphs").number(1), model.output, model.fault);
  return {json.close('}').take()};
}

int steps_read(const hanoi::Check& check) { return check.moves.size() + (check.fault ? 1 : 0); }
int steps_read(const knight::TourCheck& check) {
  return check.claims_none ? 2 : static_cast<int>(check.squares.size()) + (check.fault ? 1 : 0);
}

/// Checks what the program printed and then, if that is no answer, each thing that it returned.
template <class Check>
class RunJob : public Job {
 public:
  using StartCheck = std::function<Started(Settings)>;

  RunJob(Program program, trace::Recording recording, Asker asker, StartCheck start_check)
      : program_(std::move(program)),
        recording_(std::move(recording)),

        asker_(asker),
        start_check_(std::move(start_check)) {}

  std::optional<Result<Reply>> run(Budget& budget) override {
    if (!checking_) {
      Settings settings = program_.settings;
      settings.set("moves", recording_.answers[answer_]);
      TT_TRY(checking_, start_check_(std::move(settings)));
    }
    auto reply = checking_->run(budget);
    if (!reply) return std::nullopt;
    if (!*reply) return reply;
    return take(**reply) ? std::optional(finish()) : std::nullopt;
  }

  Result<Reply> give_up(double limit_ms) override {
    if (!checking_) return finish();
    TT_TRY(const Reply reply, checking_->give_up(limit_ms));
    take(reply);
    return finish();
  }

  Progress progress() const override { return {Phrase("judging")}; }

 private:
  /// A lone step may be a remark that was taken for one. True once there is nothing more to check.
  bool take(const Reply& reply) {
    auto check = unpack<Reading<Check>>(reply.data);
    const bool convincing = check && (check->outcome == Report::Outcome::Right || steps_read(*check) > 1);
    if (convincing || answer_ == 0 || (answer_ == 1 && trim(recording_.answers[0]).empty())) {
      check_ = std::move(check);
      checked_ = answer_;
    }
    checking_.reset();
    return convincing || ++answer_ == std::ssize(recording_.answers);
  }

  Result<Reply> finish() {
    auto run = diagnose({recording_, program_.code, program_.language, checked_}, std::move(check_), program_.settings);
    run.trace = std::move(recording_.trace);
    run.fault.line = std::min<int>(run.fault.line, std::ranges::count(program_.code, '\n') + 1);
    for (const auto& [name, value] : program_.assumed.entries()) run.check.assumed.set(name, value);
    if (asker_ == Asker::Figure) return Reply{.data = pack(run)};
    JsonWriter json;
    write_check(json.open('{'), run.check,
                run.fault                                     ? Judgement::Wrong
                : run.check.outcome == Report::Outcome::Right ? Judgement::Right
                                                              : Judgement::Undecided);
    json.key("calls").raw(cat(run.trace.calls_made));
    if (!run.trace.unrecorded.empty()) json.key("unrecorded").text(run.trace.unrecorded);
    write_outcome(json, run.trace.output, run.fault);
    return Reply{json.close('}').take()};
  }

  Program program_;
  trace::Recording recording_;
  Asker asker_;
  StartCheck start_check_;
  std::unique_ptr<Job> checking_;
  int answer_ = 0;
  Reading<Check> check_;
  int checked_ = 0;
};

}  // namespace

Started plan_run(std::string_view request) {
  Request kind{};
  Bytes settings;
  Wire wire(request);
  wire(kind, settings);
  TT_TRY(const Program program, read_program(kind, unpack<Settings>(settings)));
  JsonWriter json;
  json.open('{').key("language").text(keyword_at(static_cast<int>(program.language), trace::kLanguageKeywords));
  json.key("code").text(program.code).key("input").text(program.input).key("models").flag(kind == Request::RunGraph);
  json.key("limits").open('{').key("steps").number(trace::kMostSteps);
  json.key("outputBytes")
      .number(trace::kMostOutputMegabytes * 1e6)
      .key("memoryBytes")
      .number(trace::kMostMemoryMegabytes << 20);
  json.key("vertices").number(trace::kMostModelVertices).key("arcs").number(trace::kMostModelArcs);
  return answered({json.close('}').close('}').take()});
}

Started judge_run(Request kind, Bytes request, const Clock& clock) {
  bool for_figure = false;
  Bytes settings;
  Bytes json;
  Bytes events;
  Wire wire(request);
  wire(for_figure, settings, json, events);
  request = {};
  const Asker asker = for_figure ? Asker::Figure : Asker::Api;
  TT_TRY(Program program, read_program(kind, unpack<Settings>(settings)));
  trace::Recording recording = trace::read_recording(json, events);
  if (kind == Request::RunGraph) return answered(present(trace::model_of(std::move(recording)), asker));
  if (kind == Request::RunHanoi) {
    // Left to guess, the checker would take a wrong argument for the name of a fourth peg.
    if (program.settings.text("pegs").empty()) {
      program.settings.set("pegs", "3");
      program.assumed.set("pegs", "3");
    }
    return std::make_unique<RunJob<hanoi::Check>>(
        std::move(program), std::move(recording), asker,
        [](Settings options) { return check_tower(std::move(options), Asker::Figure); });
  }
  return std::make_unique<RunJob<knight::TourCheck>>(
      std::move(program), std::move(recording), asker,
      [clock](Settings options) { return check_board(std::move(options), Asker::Figure, clock); });
}

}  // namespace tt::solver
