#include "solver/requests.h"

#include <tuple>
#include <utility>

#include "formats/read.h"
#include "formats/write.h"
#include "graph/layout.h"
#include "judge/graph/reading/checker.h"
#include "judge/hanoi/reading/checker.h"
#include "puzzles/hanoi/interface/requests.h"
#include "puzzles/knight/interface/settings.h"
#include "puzzles/knight/rules/model.h"
#include "solver/checking.h"
#include "solver/counting.h"
#include "solver/listing.h"
#include "solver/making.h"
#include "solver/planning.h"
#include "solver/proving.h"
#include "solver/running.h"
#include "solver/solving.h"
#include "solver/starts.h"
#include "solver/texts.h"
#include "solver/tower.h"
#include "tours/interface/requests.h"

namespace tt::solver {
namespace {

class LayoutJob : public Job<std::vector<graph::Place>> {
 public:
  explicit LayoutJob(const graph::Graph& graph) : layout_(graph) {}

  std::optional<Result<std::vector<graph::Place>>> run(Budget& budget) override {
    if (!layout_.advance(budget)) return std::nullopt;
    return layout_.places();
  }
  Progress progress() const override { return {Phrase("laying out the graph")}; }

 private:
  graph::Layout layout_;
};

Started<std::vector<graph::Place>> lay_out(const graph::Graph& graph) { return std::make_unique<LayoutJob>(graph); }

Started<Json<bool>> is_large_board(const Settings& options) {
  constexpr int kMostSquaresInShortSlices = 20'000;
  const auto board = knight::read_board(options);
  return answered(
      Json<bool>{board && board->area() > kMostSquaresInShortSlices && board->area() <= knight::kMaxGraphSquares});
}

Started<hamilton::Answer> solve_by_any_method(hamilton::Problem problem, const Clock& clock) {
  return solve_problem(std::move(problem), {}, clock);
}

Started<hamilton::Answer> find_nth_tour(tours::NthTour::In in, const Clock& clock) {
  return solve_problem(std::move(in.problem), in.way, clock);
}

Started<std::string> write_document(const tours::WriteDocument::In& in) {
  TT_TRY(auto answer, formats::write_graph(in.document, in.format));
  return answered<std::string>(std::move(answer));
}

Started<graph::Graph> make_graph(const knight::Board& board) {
  TT_TRY(auto answer, knight::graph_of(board));
  return answered<graph::Graph>(std::move(answer));
}

Started<std::string> plain_tower_moves(Settings settings) {
  TT_TRY(settings, hanoi::with_plain_moves(std::move(settings)));
  return answered(settings.take("moves"));
}

Started<Settings> plain_walk_moves(graph::Walk walk) {
  TT_TRY(auto answer, hamilton::with_plain_moves(std::move(walk.settings), walk.document));
  return answered<Settings>(std::move(answer));
}

Started<Reading<hamilton::WalkCheck>> check_pasted_walk(graph::Walk walk, const Clock& clock) {
  return check_walk(std::move(walk.settings), walk.document, clock);
}

/// In a figure, an empty file is a mistake and not a graph of no vertices.
Reading<graph::Document> document_of(Settings settings) {
  TT_TRY(Options options, read_options(graph::settings_schema(), std::move(settings), Takes::Source));
  if (options.get<graph::Source>().text.blank()) return input_error(tr("The file is empty."));
  return formats::read_graph(std::move(options.edit<graph::Source>()));
}

Started<Reading<graph::Document>> read_document(Settings settings) {
  return answered(document_of(std::move(settings)));
}

/// As `unpack`, but a value that is most of the bytes takes over their memory, so that a large text is never there
/// twice.
Settings take_settings(Bytes bytes) {
  Settings settings;
  std::size_t at = 0;
  const auto take_size = [&] {
    return unpack<std::uint32_t>(std::string_view(bytes).substr(std::exchange(at, at + 4), 4));
  };
  const auto take_text = [&] {
    const std::uint32_t size = take_size();
    return std::string_view(bytes).substr(std::exchange(at, at + size), size);
  };
  std::string large_name;
  std::string_view large;
  for (std::uint32_t count = take_size(); count > 0; --count) {
    const std::string_view name = take_text();
    const std::string_view value = take_text();
    const bool is_large = 2 * value.size() > bytes.size();
    settings.set(name, std::string(is_large ? "" : value));
    if (is_large) std::tie(large_name, large) = std::pair(name, value);
  }
  if (large.empty()) return settings;
  bytes.erase(0, large.data() - bytes.data());
  bytes.resize(large.size());
  settings.set(large_name, std::move(bytes));
  return settings;
}

/// The bytes are freed, since they may hold a large file.
template <class In>
In take_input(Bytes& request) {
  if constexpr (std::is_same_v<In, Settings>) {
    Settings settings = take_settings(std::exchange(request, {}));
    erase_display_settings(settings);
    return settings;
  } else {
    return unpack<In>(std::exchange(request, {}));
  }
}

template <class Out>
Reply reply_of(Out out) {  // NOLINT(performance-unnecessary-value-param): some are moved from.
  if constexpr (requires { Json{out.value, out.data}; }) {
    return {json_text(out.value), std::move(out.data)};
  } else {
    return {.data = pack(out)};
  }
}

/// Ties a request to the function that answers it, which must take its `In`, and the clock if it needs that.
template <class R, auto kAnswer>
struct Handler {
  using Request = R;

  static Started<Reply> start(Bytes& request, const Clock& clock) {
    return then<Reply>(answer(take_input<typename R::In>(request), clock), reply_of<typename R::Out>);
  }

  static Started<typename R::Out> answer(R::In&& input, const Clock& clock) {
    if constexpr (std::is_invocable_v<decltype(kAnswer), typename R::In>) {
      return kAnswer(std::move(input));
    } else {
      return kAnswer(std::move(input), clock);
    }
  }
};

template <class... Handlers>
Started<Reply> dispatch(RequestName name, Bytes& request, const Clock& clock) {
  static_assert(std::is_same_v<std::tuple<typename Handlers::Request...>, api::SolverRequests>);
  constexpr std::array kTable{std::pair(Handlers::Request::kName, &Handlers::start)...};
  for (const auto& [handled, start] : kTable) {
    if (handled == name) return start(request, clock);
  }
  return input_error("This request is not the solver's.");
}

}  // namespace

Started<Reply> start(RequestName name, Bytes request, const Clock& clock) {
  // clang-format off
  return dispatch<
      Handler<api::SolveHanoi, solve_hanoi>,
      Handler<api::CheckHanoi, check_hanoi>,
      Handler<api::SolveKnight, solve_knight>,
      Handler<api::SolveGraph, solve_graph>,
      Handler<api::ListTours, list_tours>,
      Handler<api::CountTours, count_tours>,
      Handler<api::CheckTour, check_tour>,
      Handler<api::ReadGraph, read_graph>,
      Handler<api::WriteGraph, write_graph>,
      Handler<api::Prove, prove>,
      Handler<api::CheckProof, check_proof>,
      Handler<api::MakePuzzle, make_puzzle>,
      Handler<api::IsLargeBoard, is_large_board>,
      Handler<api::ShareOfStarts, find_starts>,
      Handler<api::PlanRun, plan_run>,
      Handler<api::JudgeRun, judge_run>,
      Handler<api::ReadModel, read_model>,
      Handler<tours::Solve, solve_by_any_method>,
      Handler<tours::NthTour, find_nth_tour>,
      Handler<tours::Longest, find_longest>,
      Handler<tours::CountTours, count_problem>,
      Handler<tours::TellProof, tell_proof>,
      Handler<tours::LayOut, lay_out>,
      Handler<tours::WriteDocument, write_document>,
      Handler<hanoi::FindRoute, find_route>,
      Handler<hanoi::CheckPaste, check_tower>,
      Handler<hanoi::PlainMoves, plain_tower_moves>,
      Handler<knight::MakeGraph, make_graph>,
      Handler<knight::NewPuzzle, new_puzzle>,
      Handler<knight::CheckPaste, check_board>,
      Handler<graph::ReadDocument, read_document>,
      Handler<graph::CheckPaste, check_pasted_walk>,
      Handler<graph::PlainMoves, plain_walk_moves>>(name, request, clock);
  // clang-format on
}

}  // namespace tt::solver
