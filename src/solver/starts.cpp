// A search for each vertex would be slow, and one answer usually settles many: no tour at all rules out every start,
// a cycle can be entered anywhere, and a path that is rotated at its start is a path from another vertex.
#include "solver/starts.h"

#include <algorithm>
#include <deque>

#include "base/random.h"
#include "exact/search.h"
#include "hamilton/checkers/tour_checker.h"
#include "hamilton/remainder/possible_starts.h"

namespace tt::solver {
namespace {

using hamilton::kNoVertex;
using hamilton::Verdict;
using hamilton::Vertex;

constexpr std::int64_t kFirstAllowance = 2'000'000;
constexpr int kMostFruitlessRotations = 100;

class StartsJob : public Job<Json<bool>> {
 public:
  StartsJob(api::ShareOfStarts::In share, Clock clock)
      : problem_(std::move(share.problem)),
        clock_(std::move(clock)),
        share_count_(share.count),
        verdicts_(problem_.graph.size()) {
    problem_.question.prefix.clear();
    for (Vertex start = 0; start < std::ssize(share.known); ++start) settle(start, share.known[start]);
    const bool closed = problem_.question.closed;
    const std::int64_t allowance = kFirstAllowance + 100 * std::int64_t{problem_.graph.edge_count()};
    if (share.index == 0 && !closed && free_end()) attempts_.push_back({kNoVertex, true, 4 * allowance});
    if (share.index == 0) attempts_.push_back({kNoVertex, closed, 4 * allowance});
    if (closed && free_end()) return;
    if (!closed && !hamilton::find_contradiction(problem_)) {
      const std::vector<char> possible = hamilton::possible_starts(hamilton::Remainder(problem_));
      for (Vertex start = 0; start < problem_.graph.size(); ++start) {
        if (possible[start] == 0) settle(start, Verdict::Impossible);
      }
    }
    // Those that are left are dealt out in turn. Every share leaves the same ones, so none is missed.
    for (Vertex start = 0, dealt = 0; start < problem_.graph.size(); ++start) {
      if (verdicts_[start] != Verdict::Unknown || dealt++ % share.count != share.index) continue;
      attempts_.push_back({start, closed, allowance});
    }
  }

  std::optional<Result<Json<bool>>> run(Budget& budget) override {
    if (!resumable()) return Json<bool>{settled_ == verdicts_.size(), pack(verdicts_)};
    if (fruitless_ < kMostFruitlessRotations) {
      while (fruitless_ < kMostFruitlessRotations && !budget.spent()) rotate(budget);
    } else {
      attempt(budget);
    }
    return std::nullopt;
  }

  Result<Json<bool>> give_up(double /*limit_ms*/) override { return Json<bool>{false, pack(verdicts_)}; }
  bool resumable() const override { return settled_ < verdicts_.size() && !attempts_.empty(); }

  /// Of all the shares, if the others have come as far as this one.
  Progress progress() const override {
    const auto open = [&](const Attempt& each) {
      return each.start != kNoVertex && verdicts_[each.start] == Verdict::Unknown;
    };
    const auto left = static_cast<double>(share_count_ * std::ranges::count_if(attempts_, open));
    const auto all = static_cast<double>(verdicts_.size());
    return {Phrase("trying each start"),
            left == 0 ? static_cast<double>(settled_) / all : std::max(0.0, 1 - left / all)};
  }

 private:
  struct Attempt {
    Vertex start = kNoVertex;
    bool closed = false;
    std::int64_t allowance = 0;
  };

  bool free_end() const { return problem_.question.end == kNoVertex; }

  void settle(Vertex start, Verdict verdict) {
    if (verdict != Verdict::Unknown && std::exchange(verdicts_[start], verdict) == Verdict::Unknown) ++settled_;
  }

  /// A hard start goes to the back with a larger allowance, so that it does not hold up the easy ones.
  void attempt(Budget& budget) {
    Attempt current = attempts_.front();
    if (current.start != kNoVertex && verdicts_[current.start] != Verdict::Unknown) return attempts_.pop_front();
    if (!search_) {
      hamilton::Problem one = problem_;
      one.question.closed = current.closed;
      if (current.start != kNoVertex) one.question.prefix = {current.start};
      search_.emplace(std::move(one), exact::Options{.memory_limit = memory_limit(), .out_of_time = clock_});
      spent_ = 0;
    }
    const std::int64_t before = budget.left();
    auto answer = search_->run(budget);
    spent_ += before - budget.left();
    if (!answer && (spent_ < current.allowance || attempts_.size() == 1)) return;
    search_.reset();
    attempts_.pop_front();
    if (answer) return learn(current, std::move(*answer));
    current.allowance *= 4;
    attempts_.push_back(current);
  }

  void learn(const Attempt& attempt, hamilton::Answer answer) {
    const bool found = answer.verdict == Verdict::Found;
    const bool none_at_all = answer.verdict == Verdict::Impossible && attempt.start == kNoVertex &&
                             attempt.closed == problem_.question.closed;
    if (none_at_all || (found && attempt.closed && free_end())) {
      for (Vertex start = 0; start < problem_.graph.size(); ++start) settle(start, answer.verdict);
    } else if (found) {
      path_ = std::move(answer.path);
      settle(path_.front(), Verdict::Found);
      if (!attempt.closed && !problem_.graph.directed() && path_.size() > 1) fruitless_ = 0;
    } else if (attempt.start != kNoVertex && answer.verdict == Verdict::Impossible) {
      settle(attempt.start, Verdict::Impossible);
    }
  }

  void rotate(Budget& budget) {
    const auto pivots = problem_.graph.neighbours(path_.front());
    const Vertex pivot = pivots[random_.below(static_cast<int>(pivots.size()))];
    const bool turn_round = free_end() && random_.below(8) == 0;
    std::reverse(path_.begin(), turn_round ? path_.end() : std::ranges::find(path_, pivot));
    budget.spend(std::ssize(path_));
    ++fruitless_;
    if (verdicts_[path_.front()] != Verdict::Unknown || !is_tour(problem_, path_)) return;
    settle(path_.front(), Verdict::Found);
    fruitless_ = 0;
  }

  hamilton::Problem problem_;
  Clock clock_;
  int share_count_;
  std::vector<Verdict> verdicts_;
  std::size_t settled_ = 0;
  std::deque<Attempt> attempts_;
  std::optional<exact::Search> search_;
  std::int64_t spent_ = 0;
  hamilton::Path path_;
  int fruitless_ = kMostFruitlessRotations;
  Random random_{1};
};

}  // namespace

Started<api::ShareOfStarts::Out> find_starts(api::ShareOfStarts::In share, const Clock& clock) {
  return std::make_unique<StartsJob>(std::move(share), clock);
}

}  // namespace tt::solver
