#include "figure/review.h"
#include "puzzles/hanoi/figure/modes.h"

namespace tt::figure {
namespace {

class TowerCheck final : public TowerMode {
 public:
  TowerCheck(const Recipe& recipe, hanoi::Check check, Review review)
      : TowerMode(recipe, RouteFinder(hanoi::Solution(check.puzzle), nullptr), std::move(check.moves)),
        review_(std::move(review)),
        refused_(check.refused),
        disc_numbers_(std::move(check.disc_numbers)) {
    review_.departure = std::move(check.departure);
  }

  Findings findings() const override { return {.solved = review_.right()}; }
  Texts remarks() const override { return review_.remarks(); }
  void add_controls(const Moment& /*moment*/, Controls& controls) override { review_.add_controls(*this, controls); }
  int disc_number(int disc) const override {
    return disc <= std::ssize(disc_numbers_) ? disc_numbers_[disc - 1] : disc;
  }

  std::optional<hanoi::Move> refused_move(const Count& step) const override {
    return step == length() ? refused_ : std::nullopt;
  }

  Words words(const Moment& moment) const override {
    return review_.words(*this, moment.step, narrate_move(moment.step),
                         tr("Paste the moves, in whatever form your program prints them."));
  }

 private:
  Review review_;
  std::optional<hanoi::Move> refused_;
  std::vector<int> disc_numbers_;
};

}  // namespace

Made<TowerMode> check_tower(Recipe& recipe) {
  TT_TRY(auto reply, check_paste<hanoi::CheckPaste>(recipe, [&] { return recipe.question(); }));
  if (!reply) return nullptr;
  Review review = review_of(*reply);
  if (*reply) return std::make_unique<TowerCheck>(recipe, std::move(**reply), std::move(review));
  hanoi::Check unread;
  TT_TRY(unread.puzzle, hanoi::puzzle_of(recipe.options.get<hanoi::Question>()));
  unread.moves = hanoi::MoveList(unread.puzzle.start);
  return std::make_unique<TowerCheck>(recipe, std::move(unread), std::move(review));
}

}  // namespace tt::figure
