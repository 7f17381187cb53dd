#include "solver/making.h"

#include "exact/clues/maker.h"
#include "puzzles/knight/rules/model.h"
#include "solver/subject.h"

namespace tt::solver {
namespace {

using Made = std::optional<hamilton::Question>;

class MakeJob : public Job<Made> {
 public:
  explicit MakeJob(exact::Resumable<Made> making) : making_(std::move(making)) {}

  std::optional<Result<Made>> run(Budget& budget) override {
    if (!making_.advance(budget)) return std::nullopt;
    return Result<Made>(making_.take());
  }
  Progress progress() const override { return {Phrase("searching")}; }

 private:
  exact::Resumable<Made> making_;
};

Settings settings_of(knight::BoardSource source, const knight::Board& board, const hamilton::Question& question) {
  const auto name = [&](graph::Vertex vertex) { return knight::square_name(knight::square_of(board, vertex)); };
  const hamilton::Constraints& constraints = question.constraints;
  source.size = {board.width, board.height};
  source.holes = board.holes.empty() ? SharedText() : knight::holes_text(board);
  source.clues = {};
  hamilton::NamedQuestion named{.through = each_of(constraints.through, name)};
  if (constraints.clues.empty()) {
    named.start = name(question.prefix[0]);
    named.end = name(question.end);
  } else {
    source.clues = join(
        each_of(constraints.clues, [&](hamilton::Clue clue) { return cat(name(clue.vertex), '=', clue.place + 1); }),
        " ");
  }
  return knight::settings_schema().encode(options_of(source, named));
}

}  // namespace

Started<Settings> new_puzzle(Settings settings, const Clock& clock) {
  TT_TRY(const Options options,
         read_options(knight::settings_schema(), std::move(settings), Takes::Source, knight::wish_rows()));
  const auto& source = options.get<knight::BoardSource>();
  const auto& wish = options.get<knight::Wish>();
  TT_TRY(knight::Board board, knight::board_of(source));
  if (board.square_count() > hamilton::kMostNumberedVertices) {
    return limit_error(
        tr("With clues or through there may be at most {most} squares or vertices.", hamilton::kMostNumberedVertices));
  }
  TT_TRY(graph::Graph graph, knight::graph_of(board));
  Started<Made> making = std::make_unique<MakeJob>(exact::make_puzzle(
      std::move(graph), wish.kind == knight::Wish::Kind::Through, wish.seed.value_or(0), {memory_limit(), clock}));
  return then<Settings>(std::move(making), [source, board = std::move(board)](const Made& made) -> Result<Settings> {
    if (!made) return input_error(tr("This board has no tour, so it makes no puzzle."));
    return settings_of(source, board, *made);
  });
}

Started<api::MakePuzzle::Out> make_puzzle(Settings settings, const Clock& clock) {
  using Out = api::MakePuzzle::Out;
  return then<Out>(new_puzzle(std::move(settings), clock), [](Settings made) { return Out{std::move(made)}; });
}

}  // namespace tt::solver
