#include "solver/running.h"

#include <algorithm>

#include "hamilton/named_question.h"
#include "judge/graph/mistakes/diagnosis.h"
#include "judge/hanoi/mistakes/diagnosis.h"
#include "judge/knight/mistakes/diagnosis.h"
#include "judge/program/modelling.h"
#include "puzzles/hanoi/rules/puzzle.h"
#include "solver/checking.h"
#include "solver/counting.h"
#include "solver/requests.h"
#include "solver/subject.h"
#include "solver/tower.h"
#include "trace/source.h"

namespace tt::solver {
namespace {

constexpr std::size_t kMostCodeBytes = 100'000;

/// For each search that judging needs, such as that for “there is no tour”: a few seconds, but counted in steps.
constexpr std::int64_t kJudgingWork = 300'000'000;
/// A function is not tried on a larger graph.
constexpr int kMostVerticesPassed = 200;

struct Program {
  enum class Runner { Python, JavaScript };
  std::optional<Runner> language;
  SharedText code;
  SharedText input;
};

constexpr schema::Row kProgramRows[] = {
    {.name = "language", .member = schema::member<&Program::language>, .values = "python javascript"},
    {.name = "code", .member = schema::member<&Program::code>},
    {.name = "input", .member = schema::member<&Program::input>}};

Result<Program> read_program(const Settings& settings) {
  const schema::Schema rows("program", {kProgramRows});
  TT_TRY(const Options options, rows.decode(rows.known(settings)));
  Program program = options.get<Program>();
  if (!program.language) return input_error(tr("Give language: python or javascript."));
  if (!program.code.given()) return input_error(tr("Give code: the text of the program."));
  if (program.code.view().size() > kMostCodeBytes)
    return limit_error(tr("code may have at most {most} bytes.", kMostCodeBytes));
  program.code = trace::tidy_source(program.code.view());
  return program;
}

/// What is asked of the program, without any moves that were made before.
Result<Options> read_task(const schema::Schema& puzzle, const Settings& settings) {
  TT_TRY(Options task, read_options(puzzle, settings, Takes::Everything));
  task.edit<Activity>().moves = {};
  task.edit<hamilton::Way>() = {};
  return task;
}

void write_numbers(JsonWriter& json, std::span<const int> numbers) {
  json.open('[');
  for (const int number : numbers) json.number(number);
  json.close(']');
}

Result<void> plan_tower(const Settings& settings, JsonWriter& json) {
  TT_TRY(const Options task, read_task(hanoi::settings_schema(), settings));
  TT_TRY(const hanoi::Puzzle puzzle, hanoi::puzzle_of(task.get<hanoi::Question>()));
  write_numbers(json.key("size"), std::array{puzzle.discs()});
  json.key("puzzle").text("hanoi").key("isOpen").flag(!task.get<hanoi::Question>().discs);
  json.key("sizeInput").text(cat(puzzle.discs(), '\n'));
  Texts pegs = puzzle.names;
  if (puzzle.discs() > 0) std::swap(pegs[0], pegs[puzzle.start[0]]);
  json.key("pegs").texts(pegs);
  return {};
}

Result<void> plan_board(const Settings& settings, JsonWriter& json) {
  TT_TRY(const Options task, read_task(knight::settings_schema(), settings));
  TT_TRY(const knight::Puzzle puzzle, knight::puzzle_of(task));
  const knight::Board& board = puzzle.board;
  write_numbers(json.key("size"), std::array{board.width, board.height});
  json.key("puzzle").text("knight").key("isOpen").flag(!task.get<knight::BoardSource>().size);
  const bool is_square = board.width == board.height;
  json.key("sizeInput").text(is_square ? cat(board.width, '\n') : cat(board.width, '\n', board.height, '\n'));
  const knight::Square start = puzzle.prefix.empty() ? knight::Square{0, board.height - 1} : puzzle.prefix[0];
  write_numbers(json.key("start"), std::array{board.height - 1 - start.y, start.x});
  return {};
}

Result<void> plan_graph(const Settings& settings, JsonWriter& json) {
  TT_TRY(Options task, read_task(graph::settings_schema(), settings));
  TT_TRY(const graph::Document document, take_document(task));
  TT_ENSURE(hamilton::question_of(task.get<hamilton::NamedQuestion>(), "", document));
  std::string input = cat(document.graph.size(), ' ', document.graph.edge_count(), '\n');
  for (const graph::Edge edge : document.graph.edges())
    input += cat(document.names[edge.from], ' ', document.names[edge.to], '\n');
  json.key("puzzle").text("graph").key("sizeInput").text(input);
  if (document.graph.size() > kMostVerticesPassed) return {};
  json.key("vertices").texts(document.names).key("neighbours").open('[');
  for (graph::Vertex vertex = 0; vertex < document.graph.size(); ++vertex)
    write_numbers(json, document.graph.neighbours(vertex));
  json.close(']');
  return {};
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

Result<Reply> run_to_end(Started started) {
  TT_TRY(const auto job, std::move(started));
  Budget budget(kJudgingWork);
  auto reply = job->run(budget);
  return reply ? std::move(*reply) : job->give_up(0);
}

template <class Check>
trace::CheckText<Check> text_checker(const schema::Schema& puzzle, std::function<Started(Settings)> start_check) {
  return [&puzzle, start_check = std::move(start_check)](Options question, const std::string& text) -> Reading<Check> {
    question.edit<Activity>().moves = text;
    TT_TRY(const Reply reply, run_to_end(start_check(puzzle.encode(question))));
    return unpack<Reading<Check>>(reply.data);
  };
}

std::optional<std::int64_t> count_in(Started counting) {
  const Result<Reply> reply = run_to_end(std::move(counting));
  return reply ? parse_integer(unpack<std::string>(reply->data)) : std::nullopt;
}

/// A search that judges a program is limited by its steps alone.
bool is_never_late() { return false; }

/// One recording, and the reply about it.
class Hearing {
 public:
  Hearing(Program program, trace::Recording recording, trace::Brief brief, Asker asker)
      : program_(std::move(program)),
        recording_(std::move(recording)),
        evidence_(recording_),
        brief_(std::move(brief)),
        asker_(asker) {}

  Result<Reply> of_tower(const Settings& settings) {
    const schema::Schema& tower = hanoi::settings_schema();
    TT_TRY(Options task, read_task(tower, settings));
    hanoi::Question& question = task.edit<hanoi::Question>();
    if (brief_.size.size() == 1) question.discs = brief_.size[0];
    // Left to guess, the checker would take a wrong argument for the name of a fourth peg.
    const bool assumes_pegs = !question.pegs;
    if (assumes_pegs) question.pegs = 3;
    TT_ENSURE(hanoi::puzzle_of(question));
    const auto check = [](Settings options) { return check_tower(std::move(options), Asker::Figure); };
    auto [run, verdict] = hanoi::diagnose(evidence_, brief_, task, text_checker<hanoi::Check>(tower, check));
    if (assumes_pegs) run.check.assumed.set("pegs", "3");
    return reply_with_run(run, verdict);
  }

  Result<Reply> of_board(const Settings& settings) {
    const schema::Schema& board = knight::settings_schema();
    TT_TRY(Options task, read_task(board, settings));
    if (brief_.size.size() == 2) task.edit<knight::BoardSource>().size = knight::Size{brief_.size[0], brief_.size[1]};
    TT_ENSURE(knight::board_of(task.get<knight::BoardSource>()));
    const auto check = [](Settings options) { return check_board(std::move(options), Asker::Figure, is_never_late); };
    const auto count = [&](const Options& question) { return count_in(count_tours(board.encode(question))); };
    auto [run, verdict] =
        knight::diagnose(evidence_, brief_, task, text_checker<knight::TourCheck>(board, check), count);
    return reply_with_run(run, verdict);
  }

  Result<Reply> of_graph(const Settings& settings) {
    TT_TRY(Options task, read_task(graph::settings_schema(), settings));
    TT_TRY(const graph::Document document, take_document(task));
    const auto check = [&](Settings options) {
      return check_walk(std::move(options), document, Asker::Figure, is_never_late);
    };
    const auto count = [&](const Options& question) -> std::optional<std::int64_t> {
      const auto asked = hamilton::question_of(question.get<hamilton::NamedQuestion>(), "", document);
      return asked ? count_in(count_tours(hamilton::Problem{document.graph, *asked})) : std::nullopt;
    };
    const auto check_text = text_checker<hamilton::WalkCheck>(graph::settings_schema(), check);
    auto [walk, verdict] = hamilton::diagnose(evidence_, brief_, document, task, check_text, count);
    return reply_with_check(walk, verdict);
  }

  /// There is no puzzle, so any answer will do.
  Reply of_ending() {
    const bool finished = recording_.ending == trace::Ending::Finished;
    const trace::Finding finding{
        .answer = {.outcome = finished ? Report::Outcome::Right : Report::Outcome::Unfinished}};
    trace::Verdict verdict = trace::weigh(evidence_, brief_, finding, {});
    JsonWriter json;
    json.open('{').key("result").text(keyword_at(static_cast<int>(verdict.judgement), kJudgementKeywords));
    json.key("summary").text(verdict.fault.text);
    return finish(json, verdict);
  }

 private:
  Reply finish(JsonWriter& json, trace::Verdict& verdict) const {
    const trace::CallTrace& trace = recording_.trace;
    trace::Fault& fault = verdict.fault;
    fault.line = std::min<int>(fault.line, std::ranges::count(program_.code.view(), '\n') + 1);
    json.key("calls").raw(cat(trace.calls_made));
    if (!trace.unrecorded.empty()) json.key("unrecorded").text(trace.unrecorded);
    write_outcome(json, asker_ == Asker::Api ? std::string_view(trace.output) : "", fault);

    json.key("leads").open('{').key("next").text(keyword_at(static_cast<int>(verdict.lead), trace::kLeadKeywords));
    json.key("source").text(keyword_at(static_cast<int>(verdict.source), trace::kSourceKeywords));
    json.key("mendable").flag(verdict.mendable).key("hasSymptom").flag(verdict.has_symptom);
    json.key("read").flag(recording_.read).key("recursed").flag(evidence_.recursive_function() > 0);
    json.key("returned").text(recording_.returned);
    write_numbers(json.key("size"), verdict.size);
    write_numbers(json.key("lines"), fault ? evidence_.lines_around(fault.step) : std::vector<int>());
    return {json.close('}').close('}').take()};
  }

  template <class Check>
  Reply reply_with_check(const Check& check, trace::Verdict& verdict) const {
    JsonWriter json;
    write_check(json.open('{'), check, verdict.judgement);
    return finish(json, verdict);
  }

  template <class Run>
  Reply reply_with_run(Run& run, trace::Verdict& verdict) {
    Reply reply = reply_with_check(run.check, verdict);
    if (asker_ == Asker::Api) return reply;
    run.fault = verdict.fault;
    run.trace = std::move(recording_.trace);
    reply.data = pack(run);
    return reply;
  }

  Program program_;
  trace::Recording recording_;
  trace::Evidence evidence_;
  trace::Brief brief_;
  Asker asker_;
};

}  // namespace

Started plan_run(std::string_view request) {
  Request kind{};
  Bytes packed;
  Wire wire(request);
  wire(kind, packed);
  const auto settings = unpack<Settings>(packed);
  TT_TRY(const Program program, read_program(settings));
  JsonWriter json;
  json.open('{').key("language").text(keyword_at(static_cast<int>(*program.language), kProgramRows[0].values));
  json.key("code").text(program.code.view()).key("input").text(program.input.view());
  if (kind == Request::RunHanoi) {
    TT_ENSURE(plan_tower(settings, json));
  } else if (kind == Request::RunTour) {
    TT_ENSURE(has_graph(settings) ? plan_graph(settings, json) : plan_board(settings, json));
  } else {
    TT_ENSURE(read_task(graph::settings_schema(), settings));
  }
  json.key("limits").open('{').key("outputBytes").number(trace::kMostOutputMegabytes * 1e6);
  json.key("memoryBytes").number(trace::kMostMemoryMegabytes << 20);
  json.key("vertices").number(trace::kMostModelVertices).key("arcs").number(trace::kMostModelArcs);
  return answered({json.close('}').close('}').take()});
}

Started judge_run(Request kind, Bytes request) {
  bool for_figure = false;
  Bytes packed;
  Bytes json;
  Bytes events;
  Bytes sequel;
  Bytes brief_json;
  Wire wire(request);
  wire(for_figure, packed, json, events, sequel, brief_json);
  request = {};
  const Asker asker = for_figure ? Asker::Figure : Asker::Api;
  const auto settings = unpack<Settings>(packed);
  TT_TRY(Program program, read_program(settings));
  trace::Recording recording = trace::read_recording(json, events, sequel);
  trace::Brief brief = trace::read_brief(brief_json);
  if (brief.models) return answered(present(trace::model_of(std::move(recording)), asker));
  Hearing hearing(std::move(program), std::move(recording), std::move(brief), asker);
  if (kind == Request::RunGraph) return answered(hearing.of_ending());
  TT_TRY(Reply reply, kind == Request::RunHanoi ? hearing.of_tower(settings)
                      : has_graph(settings)     ? hearing.of_graph(settings)
                                                : hearing.of_board(settings));
  return answered(std::move(reply));
}

}  // namespace tt::solver
