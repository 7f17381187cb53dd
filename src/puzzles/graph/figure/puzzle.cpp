#include "puzzles/graph/figure/puzzle.h"

#include "graph/named.h"
#include "puzzles/graph/figure/modes.h"
#include "puzzles/graph/figure/tools.h"
#include "puzzles/graph/figure/views/views.h"
#include "tours/figure/clue_tools.h"
#include "tours/figure/modes.h"

namespace tt::figure {
namespace {

using graph::Source;

constexpr Phrase kFinding = Phrase("Finding a path");
constexpr Phrase kReasons = Phrase("Why there is none");
constexpr Phrase kModels = Phrase("Puzzles as graphs");

// Pages name these by their index, so a new one goes at the end.
// clang-format off
constexpr Preset kPresets[] = {
  {.title = Phrase("Dodecahedron"), .query = "preset=dodecahedron&closed",
   .group = kFinding, .line = Phrase("Hamilton’s own puzzle: a round trip through 20 cities.")},
  {.title = Phrase("Petersen"), .query = "preset=petersen&closed&view=graph+tree&speed=0.5",
   .group = kReasons, .line = Phrase("A short proof by cases that no cycle exists.")},
  {.title = Phrase("Herschel"), .query = "preset=herschel&closed",
   .group = kReasons, .line = Phrase("Two colours that do not balance.")},
  {.title = Phrase("Tutte"), .query = "preset=tutte&closed&view=graph+tree&speed=0.5",
   .group = kReasons, .line = Phrase("Three copies of one part each force an edge.")},
  {.title = Phrase("Hypercube"), .query = "preset=hypercube-4&closed&autoplay",
   .group = kFinding, .line = Phrase("Every corner of a cube in four dimensions.")},
  {.title = Phrase("Grid"), .query = "preset=grid-4x5&method=backtrack&closed&speed=4&autoplay&verdict=end",
   .group = kFinding, .line = Phrase("Watch backtracking meet its dead ends.")},
  {.title = Phrase("One-way streets"), .query = "preset=directed&autoplay",
   .group = kFinding, .line = Phrase("Each edge goes in one direction only.")},
  {.title = Phrase("Paths as cycles"), .query = "preset=petersen&view=graph+reduction&step=end",
   .group = kFinding, .line = Phrase("One added vertex turns a path into a cycle.")},
  {.title = Phrase("Play the icosian game"), .query = "preset=dodecahedron&closed&mode=play"},
  {.title = Phrase("Square sums"), .query = "mode=code&example=square-sum&language=javascript&view=graph&autoplay",
   .group = kModels, .line = Phrase("Line up numbers so that neighbours add up to a square."), .emblem = "8 + 1 = 3²"},
  {.title = Phrase("A Gray code"), .query = "mode=code&example=gray-code&language=javascript&view=graph&closed&autoplay",
   .group = kModels, .line = Phrase("Count by changing one bit at a time."), .emblem = "00 01 11 10"},
  {.title = Phrase("A word chain"), .query = "mode=code&example=word-chain&language=javascript&view=graph&autoplay",
   .group = kModels, .line = Phrase("Each word begins with the last letter of the one before."), .emblem = "dog → gecko"},
  {.title = Phrase("A knight in 3D"), .query = "mode=code&example=knight-3d&language=javascript&view=graph&autoplay",
   .group = kModels, .line = Phrase("A knight’s tour of a box."), .emblem = "4 × 3 × 2"},
  {.title = Phrase("Hanoi’s positions"), .query = "mode=code&example=hanoi-positions&language=javascript&view=graph&autoplay",
   .group = kModels, .line = Phrase("Visit every position of a tower once."), .emblem = "aaa → baa"},
};
// clang-format on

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
    if (tour) tour->attach(scene::graph_views(*tour), with_clue_tools(*tour, graph_tools(*tour)));
    return tour;
  }

 private:
  Made<TourMode> make_mode(Recipe& recipe) {
    const ModeName mode = mode_in(recipe.options);
    if (mode == ModeName::Code && !recipe.cases) {
      model_.reset();
      return code_graph(recipe);
    }
    if (!model_ || source_ != recipe.options.get<Source>()) {
      TT_TRY(auto document, document_for(recipe));
      if (!document) return nullptr;
      source_ = recipe.options.get<Source>();
      model_ = std::make_shared<GraphModel>(std::move(*document));
    }
    if (recipe.cases) return search_graph(recipe, model_);
    TT_TRY(const auto moves,
           plain_moves(recipe, mode == ModeName::Check ? Activity() : recipe.options.get<Activity>()));
    if (!moves) return nullptr;
    return mode == ModeName::Check ? check_graph(recipe, model_) : make_tour_mode(recipe, model_, moves->view());
  }

  /// The solver reads moves in other forms, and ends that are typed in other capitals or accents. Nothing while it
  /// does.
  Result<std::optional<SharedText>> plain_moves(Recipe& recipe, const Activity& activity) {
    const auto& typed = recipe.options.get<hamilton::NamedQuestion>();
    if (hamilton::are_plain_moves(activity.moves.view(), model_->as_read()) &&
        model_->read_ask({typed.start, typed.end}, ""))
      return activity.moves;
    const auto walk = [&] {
      return graph::Walk{recipe.puzzle.schema.encode(options_of(typed, activity)), model_->as_read()};
    };
    TT_TRY(const auto reply, recipe.ask<graph::PlainMoves>(Phrase("Reading the moves…"), walk));
    if (!reply) return std::nullopt;
    TT_TRY(const Options plain, recipe.puzzle.schema.decode(*reply));
    model_->add_spelling(typed.start, plain.get<hamilton::NamedQuestion>().start);
    model_->add_spelling(typed.end, plain.get<hamilton::NamedQuestion>().end);
    return plain.get<Activity>().moves;
  }

  Source source_;
  std::shared_ptr<GraphModel> model_;
};

void leave_open(Options& options) {
  auto& question = options.edit<hamilton::NamedQuestion>();
  question =
      mode_in(options) == ModeName::Check ? question.without_ends() : hamilton::NamedQuestion{.seed = question.seed};
}

/// What the edit left as it was goes back to its default.
template <class Part, class... Values>
void reset_unchanged(const Part& before, Part& after, Values Part::*... members) {
  const Part defaults;
  ((after.*members = after.*members == before.*members ? defaults.*members : after.*members), ...);
}

void refit(const Options& before, Options& after) {
  // A program's vertices are not the graph's.
  if (mode_in(before) == ModeName::Code && mode_in(after) != ModeName::Code) after.edit<hamilton::NamedQuestion>() = {};
  const Source& was = before.get<Source>();
  const Source now = after.get<Source>();
  if (now == was) return;
  after.edit<Look>().marks.clear();
  // Drawing keeps the ends that it can.
  if (after.get<Drawing>().document && after.get<Drawing>().source == now) return;
  const bool is_another = now.text != was.text || now.file != was.file || now.preset != was.preset;
  if (is_another) {
    reset_unchanged(was, after.edit<Source>(), &Source::text, &Source::file, &Source::preset, &Source::format,
                    &Source::directed, &Source::header, &Source::index);
  }
  // Whether another graph has a vertex is not known until it has been read.
  if (is_another || now.index != was.index) {
    using hamilton::NamedQuestion;
    reset_unchanged(before.get<NamedQuestion>(), after.edit<NamedQuestion>(), &NamedQuestion::start,
                    &NamedQuestion::end, &NamedQuestion::clues, &NamedQuestion::through, &NamedQuestion::use,
                    &NamedQuestion::avoid);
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
      .solving_views = "compare",
      .new_maker = []() -> std::unique_ptr<ModeMaker> { return std::make_unique<GraphMaker>(); },
      .refit = refit,
      .leave_open = leave_open,
  };
  return kPuzzle;
}

}  // namespace tt::figure
