#pragma once

#include "judge/hanoi/mistakes/stacks.h"
#include "judge/program/answers.h"
#include "judge/program/checkers.h"
#include "puzzles/hanoi/interface/check.h"

namespace tt::hanoi::mistakes {

class TowerExaminer final : public trace::Examiner {
 public:
  /// The question must be good.
  TowerExaminer(const trace::Evidence& evidence, Options question, const trace::CheckText<Check>& check_text);

  trace::Examined check(const std::string& text) override;
  trace::Examined check_at_own_size(const std::string& text, trace::CallId call) override;
  trace::Examined check_state(bool at_own_size) override;
  trace::Examined check_count(std::span<const std::int64_t> numbers) override;
  trace::Examined check_no_steps() override;
  std::string without_pictures(const std::string& text) const override;

  const Puzzle& asked() const { return asked_; }
  bool size_is_open() const { return size_is_open_; }
  const Stacks& stacks() const { return stacks_; }
  /// Takes the program to have set out to move so many discs, where the question leaves that open.
  void assume_discs(int discs);
  /// The sizes that a call may be meant to solve.
  std::vector<int> sizes_given_to(trace::CallId call) const;

  trace::Checks<Check> checks;

 private:
  trace::Examined check_with(std::optional<int> discs, const std::string& text);
  /// The stacks' moves, where `pegs` has a peg for each list.
  std::string state_text(std::span<const Peg> pegs) const;

  const trace::Evidence& evidence_;
  Options question_;
  const trace::CheckText<Check>& check_text_;
  Puzzle asked_;
  bool size_is_open_;
  std::optional<int> assumed_discs_;
  Stacks stacks_;
};

}  // namespace tt::hanoi::mistakes
