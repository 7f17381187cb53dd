#include "solver/planning.h"

#include "hamilton/named_question.h"
#include "puzzles/hanoi/interface/settings.h"
#include "puzzles/hanoi/rules/puzzle.h"
#include "solver/subject.h"
#include "trace/source.h"

namespace tt::solver {
namespace {

constexpr std::size_t kMostCodeBytes = 100'000;
/// A function is not tried on a larger graph.
constexpr int kMostVerticesPassed = 200;

constexpr schema::Row kProgramRows[] = {
    {.name = "language", .member = schema::member<&Program::language>, .values = api::kEngineKeywords},
    {.name = "code", .member = schema::member<&Program::code>},
    {.name = "input", .member = schema::member<&Program::input>}};

Result<void> plan_tower(const Settings& settings, api::Plan& plan) {
  TT_TRY(const Options task, read_task(hanoi::settings_schema(), settings));
  TT_TRY(const hanoi::Puzzle puzzle, hanoi::puzzle_of(task.get<hanoi::Question>()));
  plan.size = {puzzle.discs()};
  plan.is_open = !task.get<hanoi::Question>().discs;
  plan.size_input = cat(puzzle.discs(), '\n');
  Texts& pegs = plan.pegs.emplace(puzzle.names);
  if (puzzle.discs() > 0) std::swap(pegs[0], pegs[puzzle.start[0]]);
  return {};
}

Result<void> plan_board(const Settings& settings, api::Plan& plan) {
  TT_TRY(const Options task, read_task(knight::settings_schema(), settings));
  TT_TRY(const knight::Puzzle puzzle, knight::puzzle_of(task));
  const knight::Board& board = puzzle.board;
  plan.size = {board.width, board.height};
  plan.is_open = !task.get<knight::BoardSource>().size;
  plan.size_input = board.width == board.height ? cat(board.width, '\n') : cat(board.width, '\n', board.height, '\n');
  const knight::Square start = puzzle.prefix.empty() ? knight::Square{0, board.height - 1} : puzzle.prefix[0];
  plan.start = std::array{board.height - 1 - start.y, start.x};
  return {};
}

Result<void> plan_graph(const Settings& settings, api::Plan& plan) {
  TT_TRY(Options task, read_task(graph::settings_schema(), settings));
  TT_TRY(const graph::Document document, take_document(task));
  TT_ENSURE(hamilton::question_of(task.get<hamilton::NamedQuestion>(), "", document));
  plan.size_input = cat(document.graph.size(), ' ', document.graph.edge_count(), '\n');
  for (const graph::Edge edge : document.graph.edges())
    plan.size_input += cat(document.names[edge.from], ' ', document.names[edge.to], '\n');
  if (document.graph.size() > kMostVerticesPassed) return {};
  plan.vertices = document.names;
  auto& lists = plan.neighbours.emplace();
  for (graph::Vertex vertex = 0; vertex < document.graph.size(); ++vertex) {
    const auto neighbours = document.graph.neighbours(vertex);
    lists.emplace_back(neighbours.begin(), neighbours.end());
  }
  return {};
}

}  // namespace

Result<Program> read_program(const Settings& settings) {
  const schema::Schema rows("program", {kProgramRows});
  TT_TRY(const Options options, rows.decode(rows.known(settings)));
  Program program = options.get<Program>();
  if (!program.language) return input_error(tr("Give language: python, javascript, c or cpp."));
  if (!program.code.given()) return input_error(tr("Give code: the text of the program."));
  if (program.code.view().size() > kMostCodeBytes)
    return limit_error(tr("code may have at most {most} bytes.", kMostCodeBytes));
  program.code = trace::tidy_source(program.code.view());
  return program;
}

Result<Options> read_task(const schema::Schema& puzzle, const Settings& settings) {
  TT_TRY(Options task, read_options(puzzle, settings, Takes::Everything));
  task.edit<Activity>().moves = {};
  task.edit<hamilton::Way>() = {};
  return task;
}

std::optional<api::PuzzleKind> puzzle_kind(std::string_view request_name, const Settings& settings) {
  if (request_name == hanoi::RunProgram::kName) return api::PuzzleKind::Hanoi;
  if (request_name == graph::RunSearch::kName) return api::PuzzleKind::Graph;
  if (request_name != knight::RunProgram::kName) return std::nullopt;
  return has_graph(settings) ? api::PuzzleKind::Graph : api::PuzzleKind::Knight;
}

Started<api::PlanRun::Out> plan_run(const api::Task& task) {
  const auto settings = unpack<Settings>(task.settings);
  TT_TRY(const Program program, read_program(settings));
  api::Plan plan{.language = *program.language,
                 .code = std::string(program.code.view()),
                 .input = std::string(program.input.view())};
  if (const auto puzzle = puzzle_kind(task.kind, settings)) {
    plan.puzzle = *puzzle;
    constexpr std::array kPlanners{plan_tower, plan_board, plan_graph};
    TT_ENSURE(kPlanners[static_cast<int>(*puzzle)](settings, plan));
  } else if (task.kind == calls::RunProgram::kName) {
    TT_ENSURE(read_task(calls::settings_schema(), settings));
  } else {
    if (*program.language >= Program::Engine::C) return input_error(tr("Describe a graph in Python or JavaScript."));
    TT_ENSURE(read_task(graph::settings_schema(), settings));
  }
  return answered(api::PlanRun::Out{std::move(plan)});
}

}  // namespace tt::solver
