#include "figure/check/check.h"
#include "figure/check/paste.h"
#include "figure/knight/board_model.h"
#include "figure/tour/tour_mode.h"
#include "hamilton/check.h"
#include "puzzles/knight/rules/check.h"

namespace tt::figure {
namespace {

/// A paste, in stops.
struct Replay {
  Review review;
  /// The walk that stands at the end, and every step if the text was the log of a search.
  Stops stops;
  WalkLog log;
  Stop wrong = kNoStop;
  bool closed = false;
  int first_number = 1;
};

class TourCheck final : public TourMode {
 public:
  TourCheck(const Recipe& recipe, Ask ask, Replay replay)
      : TourMode(recipe, std::move(ask)), replay_(std::move(replay)) {
    set_prefix(std::move(replay_.stops));
  }

  Count length() const override {
    return std::max<std::int64_t>(searches() ? replay_.log.steps() : given()->length(), 1) - 1;
  }
  bool searches() const override { return replay_.log.steps() > 0; }
  int first_number() const override { return replay_.first_number; }
  bool solved(const Count& step) const override { return replay_.review.right() && step == length(); }
  void add_controls(const Moment& /*moment*/, Controls& controls) override {
    replay_.review.add_controls(*this, controls);
  }

  Texts remarks() const override {
    Texts all = replay_.review.remarks();
    for (const std::string& remark : TourMode::remarks()) all.push_back(remark);
    return all;
  }

  Trail trail(const Moment& moment) const override {
    const std::int64_t step = std::min(moment.step, length()).at_most();
    Trail now = searches() ? replay_.log.at(step) : Trail::along(given(), step);
    if (Count(step) < length() || now.shown == 0) return now;
    now.closes = replay_.closed;
    now.wrong = replay_.wrong;
    now.shows_missed = replay_.review.report.outcome == Report::Outcome::Unfinished;
    return now;
  }

  Words words(const Moment& moment) const override {
    Trail now = trail(moment);
    now.closes = false;
    return with_reading(replay_.review.words(
        *this, moment.step, narrate_route(now),
        model().is_board() ? tr("Paste what your program printed, and it is replayed on the board.")
                           : tr("Paste the vertices that your program printed, and they are replayed.")));
  }

 private:
  Replay replay_;
};

/// The board may be one that the text implies, and takes the program's own labels unless some were asked for.
Result<std::optional<Replay>> replay_on_board(Recipe& recipe) {
  TT_TRY(const auto reply, check_paste<knight::TourCheck>(recipe, Request::CheckPastedBoard,
                                                          [](const Recipe& given) { return pack(given.question()); }));
  if (!reply) return std::nullopt;
  Replay replay{review_of(*reply)};
  if (!*reply) return replay;
  const knight::TourCheck& check = **reply;
  const auto board = std::make_shared<BoardModel>(check.board, recipe.options.text("labels").empty()
                                                                   ? check.labels
                                                                   : recipe.options.choice<knight::Labels>("labels"));
  recipe.model = board;
  for (const auto& [name, value] : check.assumed.entries()) recipe.plain.set(name, value);
  for (const knight::Square square : check.squares) replay.stops.push_back(board->stop(square));
  for (const auto& [square, back] : check.log) back ? replay.log.back_up() : replay.log.visit(board->stop(square));
  if (check.wrong_square) replay.wrong = board->stop(*check.wrong_square);
  replay.closed = check.closed;
  replay.first_number = check.first_number;
  return replay;
}

Result<std::optional<Replay>> replay_on_graph(Recipe& recipe) {
  TT_TRY(const auto reply, check_paste<hamilton::WalkCheck>(recipe, Request::CheckPastedWalk, [](const Recipe& given) {
           return pack(given.question(), static_cast<const TourModel&>(*given.model).document());
         }));
  if (!reply) return std::nullopt;
  Replay replay{review_of(*reply)};
  if (!*reply) return replay;
  const hamilton::WalkCheck& check = **reply;
  replay.stops.assign(check.path.begin(), check.path.end());
  for (const auto& [vertex, back] : check.log) back ? replay.log.back_up() : replay.log.visit(vertex);
  replay.wrong = check.wrong_vertex;
  replay.closed = check.closed;
  return replay;
}

}  // namespace

Made check_tour(Recipe& recipe) {
  const bool on_board = static_cast<const TourModel&>(*recipe.model).is_board();
  TT_TRY(auto replay, on_board ? replay_on_board(recipe) : replay_on_graph(recipe));
  if (!replay) return nullptr;
  TT_TRY(Ask ask, read_ask(recipe));
  return std::make_unique<TourCheck>(recipe, std::move(ask), std::move(*replay));
}

}  // namespace tt::figure
