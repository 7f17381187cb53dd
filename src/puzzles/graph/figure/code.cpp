#include "figure/code/program.h"
#include "graph/dot_writer.h"
#include "puzzles/graph/figure/modes.h"
#include "tours/figure/watch/tour_watch.h"

namespace tt::figure {
namespace {

constexpr std::int64_t kMostNamesInAnswer = 10'000;

/// A program that describes a graph. The timeline is that of our own answer about it.
class ModelRun final : public TourWatch {
 public:
  ModelRun(const Recipe& recipe, Asked asked, ProgramRun program, std::string printed)
      : TourWatch(recipe, std::move(asked), {.tour = recipe.options.get<hamilton::Way>().tour}),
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

  CodeView code(const Count& step) const override {
    CodeView view = program_.code(*this, 0);
    view.output = tells(step) ? output_ : std::string_view();
    return view;
  }

  Progress progress() const override {
    Progress progress = TourWatch::progress();
    progress.awaits_run = program_.awaits_run();
    return progress;
  }

  Findings findings() const override {
    Findings found = modelled() ? TourWatch::findings() : Findings();
    // The link holds the program, and not its graph.
    found.pin = {};
    return found;
  }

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
    program_.add_controls(*this, true, controls);
    if (!modelled() || look().chrome() != Chrome::Full) return;
    const bool closed = ask().closed;
    if (controls.button("closed", tr("Come back to the start"), {.on = closed})) {
      controls.commands = {set(&hamilton::NamedQuestion::closed, !closed)};
    }
    if (model().size() <= kMostNamesInAnswer && controls.button("use", tr("Play on this graph"))) {
      const graph::Source source{.text = graph::dot_text(model().document())};
      const hamilton::NamedQuestion question{.closed = closed};
      controls.commands = {OpenFigure{options_of(Activity{ModeName::Play}, source, question)}};
    }
    TourWatch::add_controls(moment, controls);
  }

 private:
  bool modelled() const { return program_.calls() != nullptr && !program_.fault(); }

  ProgramRun program_;
  std::string output_;
};

}  // namespace

Made<TourMode> code_graph(Recipe& recipe) {
  TT_TRY(auto program, ProgramRun::load(recipe));
  if (!program) return nullptr;
  trace::Model described;
  const bool runs = ProgramRun::may_run(recipe);
  if (runs) {
    TT_TRY(auto judged, program->run<graph::RunProgram>(recipe));
    if (!judged) return nullptr;
    described = std::move(*judged);
    // No steps of such a program are recorded, so its mistake is at the only step there is.
    described.fault.step = 0;
    program->take_run({}, described.fault);
  }
  const auto model = std::make_shared<GraphModel>(std::move(described.document));
  TT_TRY(Asked asked, runs && !described.fault ? read_asked(recipe, model, "") : Asked{model});
  return std::make_unique<ModelRun>(recipe, std::move(asked), std::move(*program), std::move(described.output));
}

}  // namespace tt::figure
