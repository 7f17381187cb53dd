// The number of states grows exponentially with the frontier, so an order's cost is estimated as a sum of such powers.
// The cheapest of three plain orders (as numbered, breadth first and depth first) is a guide. A beam search then
// improves it, always choosing from a window of 64 vertices that slides along the guide: all of a small graph, while a
// long one is kept from opening a second front. The dearer the guide looks, the wider the beam.
#include "exact/counting/ordering.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>
#include <tuple>

namespace tt::exact::counting {
namespace {

using graph::Graph;
using graph::Vertex;

constexpr int kGuides = 3;
constexpr int kWindow = 64;
constexpr int kHighDegree = 64;
constexpr int kWidestBeam = 400;
/// The beam makes one choice for this much estimated cost, so that it stays a small part of the whole.
constexpr double kCostPerChoice = 1000;
constexpr int kMostChoices = 200'000;

/// About ten times the bits that a frontier vertex adds to the number of states. With one edge decided it cannot be
/// full, and with one left it cannot be untouched.
int weight_of(int decided, int degree) {
  if (decided == 0) return 0;
  const int left = degree - decided;
  if (left == 0) return 6;
  return 7 + (decided > 1 ? 3 : 0) + (left > 1 ? 1 : 0);
}

double cost_of(int weight) { return std::exp2(std::min(weight, 5000) / 10.0); }

std::uint64_t bit(int index) { return std::uint64_t{1} << index; }

/// A vertex as the window sees it: its neighbours before the window, and those within it.
struct Seen {
  int degree = 0;
  int before = 0;
  std::uint64_t within = 0;
  /// Its own place in the window, as a mask, or none.
  std::uint64_t self = 0;

  int decided(std::uint64_t taken) const { return before + std::popcount(within & taken); }
};

/// For each vertex of the window, how its neighbours and it are seen.
class Window {
 public:
  Window(const Graph& graph, std::span<const Vertex> vertices, const std::vector<int>& positions, int base) {
    const auto see = [&](Vertex vertex) {
      const auto mask = [&](Vertex other) {
        const int place = positions[other] - base;
        return place >= 0 && place < std::ssize(vertices) ? bit(place) : 0;
      };
      Seen seen{.degree = graph.degree(vertex), .self = mask(vertex)};
      for (const Vertex other : graph.neighbours(vertex)) {
        seen.before += positions[other] < base ? 1 : 0;
        seen.within |= mask(other);
      }
      return seen;
    };
    for (const Vertex vertex : vertices) {
      starts_.push_back(static_cast<int>(seen_.size()));
      seen_.push_back(see(vertex));
      for (const Vertex other : graph.neighbours(vertex)) {
        if (positions[other] >= base) seen_.push_back(see(other));
      }
    }
    starts_.push_back(static_cast<int>(seen_.size()));
  }

  int work() const { return static_cast<int>(seen_.size()); }

  int weight_change(std::uint64_t taken, int place) const {
    const Seen& own = seen_[starts_[place]];
    int change = -weight_of(own.decided(taken), own.degree);
    for (int index = starts_[place] + 1; index < starts_[place + 1]; ++index) {
      const Seen& other = seen_[index];
      if ((other.self & taken) != 0) continue;
      const int decided = other.decided(taken);
      change += weight_of(decided + 1, other.degree) - weight_of(decided, other.degree);
    }
    return change;
  }

 private:
  std::vector<Seen> seen_;
  std::vector<int> starts_;
};

class Ordering {
 public:
  Ordering(const Graph& graph, int hubs);

  /// Whether it has finished; after that it must not be run again.
  bool run(Budget& budget);
  const std::vector<Vertex>& order() const { return order_; }

 private:
  /// A way to begin an order. It has taken all that lies before a window on the best order so far, and nothing after.
  struct Beginning {
    std::uint64_t taken = 0;
    /// The weight of its frontier, and the estimated work so far.
    int weight = 0;
    double cost = 0;
    /// Its last choice, in `choices_`.
    int choice = -1;
  };
  struct Choice {
    Vertex vertex = 0;
    int previous = -1;
  };

  void try_guide(Budget& budget);
  std::vector<Vertex> traversal(Vertex root, bool depth_first) const;
  void consider(std::vector<Vertex> order, Budget& budget);
  void start_beam();
  void extend_beam(Budget& budget);
  int window_at(int position) const;

  std::vector<Vertex> order_;
  int guides_tried_ = 0;
  /// The model without its hubs and its vertices of very high degree, which are `held_back_` to the end.
  Graph sparse_;
  std::vector<Vertex> original_;
  std::vector<Vertex> held_back_;
  std::vector<Vertex> best_;
  double best_cost_;
  std::vector<int> position_in_best_;
  std::vector<Beginning> beam_;
  std::vector<Choice> choices_;
  int beam_width_ = 0;
  int position_ = 0;
};

Ordering::Ordering(const Graph& graph, int hubs) : best_cost_(HUGE_VAL) {
  const int size = graph.size() - hubs;
  std::vector<Vertex> number(graph.size(), graph::kNoVertex);
  for (Vertex vertex = 0; vertex < size; ++vertex) {
    const auto neighbours = graph.neighbours(vertex);
    if (std::ranges::count_if(neighbours, [&](Vertex other) { return other >= size; }) == 2) {
      order_.push_back(vertex);
    } else if (graph.degree(vertex) >= kHighDegree) {
      held_back_.push_back(vertex);
    } else {
      number[vertex] = static_cast<Vertex>(original_.size());
      original_.push_back(vertex);
    }
  }
  std::vector<graph::Edge> edges;
  for (const auto [from, to] : graph.edges()) {
    if (std::min(number[from], number[to]) >= 0) edges.push_back({number[from], number[to]});
  }
  sparse_ = Graph(static_cast<int>(original_.size()), edges, false);
}

/// Every vertex: those that `root` reaches, then each other piece.
std::vector<Vertex> Ordering::traversal(Vertex root, bool depth_first) const {
  std::vector<Vertex> order;
  std::vector<bool> done(sparse_.size());
  for (int turn = 0; turn < sparse_.size(); ++turn) {
    std::vector<Vertex> waiting{(root + turn) % sparse_.size()};
    for (std::size_t front = 0; front < waiting.size();) {
      const Vertex vertex = depth_first ? waiting.back() : waiting[front++];
      if (depth_first) waiting.pop_back();
      if (done[vertex]) continue;
      done[vertex] = true;
      order.push_back(vertex);
      for (const Vertex other : sparse_.neighbours(vertex)) {
        if (!done[other]) waiting.push_back(other);
      }
    }
  }
  return order;
}

void Ordering::consider(std::vector<Vertex> order, Budget& budget) {
  std::vector<int> decided(sparse_.size());
  std::vector<bool> taken(sparse_.size());
  int weight = 0;
  double cost = 0;
  for (const Vertex vertex : order) {
    taken[vertex] = true;
    weight -= weight_of(decided[vertex], sparse_.degree(vertex));
    for (const Vertex other : sparse_.neighbours(vertex)) {
      if (taken[other]) continue;
      weight += weight_of(decided[other] + 1, sparse_.degree(other)) - weight_of(decided[other], sparse_.degree(other));
      ++decided[other];
    }
    cost += cost_of(weight);
  }
  budget.spend(4 * (sparse_.size() + std::int64_t{sparse_.edge_count()}));
  if (cost >= best_cost_) return;
  best_cost_ = cost;
  best_ = std::move(order);
}

int Ordering::window_at(int position) const {
  return std::clamp(position - kWindow / 2, 0, std::max(sparse_.size() - kWindow, 0));
}

void Ordering::start_beam() {
  position_in_best_.resize(best_.size());
  for (int position = 0; position < sparse_.size(); ++position) position_in_best_[best_[position]] = position;
  const double affordable = std::min(best_cost_ / kCostPerChoice, double{kMostChoices}) / sparse_.size();
  beam_width_ = static_cast<int>(std::clamp<double>(affordable, 1, kWidestBeam));
  beam_ = {Beginning()};
}

void Ordering::extend_beam(Budget& budget) {
  const int base = window_at(position_);
  const bool slides = window_at(++position_) > base;
  const auto vertices = std::span(best_).subspan(base, std::min(kWindow, sparse_.size()));
  const Window window(sparse_, vertices, position_in_best_, base);
  budget.spend(window.work() * (4 + std::ssize(beam_)));

  struct Candidate {
    Beginning next;
    Vertex vertex;
  };
  std::vector<Candidate> candidates;
  for (const Beginning& beginning : beam_) {
    // A vertex that is about to leave the window must be taken now.
    const int places = slides && (beginning.taken & 1U) == 0 ? 1 : static_cast<int>(vertices.size());
    for (int place = 0; place < places; ++place) {
      if ((beginning.taken & bit(place)) != 0) continue;
      const int weight = beginning.weight + window.weight_change(beginning.taken, place);
      const std::uint64_t taken = (beginning.taken | bit(place)) >> (slides ? 1U : 0U);
      candidates.push_back({{taken, weight, beginning.cost, beginning.choice}, vertices[place]});
    }
  }
  // Of equal weights, the one that keeps closest to the guide comes first.
  std::ranges::sort(candidates, [](const Candidate& a, const Candidate& b) {
    return std::tie(a.next.weight, a.next.taken, a.next.cost, a.vertex) <
           std::tie(b.next.weight, b.next.taken, b.next.cost, b.vertex);
  });
  beam_.clear();
  for (auto [next, vertex] : candidates) {
    if (std::ssize(beam_) == beam_width_) break;
    if (!beam_.empty() && beam_.back().taken == next.taken) continue;
    choices_.push_back({vertex, next.choice});
    beam_.push_back({next.taken, next.weight, next.cost + cost_of(next.weight), static_cast<int>(choices_.size()) - 1});
  }
}

void Ordering::try_guide(Budget& budget) {
  std::vector<Vertex> guide(sparse_.size());
  std::iota(guide.begin(), guide.end(), 0);
  if (guides_tried_ > 0) guide = traversal(traversal(0, false).back(), guides_tried_ == 2);
  consider(std::move(guide), budget);
  if (++guides_tried_ == kGuides) start_beam();
}

bool Ordering::run(Budget& budget) {
  if (sparse_.size() > 0) {
    while (position_ < sparse_.size()) {
      if (budget.spent()) return false;
      if (guides_tried_ < kGuides) {
        try_guide(budget);
      } else {
        extend_beam(budget);
      }
    }
    std::vector<Vertex> found;
    for (int choice = beam_[0].choice; choice >= 0; choice = choices_[choice].previous) {
      found.push_back(choices_[choice].vertex);
    }
    std::ranges::reverse(found);
    consider(std::move(found), budget);
  }
  for (const Vertex vertex : best_) order_.push_back(original_[vertex]);
  order_.insert(order_.end(), held_back_.begin(), held_back_.end());
  return true;
}

}  // namespace

Resumable<std::vector<Vertex>> narrow_order(const Graph& graph, int hubs) {
  constexpr std::int64_t kWorkOfPiece = 20'000;
  Ordering ordering(graph, hubs);
  for (bool ordered = false; !ordered;) {
    Budget piece(kWorkOfPiece);
    ordered = ordering.run(piece);
    co_await Cost{kWorkOfPiece - piece.left()};
  }
  co_return ordering.order();
}

}  // namespace tt::exact::counting
