#include "tours/figure/model.h"

#include <algorithm>

#include "graph/shuffle.h"
#include "hamilton/constraints.h"

namespace tt::figure {
namespace {

constexpr int kMostVerticesLaidOutHere = 400;

}  // namespace

std::string group_name(int group) {
  return cat(static_cast<char>('A' + group % 26), group < 26 ? "" : cat(group / 26 + 1));
}

const Notes& TourModel::notes() const {
  static const Notes kNone;
  return kNone;
}

bool TourModel::joined(Stop from, Stop to) const {
  const Stops onward = neighbours(from);
  return std::ranges::find(onward, to) != onward.end();
}

hamilton::Problem TourModel::problem(const Ask& ask) const {
  return hamilton::pose(graph::shuffled(*graph(), ask.seed), ask.question());
}

Outcome TourModel::outcome(const Ask& ask, hamilton::Answer answer) const {
  const hamilton::Wording wording{[this](graph::Vertex vertex) { return name(vertex); },
                                  is_board() ? hamilton::Terms::Board : hamilton::Terms::Graph};
  if (answer.verdict == Verdict::Found) {
    const auto route_of = [](const hamilton::Path& path) {
      return std::make_shared<ListedRoute>(Stops(path.begin(), path.end()));
    };
    return {.verdict = Verdict::Found,
            .route = route_of(answer.path),
            .text = std::ssize(answer.path) < size() ? hamilton::explain_longest(problem(ask), answer, wording) : "",
            .can_resume = answer.bound > std::ssize(answer.path),
            .other = answer.other.empty() ? nullptr : route_of(answer.other),
            .is_only = answer.is_only};
  }
  hamilton::Reason& reason = answer.reason;
  Outcome result{.verdict = answer.verdict,
                 .text = hamilton::explain(problem(ask), reason, wording),
                 .can_resume = reason.kind == hamilton::Reason::Kind::OutOfTime};
  const bool grouped = !reason.groups.empty();
  result.obstacle = {reason.kind,
                     [groups = std::move(reason.groups)](Stop stop) { return groups.empty() ? -1 : groups[stop]; },
                     [marked = ListedRoute(Stops(reason.vertices.begin(), reason.vertices.end()))](Stop stop) {
                       return marked.index_of(stop) >= 0;
                     },
                     std::move(reason.edges), grouped};
  return result;
}

void TourModel::set_places(std::vector<graph::Place> places) {
  places_ = std::move(places);
  laid_out_ = true;
  layout_.reset();
  layout_errand_ = {};
}

bool TourModel::lay_out(Outbox& outbox, Budget& budget) {
  if (laid_out_ || !get_graph(outbox)) return false;
  if (size() <= kMostVerticesLaidOutHere) {
    if (!layout_) layout_ = std::make_unique<graph::Layout>(*graph(), natural_places());
    if (layout_->advance(budget)) set_places(layout_->places());
    return !laid_out_;
  }
  if (!layout_errand_.posted()) layout_errand_ = outbox.post<tours::LayOut>(*graph(), tr("Laying out the graph…"));
  if (layout_errand_.answered()) set_places(layout_errand_.reply().value_or(std::vector<graph::Place>()));
  return false;
}

}  // namespace tt::figure
