#include "tours/figure/watch/search_calls.h"

#include <algorithm>

#include "figure/numbers.h"

namespace tt::figure {
namespace {

using hamilton::Event;

constexpr std::size_t kMostCallsListed = 500'000;

CallNode unlisted_node(std::size_t depth) {
  return {.last = last_step(), .leaves = 1e6F, .id = -1 - static_cast<int>(depth)};
}

}  // namespace

SearchCalls::SearchCalls(const TourModel& model, const hamilton::Timeline& timeline, hamilton::Problem problem,
                         hamilton::Method method)
    : model_(model), timeline_(timeline), problem_(std::move(problem)), lister_(problem_, method) {
  begin_call(0);
  stops_ = lister_.path();
}

bool SearchCalls::list(Budget& budget) {
  const auto more = [&] { return !lister_.finished() && stops_.size() < kMostCallsListed; };
  while (more() && !budget.spent()) {
    budget.spend(lister_.step());
    const auto [step, tried, event, abandoned] = lister_.moment();
    if (event == Event::BackUp || event == Event::NewStart) end_call(step - 1);
    if (event != Event::Given && event != Event::Advance && event != Event::NewStart) continue;
    begin_call(step);
    stops_.push_back(lister_.path().back());
  }
  while (lister_.finished() && has_open_call()) end_call(lister_.moment().step);
  return more();
}

std::vector<CallNode> SearchCalls::stack(const Count& step) const {
  if (step <= lister_.moment().step) return ListedCalls::stack(step);
  unlisted_ = timeline_.at(step.at_most()).path();
  std::vector<CallNode> nodes;
  while (nodes.size() < unlisted_.size()) nodes.push_back(unlisted_node(nodes.size()));
  return nodes;
}

std::vector<CallNode> SearchCalls::children(const CallNode& node) const {
  if (node.id >= 0) return ListedCalls::children(node);
  return -node.id < std::ssize(unlisted_) ? std::vector{unlisted_node(-node.id)} : std::vector<CallNode>();
}

CallFace SearchCalls::face(const CallNode& node, const Count& step) const {
  const auto name_of = [&](const CallNode& call) {
    return model_.name(call.id >= 0 ? stops_[call.id] : unlisted_[-1 - call.id]);
  };
  CallFace face{.name = "extend", .arguments = {{.value = name_of(node)}}};
  const std::vector<CallNode> choices = children(node);
  const auto present = std::ranges::find_if(choices, [&](const CallNode& call) { return call.last >= step; });
  if (node.id >= 0) {
    face.parts = static_cast<int>(choices.size());
    face.active = static_cast<int>(present - choices.begin());
  }
  if (present != choices.end() && present->first <= step) face.state = tr("tries {choice}", name_of(*present));
  if (step < node.last) return face;
  if (lister_.finished() && node.last == lister_.moment().step && lister_.answer().verdict == Verdict::Found) {
    face.results = {"✓"};
    face.tone = Tone::Good;
    return face;
  }
  const auto ends = static_cast<std::int64_t>(node.leaves);
  face.state = choices.empty() ? tr("dead end") : tr("gives up");
  face.results = {choices.empty() ? face.state : trn("{n} dead end", "{n} dead ends", ends), cat("× ", compact(ends))};
  face.tone = Tone::Bad;
  return face;
}

}  // namespace tt::figure
