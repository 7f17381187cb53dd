#include "hamilton/constraints.h"

#include <algorithm>

#include "base/json.h"
#include "base/settings.h"

namespace tt::hamilton {
namespace {

using Pairs = std::vector<std::pair<std::string, std::string>>;

std::optional<Pairs> parse_clue_object(std::string_view text) {
  Pairs pairs;
  while (text.size() > 1 && trim(text.substr(1)) != "}") {
    text = trim(text.substr(1));
    auto name = take_json_string(text);
    const std::size_t end = text.find_first_of(",}");
    if (!name || end == std::string_view::npos || !trim(text).starts_with(':')) return std::nullopt;
    pairs.emplace_back(std::move(*name), trim(trim(text.substr(0, end)).substr(1)));
    text.remove_prefix(end);
  }
  return pairs;
}

Result<Edge> read_edge(std::string_view setting, std::string_view item, const Naming& naming) {
  std::optional<Error> first_error;
  // A name may have such a sign of its own, so each is tried as the one between two names.
  for (const std::string_view sign : {"->", "--", "-", ","}) {
    for (std::size_t at = item.find(sign); at != std::string_view::npos; at = item.find(sign, at + 1)) {
      const auto from = naming.find(setting, item.substr(0, at));
      const auto to = naming.find(setting, item.substr(at + sign.size()));
      if (from && to && naming.joined(*from, *to)) return Edge{*from, *to};
      if (from && to)
        return input_error(tr("{setting} has {edge}, but there is no such move or edge.", setting, in_quotes(item)));
      if (!first_error) first_error = from ? to.error() : from.error();
    }
  }
  return first_error ? Failure(*first_error) : bad_setting(setting, item, tr("a list of pairs, each joined by -"));
}

Result<std::vector<Edge>> read_edges(std::string_view setting, const Texts& items, const Naming& naming) {
  std::vector<Edge> edges;
  for (const std::string& item : items) {
    TT_TRY(edges.emplace_back(), read_edge(setting, item, naming));
  }
  return edges;
}

/// Looks at one walk for each kind of breach, and keeps the earliest.
class Inspector {
 public:
  Inspector(const Question& question, const Path& walk, int size, bool directed,
            const std::function<std::string(Vertex)>& name)
      : walk_(walk), name_(name), places_(size, kLater), closed_(question.closed) {
    for (int step = 0; step < std::ssize(walk); ++step) places_[walk[step]] = step;
    const Constraints& asked = question.constraints;
    for (const Clue clue : asked.clues) inspect(clue);
    for (std::size_t next = 1; next < asked.through.size(); ++next) {
      const Vertex first = asked.through[next - 1];
      const Vertex second = asked.through[next];
      if (places_[second] < places_[first])
        note(places_[second], tr("{first} must come before {second}.", name(first), name(second)));
    }
    for (const Edge edge : asked.avoid) {
      const int step = std::min(step_along(edge.from, edge.to), directed ? kLater : step_along(edge.to, edge.from));
      if (step != kLater) note(step, tr("The step between {from} and {to} is barred.", name(edge.from), name(edge.to)));
    }
    for (const Edge edge : asked.use) {
      const int step = std::max(step_against(edge.from, edge.to), directed ? 0 : step_against(edge.to, edge.from));
      if (step != kLater)
        note(step, tr("The step between {from} and {to} has to be used.", name(edge.from), name(edge.to)));
    }
  }

  std::optional<Breach> earliest;

 private:
  static constexpr int kLater = INT32_MAX;

  int last() const { return static_cast<int>(places_.size()) - 1; }
  void note(int step, std::string text) {
    if (!earliest || step < earliest->step) earliest = {step, std::move(text)};
  }

  void inspect(Clue clue) {
    const int step = std::min(places_[clue.vertex], clue.place);
    if (places_[clue.vertex] == clue.place || step >= std::ssize(walk_)) return;
    note(step, tr("Number {number} has to be at {name}.", cat(clue.place + 1), name_(clue.vertex)));
  }

  /// The step with which the walk has gone from one straight to the other, if it has.
  int step_along(Vertex from, Vertex to) const {
    if (places_[from] == kLater || places_[to] == kLater) return kLater;
    if (closed_ && places_[from] == last() && places_[to] == 0) return last();
    return places_[to] == places_[from] + 1 ? places_[to] : kLater;
  }

  /// The step after which it no longer can, if there has been one.
  int step_against(Vertex from, Vertex to) const {
    if (step_along(from, to) != kLater) return kLater;
    const auto taken = [&](int step) { return step < std::ssize(walk_) ? step : kLater; };
    const int by_leaving = places_[from] == kLater ? kLater : taken(std::min(places_[from] + 1, last()));
    const bool may_close = closed_ && places_[to] == 0;
    return std::min(by_leaving, may_close ? taken(last()) : places_[to]);
  }

  const Path& walk_;
  const std::function<std::string(Vertex)>& name_;
  std::vector<int> places_;
  bool closed_;
};

}  // namespace

Result<Pairs> read_clue_list(std::string_view text) {
  text = trim(text);
  const auto refuse = [](std::string_view given) {
    return bad_setting("clues", given, tr("a list of names, each with = and its number"));
  };
  if (text.starts_with('{')) {
    auto pairs = parse_clue_object(text);
    return pairs ? Result<Pairs>(std::move(*pairs)) : refuse(text);
  }
  Texts sides;
  for (const std::string_view side : split(text, '=')) sides.emplace_back(trim(side));
  TT_TRY(const Texts items, read_list("clues", join(sides, "=")));
  Pairs pairs;
  for (const std::string_view item : items) {
    const std::size_t sign = item.rfind('=');
    if (sign == std::string_view::npos) return refuse(item);
    pairs.emplace_back(item.substr(0, sign), item.substr(sign + 1, item.find_last_not_of(",;") - sign));
  }
  return pairs;
}

Result<void> add_clue(std::string_view name, Vertex vertex, std::string_view number, int size,
                      std::vector<Clue>& clues) {
  const std::int64_t place = parse_integer(number).value_or(0) - 1;
  if (place < 0 || place >= size) {
    return input_error(
        tr("The clue at {name} must be a number from 1 to {most}, not {text}.", name, size, in_quotes(number)));
  }
  const Clue clue{vertex, static_cast<int>(place)};
  for (const Clue other : clues) {
    if (other == clue) return {};
    if (other.vertex == vertex) return input_error(tr("clues has two numbers for {name}.", name));
    if (other.place == place)
      return input_error(tr("clues has the number {number} twice, the second time at {name}.", number, name));
  }
  clues.push_back(clue);
  return {};
}

Result<Constraints> constraints_of(const NamedQuestion& named, std::vector<Clue> clues, const Naming& naming) {
  Constraints constraints{std::move(clues)};
  if ((constraints.order_stops() || !named.through.empty()) && naming.size > kMostNumberedVertices) {
    return limit_error(
        tr("With clues or through there may be at most {most} squares or vertices.", kMostNumberedVertices));
  }
  for (const std::string& name : named.through) {
    TT_TRY(const Vertex stop, naming.find("through", name));
    if (std::ranges::count(constraints.through, stop) > 0)
      return input_error(tr("through has {name} twice.", in_quotes(name)));
    constraints.through.push_back(stop);
  }
  TT_TRY(constraints.use, read_edges("use", named.use, naming));
  TT_TRY(constraints.avoid, read_edges("avoid", named.avoid, naming));
  return constraints;
}

Problem pose(Graph graph, Question question) {
  std::vector<Edge> barred = question.constraints.avoid;
  if (barred.empty()) return {std::move(graph), std::move(question)};
  for (const Edge edge : question.constraints.avoid)
    barred.push_back(graph.directed() ? edge : Edge{edge.to, edge.from});
  std::ranges::sort(barred);
  std::vector<Edge> arcs;
  for (Vertex from = 0; from < graph.size(); ++from) {
    for (const Vertex to : graph.neighbours(from)) {
      if (!std::ranges::binary_search(barred, Edge{from, to})) arcs.push_back({from, to});
    }
  }
  return {graph.directed() ? Graph(graph.size(), arcs, true) : Graph::from_symmetric_arcs(graph.size(), arcs),
          std::move(question)};
}

Problem relaxed(Problem problem) {
  problem.question.constraints = {};
  return problem;
}

std::optional<Breach> first_breach(const Question& question, const Path& walk, int size, bool directed,
                                   const std::function<std::string(Vertex)>& name) {
  return question.constraints.empty() ? std::nullopt : Inspector(question, walk, size, directed, name).earliest;
}

}  // namespace tt::hamilton
