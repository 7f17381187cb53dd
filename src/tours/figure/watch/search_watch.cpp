#include "tours/figure/watch/search_watch.h"

#include <algorithm>

#include "figure/buttons.h"
#include "hamilton/watched/listing.h"
#include "tours/figure/verdicts.h"

namespace tt::figure {
namespace {

using hamilton::Event;
using hamilton::Method;

/// The search is kept this far ahead of the reader, so a short one shows its whole length at once.
constexpr std::int64_t kStepsAhead = 20'000;
constexpr std::int64_t kMostStopsAsCalls = 10'000;

constexpr ByGoal kExhausted{Phrase("Every choice has been tried, and none leads to a tour."),
                            Phrase("Every choice has been tried, and none leads to a closed tour."),
                            Phrase("Every choice has been tried, and none leads to a Hamiltonian path."),
                            Phrase("Every choice has been tried, and none leads to a Hamiltonian cycle.")};

}  // namespace

SearchWatch::SearchWatch(const Recipe& recipe, Asked asked, hamilton::Way way)
    : TourWatch(recipe, std::move(asked), way), timeline_(model().problem(ask()), way.method) {
  if (model().size() <= kMostStopsAsCalls) calls_.emplace(model(), timeline_, model().problem(ask()), way.method);
}

bool SearchWatch::work(const Moment& moment, const Count& goal, Budget& budget) {
  const bool more = TourWatch::work(moment, goal, budget) || (calls_ && shows_calls(*this) && calls_->list(budget));
  if (!timeline_.growing() || length() >= goal + kStepsAhead) return more;
  timeline_.grow(budget);
  return true;
}

Progress SearchWatch::progress() const {
  Progress progress = TourWatch::progress();
  progress.growing = timeline_.growing();
  progress.settled = progress.settled && (!progress.growing || timeline_.last_step() >= kStepsAhead);
  return progress;
}

CodeView SearchWatch::code(const Count& step) const {
  const auto language = trace::listed_as(options().get<ProgramText>().language.value_or(trace::Language::Python));
  const hamilton::SearchListing program(way().method, ask().closed, language);
  std::vector<CodeLine> lines;
  for (const auto& line : program.lines) lines.push_back({line.text});
  const hamilton::WatchedSearch& search = timeline_.at(step.at_most());
  const auto waits = search.path().size() > 1 ? hamilton::SearchSite::Recurse : hamilton::SearchSite::Start;
  lines[program.line_of(waits)].mark = CodeLine::Mark::Waiting;
  lines[program.line_of(site_of(search))].mark = CodeLine::Mark::Running;
  return {.lines = std::move(lines),
          .language = language,
          .why_no_calls = tr("The calls are shown for at most {most} squares or vertices.", kMostStopsAsCalls)};
}

Trail SearchWatch::trail(const Moment& moment) const {
  const std::int64_t step = std::min(moment.step, length()).at_most();
  const hamilton::WatchedSearch& search = timeline_.at(step);
  const hamilton::Path& path = search.path();
  const Event event = search.moment().event;
  Trail trail = Trail::along(std::make_shared<SearchedRoute>(search),
                             std::max<std::int64_t>(0, std::ssize(path) - (event == Event::Close ? 0 : 1)));
  trail.backed_up = event == Event::BackUp;
  trail.reversed = search.reversed();
  if (step == 0 || (step == timeline_.last_step() && !timeline_.growing())) trail.obstacle = obstacle(step);
  if (trail.backed_up) trail.came_from = search.moment().abandoned;
  if (event == Event::Stuck || event == Event::Exhausted) trail.came_from = kNoStop;
  trail.dead_end = event == Event::Stuck;
  if (path.empty() || search.finished()) return trail;
  const graph::Vertex choice = search.next_choice();
  for (const hamilton::Candidate& candidate : search.candidates()) {
    trail.options.push_back({candidate.vertex, candidate.onward, candidate.tried, candidate.vertex == choice});
  }
  const bool goes_home = ask().closed && trail.shown == model().size() && model().joined(path.back(), path.front());
  trail.dead_end = choice == graph::kNoVertex && !goes_home;
  return trail;
}

Words SearchWatch::words(const Moment& moment) const {
  Words words = TourWatch::words(moment);
  const std::string method = tours::method_title(way().method);
  const std::int64_t tried = timeline_.at(moment.step.at_most()).moment().moves_tried;
  words.headline.text += cat(words.headline.text.empty() ? "" : " ",
                             trn("{method}: {n} move tried.", "{method}: {n} moves tried.", tried, method));
  return words;
}

std::string SearchWatch::narration(const Moment& moment) const {
  if (moment.step == 0 && outcome() != nullptr && !has(Verdict::Found) && tells(0)) return outcome()->text;
  if (moment.step == length() && timeline_.capped()) {
    return tr("The search has reached its limit of steps, and stops here unfinished.");
  }
  const Trail now = trail(moment);
  const hamilton::WatchedSearch& search = timeline_.at(moment.step.at_most());
  if (search.moment().event == Event::Exhausted || now.head == kNoStop)
    return for_goal(model(), ask(), kExhausted).text();
  const std::string here = model().name(now.head);
  const std::string from = now.came_from == kNoStop ? "" : model().name(now.came_from);
  const bool fixed_order = way().method == Method::Backtrack;
  switch (search.moment().event) {
    case Event::Begin:
      return cat(search.reversed() ? tr("The search starts at {here}, the given end, and works backwards.", here)
                                   : tr("The search starts at {here}.", here),
                 ' ',
                 fixed_order ? tr("It tries the moves in a fixed order.")
                             : tr("Each number counts the onward moves from there."));
    case Event::NewStart: return tr("Nothing came of the last start, so the search begins again at {here}.", here);
    case Event::BackUp:
      return now.dead_end ? tr("Back from {from} to {to}, where nothing is left to try either.", from, here)
                          : tr("Back from {from} to {to}, to try its next choice.", from, here);
    case Event::Stuck:
      return tr("Stuck at {here} after {visited} of {all}. The greedy rule never backs up, so this proves nothing.",
                here, now.shown, model().size());
    case Event::Advance: break;
    default: return narrate_route(now);
  }
  if (now.shown == model().size() && !now.dead_end) return narrate_route(now);
  std::string move = fixed_order ? tr("From {from} to {to}, the first move not yet tried.", from, here)
                                 : tr("From {from} to {to}.", from, here);
  if (now.dead_end) {
    return cat(move, ' ',
               search.no_way_home() ? tr("No way home is left, so this is a dead end.") : tr("It is a dead end."));
  }
  // The numbers in the picture are those of the next choice, so the sentence is about that one.
  const auto next = std::ranges::find(now.options, true, &Option::chosen);
  if (fixed_order || next == now.options.end()) return move;
  return cat(move, ' ',
             tr("Next is {next}: no choice has fewer onward moves ({count}).", model().name(next->stop), next->onward));
}

}  // namespace tt::figure
