#include "figure/tour/solving.h"

namespace tt::figure {
namespace {

/// About a tenth of a second, in slices. What takes longer belongs in the worker.
constexpr std::int64_t kMostUnitsHere = 8'000'000;
constexpr std::int64_t kMostVerticesHere = 12'000;

}  // namespace

Solving::Solving(const TourModel& model, Ask ask, hamilton::Way way) : ask_(std::move(ask)), way_(way) {
  if (auto decided = model.decide(ask_)) {
    const Phrase method = decided->constructed ? Phrase("Construction") : Phrase("Theorem");
    conclude(std::move(*decided), method);
  }
}

void Solving::conclude(Outcome outcome, Phrase method) {
  outcome.method = method;
  quick_.reset();
  errand_.reset();
  if (way_.tour > 0 && !listing_ && outcome.verdict == Verdict::Found) {
    listing_ = true;
  } else {
    outcome_ = std::move(outcome);
  }
}

bool Solving::work(TourModel& model, Outbox& outbox, Budget& budget) {
  if (outcome_ || error_ || !model.get_graph(outbox)) return false;
  if (!listing_ && units_here_ < kMostUnitsHere && model.size() <= kMostVerticesHere) {
    const std::int64_t before = budget.left();
    if (!quick_) quick_ = std::make_unique<hamilton::QuickSolver>(model.problem(ask_));
    if (auto answer = quick_->run(budget)) {
      conclude(model.outcome(ask_, std::move(*answer)), Phrase("Quick search"));
    }
    units_here_ += before - budget.left();
  } else if (budget.spent()) {
    return true;
  } else if (!errand_ || errand_->reply) {
    // Passing a large graph or its tour is a slice's work.
    ask_solver(model, outbox);
    budget.spend(model.size());
  }
  return !outcome_ && !error_ && !errand_;
}

void Solving::ask_solver(const TourModel& model, Outbox& outbox) {
  quick_.reset();
  if (!errand_) {
    const hamilton::Problem problem = model.problem(ask_);
    errand_ = listing_ ? outbox.post(Request::NthTour, pack(problem, way_.method, way_.tour), tr("Listing…"))
                       : outbox.post(Request::Solve, pack(problem), tr("Searching…"));
  }
  if (!errand_->reply) return;
  const Result<Bytes>& reply = *errand_->reply;
  if (reply) {
    conclude(model.outcome(ask_, unpack<hamilton::Answer>(*reply)),
             listing_ ? Phrase("Listing") : Phrase("Full search"));
  } else if (listing_) {
    error_ = reply.error();
  } else {
    conclude({.text = reply.error().message, .can_resume = true}, Phrase("Full search"));
  }
}

}  // namespace tt::figure
