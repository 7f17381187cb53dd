#include "figure/code/code.h"
#include "figure/code/program_mode.h"
#include "figure/graph/graph_model.h"
#include "figure/knight/board_model.h"
#include "figure/watch/tour_watch.h"
#include "graph/dot_writer.h"
#include "puzzles/knight/rules/run.h"
#include "trace/model.h"

namespace tt::figure {
namespace {

constexpr std::int64_t kMostNamesInAnswer = 10'000;

/// A program that looks for a tour of the board.
class BoardRun final : public ProgramMode<TourMode> {
 public:
  BoardRun(const Recipe& recipe, Ask ask, Program program, knight::Run run)
      : ProgramMode(std::move(program), recipe, std::move(ask)), run_(std::move(run)) {}

  bool searches() const override { return true; }
  int first_number() const override { return run_.check.first_number; }
  Texts remarks() const override { return run_.check.notes.remarks; }
  bool solved(const Count& step) const override {
    return run_.check.outcome == Report::Outcome::Right && !program().fault() && step == length();
  }

  Trail trail(const Moment& moment) const override {
    const int step = static_cast<int>(moment.step.at_most(program().length()));
    Trail now = walk_at(step);
    const Trail before = walk_at(step - 1);
    now.backed_up = before.shown == now.shown + 1 && now.shown > 0;
    now.came_from = now.backed_up || now.shown == before.shown + 1 ? before.head : kNoStop;
    now.closes = run_.check.closed && step == program().length() && now.shown == model().size();
    return now;
  }

  Words words(const Moment& moment) const override {
    const Trail now = trail(moment);
    return program().words(*this, moment.step, run_.check, now.came_from != kNoStop ? narrate_route(now) : "",
                           tr("Write a program that prints or returns a tour of this board, and press Run."));
  }

 private:
  /// As far as it is legal.
  Trail walk_at(int step) const {
    Stops stops;
    Stop wrong = kNoStop;
    std::vector<bool> seen(run_.trail.nodes.empty() ? 0 : model().size());
    for (const knight::Square square : run_.trail.path_at(step)) {
      const Stop stop = static_cast<const BoardModel&>(model()).stop(square);
      if (stop == kNoStop || seen[stop] || (!stops.empty() && !model().joined(stops.back(), stop))) {
        wrong = stops.empty() ? kNoStop : stop;
        break;
      }
      seen[stop] = true;
      stops.push_back(stop);
    }
    const std::int64_t last = std::max<std::int64_t>(std::ssize(stops) - 1, 0);
    Trail trail = Trail::along(std::make_shared<ListedRoute>(std::move(stops)), last);
    trail.wrong = wrong;
    return trail;
  }

  knight::Run run_;
};

/// A program that describes a graph. The timeline is that of our own answer about it.
class ModelRun final : public TourWatch {
 public:
  ModelRun(const Recipe& recipe, Ask ask, Program program, std::string printed)
      : TourWatch(recipe, std::move(ask), {.tour = recipe.options.number("tour")}),
        program_(std::move(program)),
        output_(std::move(printed)) {}

  bool work(const Moment& moment, const Count& goal, Budget& budget) override {
    const bool had_answer = has(Verdict::Found);
    const bool more = TourWatch::work(moment, goal, budget);
    if (had_answer || !has(Verdict::Found) || model().size() > kMostNamesInAnswer) return more;
    Texts names;
    for (std::int64_t i = 0; length() >= i; ++i)
      names.push_back(model().name(outcome()->route->at(i % model().size())));
    output_ += cat(tr("The answer:"), '\n', join(names, " → "));
    return more;
  }

  std::vector<CodeLine> listing(const Count& /*step*/) const override { return program_.listing(*this, 0); }
  std::string_view output(const Count& step) const override { return tells(step) ? output_ : std::string_view(); }
  std::optional<Answer> answer() const override { return modelled() ? TourWatch::answer() : std::nullopt; }
  void pin(Settings& /*link*/) const override {}

  Words words(const Moment& moment) const override {
    Words about_program =
        program_.words(*this, 0, {}, "", tr("Say what the vertices are and when two are joined, and press Run."));
    if (!modelled()) return about_program;
    Words words = TourWatch::words(moment);
    const bool plain_question = ask().prefix.empty() && ask().end == kNoStop && tells(moment.step);
    if (plain_question && !counted() && (has(Verdict::Found) || has(Verdict::Impossible))) {
      constexpr Phrase kVerdicts[] = {Phrase("All {count} go in one row, each joined to the next."),
                                      Phrase("All {count} go in one ring, each joined to the next."),
                                      Phrase("The {count} cannot go in one row with each joined to the next."),
                                      Phrase("The {count} cannot go in one ring with each joined to the next.")};
      words.headline.text = kVerdicts[(has(Verdict::Found) ? 0 : 2) + (ask().closed ? 1 : 0)].text(model().size());
    }
    words.aside = about_program.aside.empty() ? model().summary() : about_program.aside;
    return words;
  }

  void add_controls(const Moment& moment, Controls& controls) override {
    program_.add_controls(*this, {}, controls);
    if (!modelled() || look().chrome != Chrome::Full) return;
    const bool closed = ask().closed;
    if (controls.button("closed", tr("Come back to the start"), {.on = closed})) {
      closed ? controls.effect.erase("closed") : controls.effect.set("closed", "");
    }
    if (model().size() <= kMostNamesInAnswer && controls.button("use", tr("Play on this graph"))) {
      controls.effect.opened = {{"mode", "play"}, {"graph", graph::dot_text(model().document())}};
      controls.effect.opened->copy("closed", options().settings());
    }
    TourWatch::add_controls(moment, controls);
  }

 private:
  bool modelled() const { return program_.calls() != nullptr && !program_.fault(); }

  Program program_;
  std::string output_;
};

Made code_board(Recipe& recipe) {
  TT_TRY(Ask ask, read_ask(recipe));
  const Bytes* reply = nullptr;
  TT_TRY(auto program, Program::load(recipe, Request::RunTour, reply));
  if (!program) return nullptr;
  knight::Run run;
  if (reply != nullptr) {
    run = unpack<knight::Run>(*reply);
    program->take_run(std::move(run.trace), run.fault);
    const bool labelled = !recipe.options.text("labels").empty();
    recipe.model = std::make_shared<BoardModel>(
        run.check.board, labelled ? recipe.options.choice<knight::Labels>("labels") : run.check.labels);
  }
  return std::make_unique<BoardRun>(recipe, std::move(ask), std::move(*program), std::move(run));
}

Made code_graph(Recipe& recipe) {
  const Bytes* reply = nullptr;
  TT_TRY(auto program, Program::load(recipe, Request::RunGraph, reply));
  if (!program) return nullptr;
  trace::Model described = reply != nullptr ? unpack<trace::Model>(*reply) : trace::Model();
  if (reply != nullptr) program->take_run({}, described.fault);
  recipe.model = std::make_shared<GraphModel>(std::move(described.document));
  TT_TRY(Ask ask, reply != nullptr && !described.fault ? read_ask(recipe) : Ask());
  return std::make_unique<ModelRun>(recipe, std::move(ask), std::move(*program), std::move(described.output));
}

}  // namespace

Made code_tour(Recipe& recipe) { return &recipe.puzzle == &graph_puzzle() ? code_graph(recipe) : code_board(recipe); }

}  // namespace tt::figure
