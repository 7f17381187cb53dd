// The graph's row of the table of puzzles.
#include "figure/graph/graph_model.h"
#include "figure/tour/tour_mode.h"
#include "graph/named.h"
#include "graph/source.h"
#include "hamilton/named_question.h"

namespace tt::figure {
namespace {

constexpr std::int64_t kMostVerticesDrawn = 2000;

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

void add_controls(const Mode& mode, const Moment& moment, Controls& controls) {
  const auto& tour = static_cast<const TourMode&>(mode);
  Effect& effect = controls.effect;
  tour.add_exports(moment, controls);
  if (!mode.row().replays && moment.tool == nullptr) {
    if (controls.button("source", tr("Open…"))) effect.sheet = Sheet::Source;
    if (tour.model().size() <= kMostVerticesDrawn && controls.button("draw", tr("Draw"))) {
      effect.erase("layout").go_to(tour.searches() ? moment.step : last_step()).tool = draw_tool();
    }
    const bool circle = mode.options().number("layout") == 1;
    if (controls.button("circle", tr("As a circle"), {.on = circle})) effect.set("layout", circle ? "auto" : "circle");
  }
  if (controls.at(Place::Source).add(Widget::File, "file", tr("Choose or drop a file"))) {
    effect.set("graph", with_plain_line_ends(std::move(controls.value))).typed = true;
    if (effect.change.values.text("graph").empty()) effect = Effect().refuse(tr("The file is empty."));
  }
  const bool closed = mode.options().flag("closed");
  if (controls.button("cycle", tr("Ask for a cycle, not a path"), {.on = closed})) {
    (closed ? effect.erase("closed") : effect.set("closed", "")).typed = true;
  }
}

Bytes reading_request(const Recipe& recipe) {
  Settings request;
  for (const char* name : {"graph", "src", "format", "directed", "index"}) request.copy(name, recipe.plain);
  return pack(request);
}

/// A preset is at hand. Text is read by the solver, and so is a file, whose text never comes here.
Reading<std::optional<graph::Document>> get_document(Recipe& recipe) {
  TT_TRY(const std::string_view source, graph::source_of(recipe.plain));
  if (source.empty() || source == "preset") {
    TT_TRY(graph::Document document, graph::named_graph(source.empty() ? "dodecahedron" : recipe.plain.text("preset")));
    return document;
  }
  const Request kind = source == "src" ? Request::Fetch : Request::ReadDocument;
  TT_TRY(const Bytes* reply, recipe.reply(kind, Phrase("Reading the graph…"), reading_request));
  if (reply == nullptr) return std::nullopt;
  return unpack<Reading<graph::Document>>(*reply);
}

Reading<bool> prepare(Recipe& recipe) {
  if (recipe.row.runs) return true;
  if (!recipe.model) {
    TT_TRY(auto document, get_document(recipe));
    if (!document) return false;
    recipe.model = std::make_shared<GraphModel>(std::move(*document));
    recipe.model->source = recipe.plain;
  }
  if (hamilton::has_plain_moves(recipe.plain, static_cast<const GraphModel&>(*recipe.model).as_read())) return true;
  TT_TRY(const Bytes* reply,
         recipe.reply(Request::PlainWalkMoves, Phrase("Reading the moves…"), [](const Recipe& given) {
           return pack(given.question(), static_cast<const GraphModel&>(*given.model).as_read());
         }));
  if (reply != nullptr) recipe.plain.set("moves", unpack<std::string>(*reply));
  return reply != nullptr;
}

/// Whether another graph has a vertex is not known until it has been read.
std::optional<std::string> refit(std::string_view name, const Settings& before, const Settings& after) {
  const schema::Schema& schema = schema::graph();
  const bool stays = schema.role_of(name) != schema::Role::Source && schema.agree(before, after, schema::Role::Source);
  return stays ? std::optional(*before.find(name)) : std::nullopt;
}

}  // namespace

const Puzzle& graph_puzzle() {
  static const Puzzle kPuzzle{
      .schema = schema::graph(),
      .title = Phrase("Hamiltonian path"),
      .presets = kPresets,
      .paste_example = "a b c d …\n\n['a', 'b', 'c', …]",
      .way_back = Phrase("Back to my graph"),
      .make = &ModeRow::for_tour,
      .prepare = prepare,
      .refit = refit,
      .set_aside = [](const ModeRow& mode, const Settings&) -> std::string_view {
        return mode.infers || mode.runs ? "start end closed" : "";
      },
      .add_controls = add_controls,
  };
  return kPuzzle;
}

}  // namespace tt::figure
