#include "exact/search.h"

#include "hamilton/checker.h"
#include "small_problems.h"
#include "support/check.h"

namespace tt::exact {
namespace {

using hamilton::Answer;
using hamilton::Problem;
using hamilton::Verdict;

Answer solve(const Problem& problem, std::int64_t slice = 1'000'000) {
  Search search(problem);
  while (true) {
    Budget budget(slice);
    if (const auto answer = search.run(budget)) return *answer;
  }
}

TEST_CASE("the search agrees with brute force on random questions") {
  Random random(1);
  for (int trial = 0; trial < 3000; ++trial) {
    CAPTURE(trial);
    const Problem problem = test::random_problem(random, 10);
    const Answer answer = solve(problem);
    CHECK(answer.verdict == (test::has_tour_by_subsets(problem) ? Verdict::Found : Verdict::Impossible));
    CHECK(hamilton::is_tour(problem, answer.path) == (answer.verdict == Verdict::Found));
  }
}

}  // namespace
}  // namespace tt::exact
