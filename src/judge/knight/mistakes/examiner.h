#pragma once

#include "judge/knight/mistakes/replay.h"
#include "judge/program/answers.h"
#include "judge/program/checkers.h"

namespace tt::knight::mistakes {

class BoardExaminer final : public trace::Examiner {
 public:
  /// The question must be good.
  BoardExaminer(const trace::Evidence& evidence, const trace::Brief& brief, Options question,
                const trace::CheckText<TourCheck>& check_text, const trace::CountTours& count_tours);

  trace::Examined check(const std::string& text) override;
  trace::Examined check_at_own_size(const std::string& text, trace::CallId call) override;
  trace::Examined check_state(bool at_own_size) override;
  trace::Examined check_count(std::span<const std::int64_t> numbers) override;

  bool size_is_open() const { return size_is_open_; }
  /// The board that the program searches: that of its grid, or else the one that was asked for.
  const Board& own_board() const { return own_board_; }
  /// That is known, and is not just the default.
  bool knows_own_board() const { return knows_own_board_; }

  trace::Checks<TourCheck> checks;

 private:
  /// The question on the program's own board.
  Options own_question() const;
  trace::Examined add(Reading<TourCheck> check);
  /// Also with the rows counted from the bottom, or taken for columns.
  Reading<TourCheck> check_any_way_up(const Options& question, const std::string& text) const;
  /// The program's own record of its path, on its own board.
  const std::optional<Replay>& own_path();
  std::optional<Square> own_start();

  const trace::Evidence& evidence_;
  Options question_;
  const trace::CheckText<TourCheck>& check_text_;
  const trace::CountTours& count_tours_;
  Board asked_;
  bool size_is_open_;
  Board own_board_;
  bool knows_own_board_;
  bool has_replayed_ = false;
  std::optional<Replay> own_path_;
  std::optional<Mark> first_mark_;
};

}  // namespace tt::knight::mistakes
