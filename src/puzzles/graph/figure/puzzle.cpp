#include "puzzles/graph/figure/puzzle.h"

#include "graph/named.h"
#include "puzzles/graph/figure/modes.h"
#include "puzzles/graph/figure/tools.h"
#include "puzzles/graph/figure/views/views.h"
#include "tours/figure/modes.h"

namespace tt::figure {
namespace {

using graph::Source;

constexpr Preset kPresets[] = {
    {Phrase("Dodecahedron"), "preset=dodecahedron&closed&autoplay"},
    {Phrase("Petersen"), "preset=petersen&closed&view=graph+tree&speed=0.5"},
    {Phrase("Herschel"), "preset=herschel&closed"},
    {Phrase("Tutte"), "preset=tutte&closed&view=graph+tree&speed=0.5"},
    {Phrase("Hypercube"), "preset=hypercube-4&closed&autoplay"},
    {Phrase("Grid"), "preset=grid-4x5&method=backtrack&closed&speed=4&autoplay&verdict=end"},
    {Phrase("One-way streets"), "preset=directed&autoplay"},
    {Phrase("Paths as cycles"), "preset=petersen&view=graph+reduction&step=end"},
    {Phrase("Play the icosian game"), "preset=dodecahedron&closed&mode=play"},
    {Phrase("Square sums"), "mode=code&example=square-sum&language=javascript&view=graph&autoplay"},
    {Phrase("A Gray code"), "mode=code&example=gray-code&language=javascript&view=graph&closed&autoplay"},
    {Phrase("A word chain"), "mode=code&example=word-chain&language=javascript&view=graph&autoplay"},
    {Phrase("A knight in 3D"), "mode=code&example=knight-3d&language=javascript&view=graph&autoplay"},
    {Phrase("Hanoi’s positions"), "mode=code&example=hanoi-positions&language=javascript&view=graph&autoplay"},
};

/// A preset or a drawing is at hand. Text is read by the solver, and so is a file. Nothing while it waits.
Reading<std::optional<graph::Document>> document_for(Recipe& recipe) {
  const auto& source = recipe.options.get<Source>();
  const auto& drawing = recipe.options.get<Drawing>();
  if (drawing.document && drawing.source == source) return *drawing.document;
  TT_TRY(const Source::Kind kind, source.kind());
  if (kind == Source::Kind::None || kind == Source::Kind::Preset) {
    TT_TRY(graph::Document named,
           graph::named_graph(kind == Source::Kind::None ? "dodecahedron" : trim(source.preset)));
    return named;
  }
  const auto request = [&] { return recipe.puzzle.schema.encode(options_of(source)); };
  TT_TRY(auto read, kind == Source::Kind::File
                        ? recipe.ask<graph::FetchDocument>(Phrase("Reading the graph…"), request)
                        : recipe.ask<graph::ReadDocument>(Phrase("Reading the graph…"), request));
  if (!read) return std::nullopt;
  return std::move(*read);
}

class GraphMaker final : public ModeMaker {
 public:
  Made<Mode> make(Recipe& recipe) override {
    TT_TRY(std::unique_ptr<TourMode> tour, make_mode(recipe));
    if (tour) tour->attach(scene::graph_views(*tour), graph_tools(*tour));
    return tour;
  }

 private:
  Made<TourMode> make_mode(Recipe& recipe) {
    const ModeName mode = mode_in(recipe.options);
    if (mode == ModeName::Code) {
      model_.reset();
      return code_graph(recipe);
    }
    if (!model_ || source_ != recipe.options.get<Source>()) {
      TT_TRY(auto document, document_for(recipe));
      if (!document) return nullptr;
      source_ = recipe.options.get<Source>();
      model_ = std::make_shared<GraphModel>(std::move(*document));
    }
    if (mode == ModeName::Check) return check_graph(recipe, model_);
    const std::string_view moves = recipe.options.get<Activity>().moves.view();
    if (hamilton::are_plain_moves(moves, model_->as_read())) return make_tour_mode(recipe, model_, moves);
    const auto walk = [&] { return graph::Walk{recipe.question(), model_->as_read()}; };
    TT_TRY(const auto plain, recipe.ask<graph::PlainMoves>(Phrase("Reading the moves…"), walk));
    if (!plain) return nullptr;
    return make_tour_mode(recipe, model_, *plain);
  }

  Source source_;
  std::shared_ptr<GraphModel> model_;
};

void leave_open(Options& options) {
  auto& question = options.edit<hamilton::NamedQuestion>();
  question = {.seed = question.seed};
}

/// What the edit left as it was goes back to its default.
template <class Part, class... Values>
void reset_unchanged(const Part& before, Part& after, Values Part::*... members) {
  const Part defaults;
  ((after.*members = after.*members == before.*members ? defaults.*members : after.*members), ...);
}

void refit(const Options& before, Options& after) {
  // A program's vertices are not the graph's.
  if (mode_in(before) == ModeName::Code && mode_in(after) != ModeName::Code) leave_open(after);
  const Source was = before.get<Source>();
  const Source now = after.get<Source>();
  if (now == was) return;
  after.edit<Look>().marks.clear();
  // Drawing keeps the ends that it can.
  if (after.get<Drawing>().document && after.get<Drawing>().source == now) return;
  const bool is_another = now.text != was.text || now.file != was.file || now.preset != was.preset;
  if (is_another) {
    reset_unchanged(was, after.edit<Source>(), &Source::text, &Source::file, &Source::preset, &Source::format,
                    &Source::directed, &Source::index);
  }
  // Whether another graph has a vertex is not known until it has been read.
  if (is_another || now.index != was.index) {
    using hamilton::NamedQuestion;
    reset_unchanged(before.get<NamedQuestion>(), after.edit<NamedQuestion>(), &NamedQuestion::start,
                    &NamedQuestion::end);
  }
}

}  // namespace

const Puzzle& graph_puzzle() {
  static const Puzzle kPuzzle{
      .schema = graph::settings_schema(),
      .title = Phrase("Hamiltonian path"),
      .presets = kPresets,
      .paste_example = "a b c d …\n\n['a', 'b', 'c', …]",
      .way_back = Phrase("Back to my graph"),
      .own_source = Phrase("Graph: {text}"),
      .panels = "moves",
      .new_maker = []() -> std::unique_ptr<ModeMaker> { return std::make_unique<GraphMaker>(); },
      .refit = refit,
      .leave_open = leave_open,
  };
  return kPuzzle;
}

}  // namespace tt::figure
