#include "tours/figure/tour_mode.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "figure/buttons.h"

namespace tt::figure {
namespace {

constexpr std::size_t kMostNamesListed = 12;

}  // namespace

Result<Asked> read_asked(const Recipe& recipe, std::shared_ptr<TourModel> model, std::string_view moves) {
  const auto& question = recipe.options.get<hamilton::NamedQuestion>();
  TT_TRY(Ask ask, model->read_ask(question, moves));
  ask.seed = question.seed;
  return Asked{std::move(model), std::move(ask)};
}

bool TourMode::offers(std::string_view view) const {
  return Mode::offers(view) && (ask_.constraints.empty() || (view != "starts" && view != "compare"));
}

Texts TourMode::suggestions(const schema::Row& row) const {
  // They are listed anew at every step, and a longer list helps nobody.
  constexpr Stop kMostSuggested = 300;
  using hamilton::NamedQuestion;
  const bool is_end =
      row.member == schema::member<&NamedQuestion::start> || row.member == schema::member<&NamedQuestion::end>;
  Texts names;
  if (!is_end || model().is_board() || model().size() > kMostSuggested) return names;
  for (Stop stop = 0; stop < model().size(); ++stop) names.push_back(model().name(stop));
  return names;
}

std::string names_of(const TourModel& model, const Stops& stops) {
  Texts names;
  for (std::size_t i = 0; i < std::min(stops.size(), kMostNamesListed); ++i) names.push_back(model.name(stops[i]));
  if (stops.size() > names.size()) names.push_back(trn("{n} more", "{n} more", stops.size() - names.size()));
  return all_of(names);
}

TourMode::TourMode(const Recipe& recipe, Asked asked)
    : Mode(recipe),
      model_(std::move(asked.model)),
      ask_(std::move(asked.ask)),
      given_(std::make_shared<ListedRoute>(ask_.prefix)),
      starts_(Starts::of(*model_, ask_.closed)) {}

Result<void> TourMode::read_marks(const Texts& marks) {
  std::vector<std::pair<Stop, Stop>> pairs;
  for (const std::string_view item : marks) {
    std::pair<Stop, Stop> mark{model().find(item), model().find(item)};
    // A name may have a hyphen of its own, so each is tried as the one between two names.
    for (std::size_t at = 0; at < item.size() && (mark.first == kNoStop || mark.second == kNoStop); ++at) {
      if (item[at] == '-') mark = {model().find(item.substr(0, at)), model().find(item.substr(at + 1))};
    }
    if (mark.first == kNoStop || mark.second == kNoStop) {
      return bad_setting("mark", item,
                         model().is_board() ? tr("a list of squares of this board, or of pairs joined by -")
                                            : tr("a list of vertices of this graph, or of pairs joined by -"));
    }
    pairs.push_back(mark);
  }
  marks_ = std::move(pairs);
  return {};
}

bool TourMode::work(const Moment& /*moment*/, const Count& /*goal*/, Budget& budget) {
  bool more = model().needs_layout(*this) && model().lay_out(outbox(), budget);
  if (shows("starts") && offers("starts")) {
    starts_->work(model(), outbox());
  } else {
    starts_->rest();
  }
  if (shows("compare") && offers("compare") && model().size() > 0 && model().get_graph(outbox())) {
    if (!comparison_ && !budget.spent()) {
      comparison_ = std::make_unique<Comparison>(model().problem(ask_));
      budget.spend(model().size());
    }
    more = !comparison_ || comparison_->work(budget) || more;
  }
  return more;
}

Progress TourMode::progress() const {
  const bool laid_out = model().laid_out() || !model().needs_layout(*this);
  return {.settled = laid_out && !starts_->pending() && !model().awaits_graph()};
}

const std::vector<graph::Place>& TourMode::circle() const {
  const Route* route = outcome() != nullptr ? outcome()->route.get() : nullptr;
  if (std::exchange(circle_follows_tour_, route != nullptr) == (route != nullptr) && !circle_.empty()) return circle_;
  circle_.resize(model().size());
  // Each place is the last one turned, since millions of sines would hold up the page.
  const double angle = 2 * std::numbers::pi / static_cast<double>(circle_.size());
  const double cosine = std::cos(angle);
  const double sine = std::sin(angle);
  double x = 0;
  double y = -1;
  for (std::int64_t i = 0; i < std::ssize(circle_); ++i) {
    circle_[route != nullptr ? route->at(i) : i] = {static_cast<float>(x), static_cast<float>(y)};
    y = std::exchange(x, x * cosine - y * sine) * sine + y * cosine;
  }
  return circle_;
}

bool TourMode::is_barred(Stop from, Stop to) const {
  return std::ranges::any_of(ask_.constraints.avoid, [&](graph::Edge edge) {
    return (edge.from == from && edge.to == to) || (!model().directed() && edge.from == to && edge.to == from);
  });
}

void TourMode::add_options(Trail& trail, bool counted, Stop chosen) const {
  const auto is_open = [&](Stop stop) { return !trail.visited(stop); };
  for (const Stop stop : trail.head == kNoStop ? Stops() : model().neighbours(trail.head)) {
    if (!is_open(stop) || is_barred(trail.head, stop)) continue;
    const auto onward = counted ? std::ranges::count_if(model().neighbours(stop), is_open) : -1;
    trail.options.push_back({stop, static_cast<int>(onward), false, stop == chosen});
  }
  if (chosen != kNoStop && trail.options.empty()) trail.options.push_back({.stop = chosen, .chosen = true});
}

std::string TourMode::narrate_route(const Trail& trail) const {
  if (trail.head == kNoStop) return model().summary();
  const std::string here = model().name(trail.head);
  const std::int64_t left = model().size() - trail.shown;
  const bool board = model().is_board();
  const auto with_rest = [&](const std::string& move) {
    return left == 0 ? tr("{move}.", move)
           : board   ? trn("{move}, with {n} square to go.", "{move}, with {n} squares to go.", left, move)
                     : trn("{move}, with {n} vertex to go.", "{move}, with {n} vertices to go.", left, move);
  };
  if (trail.came_from == kNoStop && left < 2) return with_rest(model().starts_at(here));
  if (trail.came_from == kNoStop) {
    return board ? tr("{start}, and must land on every square exactly once.", model().starts_at(here))
                 : tr("{start}, and must visit every vertex exactly once.", model().starts_at(here));
  }
  const std::string from = model().name(trail.came_from);
  if (trail.backed_up) return tr("Back from {from} to {to}.", from, here);
  const std::string move = tr("From {from} to {to}", from, here);
  if (trail.closes && left == 0) {
    return board ? tr("{move}, where it began. The closed tour is complete.", move)
                 : tr("{move}, where it began. The Hamiltonian cycle is complete.", move);
  }
  if (left > 0) return with_rest(move);
  return board ? trn("{move}. The one square has been visited.",
                     "{move}. All {n} squares have been visited, each once.", trail.shown, move)
               : trn("{move}. The one vertex has been visited.",
                     "{move}. All {n} vertices have been visited, each once.", trail.shown, move);
}

Words TourMode::with_reading(Words words) const {
  const Texts& doubts = model().notes().doubts;
  words.doubts.insert(words.doubts.end(), doubts.begin(), doubts.end());
  if (look().chrome() == Chrome::Full) words.aside = std::string(trim(cat(model().reading(), ' ', words.aside)));
  return words;
}

std::optional<NamedMove> TourMode::move_at(const Count& step) const {
  const Trail now = trail({step});
  if (now.came_from == kNoStop) return std::nullopt;
  return NamedMove{model().setting_name(now.came_from), model().setting_name(now.head)};
}

Commands TourMode::press(const Moment& moment, const Spot& spot) const {
  if (spot.kind != kStopSpot) return step_through(*this, moment.step, spot.kind);
  if (spot.number() >= model().size() || row().replays || ask_.constraints.order_stops() ||
      look().chrome() != Chrome::Full)
    return {};
  auto question = options().get<hamilton::NamedQuestion>();
  question.start = model().setting_name(spot.number());
  if (spot.number() == ask_.end) question.end.clear();
  const hamilton::Way way{.method = options().get<hamilton::Way>().method,
                          .longest = options().get<hamilton::Way>().longest};
  return {Set{options_of(question, way, Activity{row().name})}, Seek{0}, Playing::Play};
}

void TourMode::add_exports(const Moment& moment, Controls& controls) const {
  add_choices(model().notes().choices, controls.at(Place::Actions));
  Commands& commands = controls.at(Place::Share).commands;
  if (controls.button("moves", tr("Moves as text"))) {
    Trail whole = trail({step_to_export(moment)});
    if (whole.reversed) {
      Stops stops;
      for (std::int64_t index = whole.shown; index-- > 0;) stops.push_back(whole.route->at(index));
      whole.route = std::make_shared<ListedRoute>(std::move(stops));
    }
    const bool refuted = outcome() != nullptr && outcome()->verdict == Verdict::Impossible;
    if (whole.shown == 0 || (refuted && whole.shown == 1)) {
      commands = decline(tr("There are no moves to save."));
    } else {
      commands = model().export_route(*whole.route, whole.shown, options());
    }
  }
  constexpr struct {
    Phrase label;
    const char* format;
    const char* file_name;
  } kFiles[] = {{Phrase("Graph as DOT"), "dot", "graph.dot"},
                {Phrase("Graph as an edge list"), "edges", "graph.txt"},
                {Phrase("Graph as GraphML"), "graphml", "graph.graphml"},
                {Phrase("Graph as Mermaid"), "mermaid", "graph.mmd"}};
  for (const auto& [label, format, file_name] : kFiles) {
    if (!controls.button(format, label.text())) continue;
    if (const auto fits = model().fits_graph(); !fits) {
      commands = decline(fits.error().message);
      continue;
    }
    const auto errand = outbox().post<tours::WriteDocument>({model().document(), format}, tr("Writing…"));
    commands = {
        Export{file_name, [errand] { return errand.pending() ? std::nullopt : std::optional(errand.reply()); }}};
  }
  controls.at(Place::Actions);
}

}  // namespace tt::figure
