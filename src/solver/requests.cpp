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
#include "solver/proving.h"
#include "solver/running.h"
#include "solver/solving.h"
#include "solver/starts.h"
#include "solver/texts.h"
#include "solver/tower.h"
#include "tours/interface/requests.h"

namespace tt::solver {
namespace {

class LayoutJob : public Job {
 public:
  explicit LayoutJob(const graph::Graph& graph) : layout_(graph) {}

  std::optional<Result<Reply>> run(Budget& budget) override {
    if (!layout_.advance(budget)) return std::nullopt;
    return Reply{.data = pack(layout_.places())};
  }
  Progress progress() const override { return {Phrase("laying out the graph")}; }

 private:
  graph::Layout layout_;
};

bool is_large_board(const Settings& options) {
  constexpr int kMostSquaresInShortSlices = 20'000;
  const auto board = knight::read_board(options);
  return board && board->area() > kMostSquaresInShortSlices && board->area() <= knight::kMaxGraphSquares;
}

Started answered_with(Result<Reply> reply) {
  TT_TRY(Reply value, std::move(reply));
  return answered(std::move(value));
}

Started plain_moves(Result<Settings> rewritten) {
  TT_TRY(Settings settings, std::move(rewritten));
  return answered({.data = pack(settings.take("moves"))});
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

/// The request's bytes are freed, since they may hold a large file. Settings that only say how a figure is shown pass,
/// so that a figure's settings serve as options.
Settings take_options(Bytes& request) {
  auto options = take_settings(std::exchange(request, {}));
  erase_display_settings(options);
  return options;
}

/// In a figure, an empty file is a mistake and not a graph of no vertices.
Reading<graph::Document> read_document(Settings settings) {
  TT_TRY(Options options, read_options(graph::settings_schema(), std::move(settings), Takes::Source));
  if (options.get<graph::Source>().text.blank()) return input_error(tr("The file is empty."));
  return formats::read_graph(std::move(options.edit<graph::Source>()));
}

}  // namespace

Started start(Request kind, Bytes request, const Clock& clock) {
  Wire wire(request);
  switch (kind) {
    case Request::SolveHanoi: return solve_hanoi(take_options(request));
    case Request::CheckHanoi: return check_tower(take_options(request), Asker::Api);
    case Request::SolveKnight: return solve_knight(take_options(request), clock);
    case Request::SolveGraph: return solve_graph(take_options(request), clock);
    case Request::ListTours: return list_tours(take_options(request));
    case Request::CountTours: return count_tours(take_options(request));
    case Request::CheckTour: return check_tour(take_options(request), clock);
    case Request::ReadGraph: return answered_with(read_graph(take_options(request)));
    case Request::WriteGraph: return answered_with(write_graph(take_options(request)));
    case Request::Prove: return prove(take_options(request), clock);
    case Request::CheckProof: return answered_with(check_proof(take_options(request)));
    case Request::IsLargeBoard: return answered({is_large_board(take_options(request)) ? "true" : "false"});
    case Request::Solve: return solve_problem(unpack<hamilton::Problem>(request), {}, clock);
    case Request::NthTour: {
      auto [problem, way] = unpack<tours::NthTour::In>(request);
      return solve_problem(std::move(problem), way, clock);
    }
    case Request::Starts: return find_starts(unpack<hamilton::Problem>(request), {}, clock);
    case Request::ShareOfStarts: {
      hamilton::Problem problem;
      StartsShare share;
      wire(problem, share.known, share.index, share.count);
      return find_starts(std::move(problem), std::move(share), clock);
    }
    case Request::Count: return count_tours(unpack<hamilton::Problem>(request));
    case Request::Storyboard: return make_storyboard(unpack<hamilton::StoryRequest>(request), clock);
    case Request::ReadDocument: return answered({.data = pack(read_document(take_options(request)))});
    case Request::CheckPastedTower: return check_tower(take_options(request), Asker::Figure);
    case Request::CheckPastedBoard: return check_board(take_options(request), Asker::Figure, clock);
    case Request::PlainTowerMoves: return plain_moves(hanoi::with_plain_moves(take_options(request)));
    case Request::CheckPastedWalk:
    case Request::PlainWalkMoves: {
      Settings settings;
      graph::Document document;
      wire(settings, document);
      if (kind == Request::CheckPastedWalk) return check_walk(std::move(settings), document, Asker::Figure, clock);
      TT_TRY(const Settings plain, hamilton::with_plain_moves(std::move(settings), document));
      return answered({.data = pack(plain)});
    }
    case Request::WriteDocument: {
      graph::Document document;
      std::string format;
      wire(document, format);
      TT_TRY(const std::string text, formats::write_graph(document, format));
      return answered({.data = pack(text)});
    }
    case Request::BoardGraph: {
      TT_TRY(const graph::Graph graph, knight::graph_of(unpack<knight::Board>(request)));
      return answered({.data = pack(graph)});
    }
    case Request::Layout: return std::make_unique<LayoutJob>(unpack<graph::Graph>(request));
    case Request::HanoiRoute: return find_route(unpack<hanoi::FindRoute::In>(request));
    case Request::RunHanoi:
    case Request::RunTour:
    case Request::RunGraph: return judge_run(kind, std::move(request));
    case Request::PlanRun: return plan_run(request);
    case Request::Fetch:
    case Request::Example: break;
  }
  return input_error("This request is not the solver's.");
}

}  // namespace tt::solver
