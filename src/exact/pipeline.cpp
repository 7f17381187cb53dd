#include "exact/pipeline.h"

#include "exact/forcing.h"
#include "exact/refinement.h"

namespace tt::exact {

using hamilton::Verdict;

Job<Outcome> solve_model(const Kernel& model, const Options& options, std::string_view& stage) {
  Outcome outcome;
  stage = "forcing edges";
  std::optional<Kernel> rest = co_await force(model, {}, outcome.used);
  if (rest && rest->size() > 0) {
    stage = "SAT solving";
    const Finding finding = co_await refine(*rest, options);
    if (finding.kind == Finding::Kind::Nothing) co_return outcome;
    if (finding.kind == Finding::Kind::Solved) {
      rest = co_await force(*rest, finding.fates, outcome.used);
    } else {
      rest.reset();
    }
  }
  outcome.verdict = rest ? Verdict::Found : Verdict::Impossible;
  co_return outcome;
}

}  // namespace tt::exact
