#include "puzzles/knight/figure/board_model.h"

#include "puzzles/knight/rules/model.h"
#include "puzzles/knight/rules/notation.h"
#include "puzzles/knight/rules/published.h"
#include "puzzles/knight/rules/settle.h"

namespace tt::figure {
namespace {

using knight::Square;

/// On a larger board the squares' own places show the graph as well as any layout.
constexpr std::int64_t kMostSquaresLaidOut = 400;

/// Only a plain board has a construction, and there a stop is the square's cell.
class ConstructedRoute final : public Route {
 public:
  ConstructedRoute(knight::Tour tour, int width) : tour_(std::move(tour)), width_(width) {}

  std::int64_t length() const override { return tour_.length(); }
  Stop at(std::int64_t index) const override {
    const Square square = tour_.at(index);
    return Stop{square.y} * width_ + square.x;
  }
  std::int64_t index_of(Stop stop) const override {
    return tour_.step_at({static_cast<int>(stop % width_), static_cast<int>(stop / width_)});
  }

 private:
  knight::Tour tour_;
  int width_;
};

}  // namespace

BoardModel::BoardModel(knight::Board board, knight::Labels labels) : board_(std::move(board)), labels_(labels) {
  if (size() <= kMostSquaresAsGraph && fits_graph()) graph_ = *knight::graph_of(board_);
  if (size() > kMostSquaresLaidOut)
    set_places(size() <= kMostSquaresAsGraph ? natural_places() : std::vector<graph::Place>());
}

Square BoardModel::square(Stop stop) const {
  if (!board_.holes.empty()) return knight::square_of(board_, static_cast<graph::Vertex>(stop));
  return square_of_cell(stop);
}

Square BoardModel::square_of_cell(std::int64_t cell) const {
  return {static_cast<int>(cell % board_.width), static_cast<int>(cell / board_.width)};
}

Stop BoardModel::stop(Square square) const {
  return board_.has(square) ? board_.cell(square) - board_.holes_before(square) : kNoStop;
}

knight::Puzzle BoardModel::puzzle(const Ask& ask) const {
  knight::Puzzle puzzle{
      .board = board_, .closed = ask.closed, .labels = labels_, .seed = ask.seed, .constraints = ask.constraints};
  for (const Stop stop : ask.prefix) puzzle.prefix.push_back(square(stop));
  if (ask.end != kNoStop) puzzle.end = square(ask.end);
  return puzzle;
}

Result<Ask> BoardModel::read_ask(const hamilton::NamedQuestion& question, std::string_view moves) const {
  TT_TRY(const knight::Puzzle asked, knight::puzzle_of(board_, question, moves));
  Ask ask{.closed = asked.closed, .end = asked.end ? stop(*asked.end) : kNoStop, .constraints = asked.constraints};
  for (const Square square : asked.prefix) ask.prefix.push_back(stop(square));
  return ask;
}

Options BoardModel::with_clues(const Options& options, SharedText list) const {
  // A grid may have given the size and the holes too.
  auto source = options.get<knight::BoardSource>();
  source.size = {board_.width, board_.height};
  source.holes = board_.holes.empty() ? SharedText() : knight::holes_text(board_);
  source.clues = std::move(list);
  return options_of(source);
}

graph::Document BoardModel::document() const { return *knight::document_of(board_, labels_); }

Commands BoardModel::export_route(const Route& route, std::int64_t count, const Options& options) const {
  if (count > knight::kMaxTextSquares)
    return decline(tr("A text may have at most {most} squares.", knight::kMaxTextSquares));
  std::vector<Square> squares(count);
  for (std::int64_t i = 0; i < count; ++i) squares[i] = square(route.at(i));
  const auto notation = options.get<knight::Style>().notation;
  return export_text(cat("tour.", keyword_at(static_cast<int>(notation), "txt txt txt json csv")),
                     knight::tour_text(board_, {board_, std::move(squares)}, notation));
}

std::vector<graph::Place> BoardModel::natural_places() const {
  std::vector<graph::Place> places(size());
  for (Stop stop = 0; stop < size(); ++stop) {
    const Square at = square(stop);
    places[stop] = {static_cast<float>(at.x) + 0.5F, static_cast<float>(board_.height - at.y) - 0.5F};
  }
  return places;
}

Result<void> BoardModel::fits_graph() const {
  if (board_.fits_graph() && size() * std::ssize(board_.order) <= knight::kMaxGraphLeaps) return {};
  return limit_error(tr("That needs a board of at most {most} squares.", knight::kMaxGraphSquares));
}

std::string BoardModel::name(Stop stop) const { return knight::square_label(board_, square(stop), labels_); }
std::string BoardModel::setting_name(Stop stop) const { return knight::square_name(square(stop)); }

Stop BoardModel::find(std::string_view setting_name) const {
  const auto found = knight::parse_square(setting_name);
  return found ? stop(*found) : kNoStop;
}

Stops BoardModel::neighbours(Stop from) const {
  Stops stops;
  for (const knight::Move& move : board_.moves_from(square(from))) stops.push_back(stop(move.to));
  return stops;
}

std::string BoardModel::why_no_step(Stop from, Stop to) const {
  return knight::why_not_a_move(board_, square(from), square(to), labels_);
}

std::string BoardModel::starts_at(const std::string& name) const {
  return board_.piece == knight::Piece{knight::kKnight} ? tr("The knight starts at {here}", name)
                                                        : tr("The piece starts at {here}", name);
}

std::string BoardModel::summary() const {
  constexpr Phrase kSurfaces[] = {
      Phrase("The {size} board has {squares}."), Phrase("The {size} cylinder has {squares}."),
      Phrase("The {size} torus has {squares}."), Phrase("The {size} Möbius strip has {squares}."),
      Phrase("The {size} Klein bottle has {squares}.")};
  std::string squares = trn("{n} square", "{n} squares", size());
  if (size() <= kMostSquaresAsGraph) {
    squares = trn("{squares}, joined by {n} move", "{squares}, joined by {n} moves", graph_->edge_count(), squares);
  }
  return kSurfaces[static_cast<int>(board_.surface)].text(knight::size_text(board_), squares);
}

std::string BoardModel::quoted_count(const Ask& ask) const {
  const auto published = knight::published_count(puzzle(ask));
  if (!published) return {};
  return tr("Too many to count here. The published count is {number}, quoted from {source}.",
            grouped(std::string_view(published->digits)), published->source);
}

bool BoardModel::get_graph(Outbox& outbox) {
  if (graph_ || !fits_graph()) return graph_.has_value();
  if (!errand_.posted()) errand_ = outbox.post<knight::MakeGraph>(board_, tr("Making the graph…"));
  if (errand_.pending()) return false;
  // Nothing can go on without it, so if the solver has failed it is made here after all.
  auto made = std::exchange(errand_, {}).reply();
  graph_ = made ? std::move(*made) : *knight::graph_of(board_);
  return true;
}

std::optional<Outcome> BoardModel::decide(const Ask& ask) const {
  knight::Solution solution = knight::settle(puzzle(ask));
  if (solution.verdict == Verdict::Found) {
    return Outcome{Verdict::Found, std::make_shared<ConstructedRoute>(std::move(solution.tour), board_.width),
                   knight::kConstructionVersion};
  }
  if (solution.verdict == Verdict::Unknown && fits_graph()) return std::nullopt;
  if (solution.proof.text.empty()) return Outcome{.text = knight::graph_of(board_).error().message};
  const knight::Proof& proof = solution.proof;
  return Outcome{.verdict = solution.verdict,
                 .text = proof.text,
                 .obstacle = {proof.kind,
                              [this, proof](Stop stop) { return proof.group(board_, square(stop)); },
                              [this, proof](Stop stop) { return proof.marked(board_, square(stop)); },
                              {},
                              proof.group(board_, {}) >= 0}};
}

std::optional<Verdict> BoardModel::can_start(Stop stop, bool closed) const {
  if (!board_.plain()) return std::nullopt;
  return knight::can_start(board_, square(stop), closed) ? Verdict::Found : Verdict::Impossible;
}

}  // namespace tt::figure
