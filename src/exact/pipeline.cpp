// The order of the techniques. The cheap ones run one after another while they shrink the kernel, and what is left
// goes to the portfolio. Every deduction is followed by forcing.
#include "exact/pipeline.h"

#include <algorithm>

#include "exact/cdcl/cdcl.h"
#include "exact/gadgets/contraction.h"
#include "exact/gadgets/tight_sets.h"
#include "exact/portfolio.h"
#include "exact/reductions/forcing.h"
#include "exact/reductions/rigidity.h"
#include "exact/reductions/splitting.h"
#include "exact/treewidth/decomposition.h"
#include "exact/treewidth/elimination.h"
#include "exact/two_factors/merging.h"

namespace tt::exact {
namespace {

using Kind = Deduction::Kind;

/// The memory that is proportional to the graph, for each unit of a pass: to force and merge, and to do all the rest.
constexpr std::int64_t kBytesToMerge = 40;
constexpr std::int64_t kBytesToGoOn = 100;
constexpr int kCheapWidth = 10;
constexpr int kCheapStatesForWhole = 20'000;
constexpr int kCheapStatesForPart = 300;
/// A cheap technique must settle one link in this many to be repeated.
constexpr int kWorthRepeating = 200;

enum class Step { Contract, Merge, Narrow, Search };

Resumable<Deduction> solve_from(Step first, const Kernel& kernel, Options options, Phrase& stage);

Resumable<Deduction> narrow_cheaply(const Kernel& kernel, std::int64_t memory) {
  const std::vector<Vertex> order = co_await eliminate(kernel, kCheapWidth, 0);
  const bool whole = std::ssize(order) == kernel.size();
  const TableLimits limits{.states = whole ? kCheapStatesForWhole : kCheapStatesForPart, .memory = memory};
  Deduction deduction = co_await decompose(kernel, order, limits);
  if (deduction.kind != Kind::Narrowed) co_return deduction;
  // What holds for every cycle holds for the one that the tables keep.
  const Deduction rigid = co_await fix_rigid_links(kernel, brief_patience(kernel));
  for (std::size_t index = 0; index < rigid.fates.size(); ++index) {
    if (rigid.fates[index] != Fate::Open) deduction.fates[index] = rigid.fates[index];
  }
  co_return deduction;
}

/// Takes a step, and says in `step` which comes next. It finds nothing only if memory runs out.
Resumable<Deduction> take_step(Step& step, const Kernel& kernel, const Options& options, Phrase& stage) {
  if (step == Step::Merge) {
    stage = Phrase("merging cycles");
    step = Step::Narrow;
    Deduction deduction = co_await merge_cycles(kernel, brief_patience(kernel), 0);
    if (deduction.kind != Kind::Nothing) co_return deduction;
  }
  if (options.memory_limit < 0) co_return Deduction::nothing();
  if (step == Step::Narrow) {
    stage = Phrase("solving the narrow parts");
    Deduction deduction = co_await narrow_cheaply(kernel, options.memory_limit);
    if (!gains(kernel, deduction, kWorthRepeating)) step = Step::Search;
    co_return deduction;
  }
  if (step == Step::Search) {
    Deduction pieces = co_await split_quickly(kernel);
    if (pieces.kind != Kind::Nothing) co_return pieces;
    Deduction settled = co_await try_cdcl_briefly(kernel, options.memory_limit);
    if (settled.kind != Kind::Nothing) co_return settled;
  }
  stage = Phrase("looking for repeated parts");
  std::vector<Gadget> gadgets = co_await find_tight_gadgets(kernel);
  Deduction contracted = contract(kernel, gadgets);
  co_await Cost{4 * kernel.pass_work()};
  if (gains(kernel, contracted, kWorthRepeating)) co_return contracted;
  if (step == Step::Contract) {
    step = Step::Merge;
    co_return co_await take_step(step, kernel, options, stage);
  }
  stage = Phrase("searching, with a SAT solver");
  step = Step::Narrow;
  const auto solve_part = [](const Kernel& part, const Options& share) -> Resumable<Deduction> {
    Phrase unseen;
    co_return co_await solve_kernel(part, share, unseen);
  };
  co_return co_await run_portfolio(kernel, std::move(gadgets), options, solve_part);
}

/// Solved may also mean that the piece now rests on smaller ones, which are added to `pending`.
Resumable<Kind> solve_piece(Step step, const Kernel& piece, const Options& options, Phrase& stage,
                            std::vector<int>& used, std::vector<Kernel>& pending) {
  stage = Phrase("forcing edges");
  std::optional<Kernel> rest = co_await force(piece, {}, used);
  while (rest && rest->size() > 0) {
    Deduction deduction = co_await take_step(step, *rest, options, stage);
    if (deduction.kind == Kind::Contracted) {
      // Gadgets are often built of smaller ones, so contraction comes first again.
      Deduction inner = co_await solve_from(Step::Contract, deduction.pieces[0], options, stage);
      deduction = inner.kind == Kind::Solved ? deduction.expand(inner.used_links()) : std::move(inner);
    }
    if (deduction.kind == Kind::Nothing || deduction.kind == Kind::Refuted) co_return deduction.kind;
    if (deduction.kind == Kind::Split) {
      // The smallest go first, since any piece can refute the whole.
      std::ranges::stable_sort(deduction.pieces, {}, [](const Kernel& each) { return -each.size(); });
      std::ranges::move(deduction.pieces, std::back_inserter(pending));
      co_return Kind::Solved;
    }
    rest = co_await force(*rest, deduction.fates, used);
  }
  co_return rest ? Kind::Solved : Kind::Refuted;
}

Resumable<Deduction> solve_from(Step first, const Kernel& kernel, Options options, Phrase& stage) {
  if (options.memory_limit < kBytesToMerge * kernel.pass_work()) co_return Deduction::nothing();
  options.memory_limit -= kBytesToGoOn * kernel.pass_work();
  std::vector<int> used;
  std::vector<Kernel> pending;
  Kind kind = co_await solve_piece(first, kernel, options, stage, used, pending);
  while (kind == Kind::Solved && !pending.empty()) {
    const Kernel piece = std::move(pending.back());
    pending.pop_back();
    kind = co_await solve_piece(Step::Merge, piece, options, stage, used, pending);
  }
  if (kind == Kind::Solved) co_return Deduction::solved(kernel, used);
  co_return kind == Kind::Refuted ? Deduction::refuted() : Deduction::nothing();
}

}  // namespace

Resumable<Deduction> solve_kernel(const Kernel& kernel, const Options& options, Phrase& stage) {
  return solve_from(Step::Merge, kernel, options, stage);
}

}  // namespace tt::exact
