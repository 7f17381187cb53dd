#include "solver/requests.h"

#include "formats/read.h"
#include "formats/write.h"
#include "graph/layout.h"
#include "knight/model.h"
#include "solver/counting.h"
#include "solver/listing.h"
#include "solver/solving.h"
#include "solver/starts.h"
#include "solver/texts.h"
#include "solver/tower.h"

namespace tt::solver {
namespace {

/// Settings that only say how a figure is shown. They pass, so that a figure's settings serve as options.
constexpr std::string_view kDisplaySettings =
    "view mode step controls assist mark caption autoplay loop speed range theme language detail depth layout counts";

class LayoutJob : public Job {
 public:
  explicit LayoutJob(const graph::Graph& graph) : layout_(graph) {}

  std::optional<Result<Reply>> run(Budget& budget) override {
    if (!layout_.advance(budget)) return std::nullopt;
    return Reply{.data = pack(layout_.places())};
  }
  Progress progress() const override { return {"laying out the graph"}; }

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

}  // namespace

Started start_call(Call call, Settings options, const Clock& clock) {
  for (const std::string_view name : words(kDisplaySettings)) options.erase(name);
  switch (call) {
    case Call::SolveHanoi: return solve_hanoi(std::move(options));
    case Call::CheckHanoi: return check_hanoi(options);
    case Call::SolveKnight: return solve_knight(options, clock);
    case Call::SolveGraph: return solve_graph(std::move(options), clock);
    case Call::ListTours: return list_tours(std::move(options));
    case Call::CountTours: return count_tours(std::move(options));
    case Call::CheckTour: return answered_with(check_tour(std::move(options)));
    case Call::ReadGraph: return answered_with(read_graph(std::move(options)));
    case Call::WriteGraph: return answered_with(write_graph(std::move(options)));
    case Call::IsLargeBoard: return answered({is_large_board(options) ? "true" : "false"});
  }
  return input_error("The solver does not know this call.");
}

Started start_task(Task task, std::string_view request, const Clock& clock) {
  Wire wire(request);
  switch (task) {
    case Task::Solve: return solve_problem(unpack<hamilton::Problem>(request), {}, clock);
    case Task::NthTour: {
      hamilton::Problem problem;
      Way way;
      wire(problem, way.method, way.tour);
      return solve_problem(std::move(problem), way, clock);
    }
    case Task::Starts: return find_starts(unpack<hamilton::Problem>(request), clock);
    case Task::Count: return count_tours(unpack<hamilton::Problem>(request));
    case Task::ReadGraph: {
      TT_TRY(const graph::Document document, formats::read_graph(unpack<Settings>(request)));
      return answered({.data = pack(document)});
    }
    case Task::WriteGraph: {
      graph::Document document;
      std::string format;
      wire(document, format);
      TT_TRY(const std::string text, formats::write_graph(document, format));
      return answered({.data = pack(text)});
    }
    case Task::Layout: return std::make_unique<LayoutJob>(unpack<graph::Graph>(request));
    case Task::HanoiRoute: return find_route(unpack<Settings>(request));
    default: return input_error("This task is not the solver's.");
  }
}

}  // namespace tt::solver
