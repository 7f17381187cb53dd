#include "tours/figure/solving.h"

namespace tt::figure {
namespace {

/// About a tenth of a second, in slices. What takes longer belongs in the worker.
constexpr std::int64_t kMostUnitsHere = 8'000'000;
constexpr std::int64_t kMostVerticesHere = 12'000;

}  // namespace

Solving::Solving(const TourModel& model, Ask ask, hamilton::Way way) : ask_(std::move(ask)), way_(way) {
  auto decided = model.decide(ask_);
  if (decided && !(way.longest && decided->verdict == Verdict::Impossible && model.fits_graph())) {
    const Phrase method = decided->construction ? Phrase("Construction") : Phrase("Theorem");
    conclude(std::move(*decided), method);
  }
}

void Solving::conclude(Outcome outcome, Phrase method) {
  outcome.method = method;
  quick_.reset();
  search_ = {};
  nth_tour_ = {};
  longest_ = {};
  if (way_.tour > 0 && !listing_ && outcome.verdict == Verdict::Found) {
    listing_ = true;
  } else {
    outcome_ = std::move(outcome);
  }
}

bool Solving::work(TourModel& model, Outbox& outbox, Budget& budget) {
  if (outcome_ || error_ || !model.get_graph(outbox)) return false;
  const bool is_plain = !listing_ && !way_.longest && ask_.constraints.empty();
  if (is_plain && units_here_ < kMostUnitsHere && model.size() <= kMostVerticesHere) {
    const std::int64_t before = budget.left();
    if (!quick_) quick_ = std::make_unique<hamilton::QuickSolver>(model.problem(ask_));
    if (auto answer = quick_->run(budget)) {
      conclude(model.outcome(ask_, std::move(*answer)), Phrase("Quick search"));
    }
    units_here_ += before - budget.left();
  } else if (budget.spent()) {
    return true;
  } else if (!waiting()) {
    // Passing a large graph or its tour is a slice's work.
    ask_solver(model, outbox);
    budget.spend(model.size());
  }
  return !outcome_ && !error_ && !waiting();
}

void Solving::ask_solver(const TourModel& model, Outbox& outbox) {
  quick_.reset();
  if (listing_) {
    if (!nth_tour_.posted()) nth_tour_ = outbox.post<tours::NthTour>({model.problem(ask_), way_}, tr("Listing…"));
    if (nth_tour_.pending()) return;
    auto answer = nth_tour_.reply();
    if (answer) return conclude(model.outcome(ask_, std::move(*answer)), Phrase("Listing"));
    error_ = answer.error();
    return;
  }
  if (way_.longest && !longest_.posted()) longest_ = outbox.post<tours::Longest>(model.problem(ask_), tr("Searching…"));
  if (!way_.longest && !search_.posted()) search_ = outbox.post<tours::Solve>(model.problem(ask_), tr("Searching…"));
  if (waiting()) return;
  auto answer = way_.longest ? longest_.reply() : search_.reply();
  conclude(
      answer ? model.outcome(ask_, std::move(*answer)) : Outcome{.text = answer.error().message, .can_resume = true},
      Phrase("Full search"));
}

}  // namespace tt::figure
