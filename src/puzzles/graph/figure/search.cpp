#include "figure/code/program_mode.h"
#include "puzzles/graph/figure/modes.h"

namespace tt::figure {
namespace {

/// A program that looks for a tour of the graph. Its answer is drawn once it has been given.
class SearchRun final : public ProgramMode<TourMode> {
 public:
  SearchRun(const Recipe& recipe, Asked asked, ProgramRun program, hamilton::WalkCheck check)
      : ProgramMode(std::move(program), recipe, std::move(asked)),
        check_(std::move(check)),
        answer_(std::make_shared<ListedRoute>(Stops(check_.path.begin(), check_.path.end()))) {}

  Trail trail(const Moment& moment) const override {
    if (check_.path.empty() || moment.step < program().opening()) return {};
    Trail whole = Trail::along(answer_, std::ssize(check_.path) - 1);
    whole.closes = check_.closed;
    whole.wrong = check_.wrong_vertex;
    return whole;
  }
  std::optional<NamedMove> move_at(const Count& /*step*/) const override { return std::nullopt; }
  Words words(const Moment& moment) const override { return program().words(*this, moment.step, check_, "", ""); }

 private:
  hamilton::WalkCheck check_;
  std::shared_ptr<const Route> answer_;
};

}  // namespace

Made<TourMode> search_graph(Recipe& recipe, const std::shared_ptr<GraphModel>& model) {
  TT_TRY(Asked asked, read_asked(recipe, model, ""));
  TT_TRY(auto program, ProgramRun::load(recipe));
  if (!program) return nullptr;
  trace::Search search;
  if (ProgramRun::may_run(recipe)) {
    TT_TRY(auto judged, program->run<graph::RunSearch>(recipe));
    if (!judged) return nullptr;
    search = std::move(*judged);
    program->take_run(std::move(search.trace), search.fault);
  }
  return std::make_unique<SearchRun>(recipe, std::move(asked), std::move(*program), std::move(search.check));
}

}  // namespace tt::figure
