// Depth-first search in Warnsdorff's order, with random ties and frequent fresh starts. It backs up as soon as a square
// is left with too few ways in and out. A run that goes wrong has usually gone wrong early, so many short runs beat
// one long one.
//
// Links pin the tours built from these walks, so every detail here is frozen, down to the random numbers.
#include "puzzles/knight/rules/construction/block.h"

#include <array>

#include "base/random.h"

namespace tt::knight {
namespace {

constexpr int kMostSteps = 20'000;

struct Choices {
  std::array<std::int16_t, 9> items{};
  int count = 0;

  void add(int item) { items[count++] = static_cast<std::int16_t>(item); }
  const std::int16_t* begin() const { return items.data(); }
  const std::int16_t* end() const { return items.data() + count; }
};

struct Node {
  Square square;
  Choices neighbours;
  /// For a square of a gate, the other one.
  int partner = -1;
  bool may_enter = true;
  bool visited = false;
  int unvisited_neighbours = 0;
};

struct Frame {
  int node = 0;
  /// How many more squares may be left with a single way in, and so have to be last.
  int spare_ends = 0;
  /// The best is at the back.
  Choices untried;
};

int squared_distance(Square a, Square b) { return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y); }

class Search {
 public:
  Search(const Block& block, int seed) : random_(seed) {
    for (const Square square : block.squares) nodes_.push_back({square});
    for (const Gate& gate : block.gates) {
      const int in = node_count();
      nodes_.push_back({.square = gate.in, .partner = in + 1});
      nodes_.push_back({.square = gate.out, .partner = in, .may_enter = gate.either_way});
    }
    wanted_ = node_count();
    if (block.to) {
      goal_ = node_count();
      nodes_.push_back({.square = *block.to, .may_enter = false});
    }
    nodes_.push_back({block.from});
    for (int a = 0; a < node_count(); ++a) {
      for (int b = 0; b < a; ++b) {
        if (squared_distance(nodes_[a].square, nodes_[b].square) != 5) continue;
        if (nodes_[a].partner >= 0 && nodes_[b].partner >= 0 && nodes_[a].partner != b) continue;
        nodes_[a].neighbours.add(b);
        nodes_[b].neighbours.add(a);
        ++nodes_[a].unvisited_neighbours;
        ++nodes_[b].unvisited_neighbours;
      }
    }
  }

  std::optional<std::vector<Square>> run() {
    enter(node_count() - 1, goal_ < 0 ? 1 : 0);
    for (int steps = 0, patience = 2 * wanted_, restart = patience; !finished(); ++steps) {
      if (steps == restart) {
        if (steps > kMostSteps) return std::nullopt;
        while (!stack_.empty()) leave();
        enter(node_count() - 1, goal_ < 0 ? 1 : 0);
        patience += 4;
        noise_ += 2;
        restart += patience;
      }
      while (stack_.back().untried.count == 0) {
        leave();
        if (stack_.empty()) return std::nullopt;
      }
      Frame& top = stack_.back();
      enter(top.untried.items[--top.untried.count], top.spare_ends);
    }
    std::vector<Square> walk;
    for (int depth = 1; depth <= wanted_; ++depth) walk.push_back(nodes_[stack_[depth].node].square);
    return walk;
  }

 private:
  int node_count() const { return static_cast<int>(nodes_.size()); }

  bool finished() const {
    if (std::ssize(stack_) <= wanted_) return false;
    const Node& last = nodes_[stack_.back().node];
    return goal_ < 0 ? last.partner < 0 : last.unvisited_neighbours == 1;
  }

  void mark(int node, bool visited) {
    nodes_[node].visited = visited;
    for (const int other : nodes_[node].neighbours) nodes_[other].unvisited_neighbours += visited ? -1 : 1;
  }

  void leave() {
    mark(stack_.back().node, false);
    stack_.pop_back();
  }

  void enter(int node, int spare_ends) {
    mark(node, true);
    if (!stack_.empty()) {
      for (const int passed : nodes_[stack_.back().node].neighbours) {
        const int ways = nodes_[passed].unvisited_neighbours + (passed == goal_ ? 1 : 0);
        if (!nodes_[passed].visited && ways < 2) spare_ends -= 2 - ways;
      }
    }
    stack_.push_back({node, spare_ends, spare_ends < 0 ? Choices() : choices_from(nodes_[node])});
  }

  Choices choices_from(const Node& node) {
    Choices choices;
    if (node.partner >= 0 && !nodes_[node.partner].visited) {
      choices.add(node.partner);
      return choices;
    }
    std::array<int, 9> costs{};
    for (const int next : node.neighbours) {
      const Node& candidate = nodes_[next];
      if (candidate.visited || !candidate.may_enter) continue;
      const int cost = candidate.unvisited_neighbours * 16 + random_.below(noise_);
      int place = choices.count++;
      for (; place > 0 && costs[place - 1] < cost; --place) {
        costs[place] = costs[place - 1];
        choices.items[place] = choices.items[place - 1];
      }
      costs[place] = cost;
      choices.items[place] = static_cast<std::int16_t>(next);
    }
    return choices;
  }

  Random random_;
  /// The squares and gates, then the goal if there is one, then the start.
  std::vector<Node> nodes_;
  int wanted_ = 0;
  int goal_ = -1;
  /// At first it only breaks ties. It grows with each fresh start, in case the rule itself is what goes wrong.
  int noise_ = 8;
  std::vector<Frame> stack_;
};

}  // namespace

std::optional<std::vector<Square>> walk_block(const Block& block, int seed) { return Search(block, seed).run(); }

}  // namespace tt::knight
