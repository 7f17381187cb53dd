// The one arbiter of pasted text. It never prefers a reading for the verdict that it gives.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "base/reading.h"

namespace tt::paste {

/// The refusal that asks the reader to pick. `doubt` is a sentence that says what is unclear.
Refusal question(const std::string& doubt, std::vector<Choice> choices);
/// The doubt about a line that has the form of a step, but another wording.
std::string doubt_about_line(int line, std::string_view text);
/// What two reports must share to be one verdict.
std::string verdict_of(const Report& report);

/// One reading wins, and several that agree are one. Several that disagree are a question. With none, the text is
/// refused where the notation that understood most of it stopped.
template <class T>
class Arbiter {
 public:
  /// `picked` is the answer to an earlier question, if there is one.
  explicit Arbiter(Settings picked = {}) : picked_(std::move(picked)) {}

  void accept(Choice choice, std::string verdict, T value) {
    readings_.push_back({std::move(choice), std::move(verdict), std::move(value)});
  }
  void accept(Choice choice, T report) {
    std::string verdict = verdict_of(report);
    accept(std::move(choice), std::move(verdict), std::move(report));
  }
  /// `place` is how far the notation got. Of two that got as far, the first is heard.
  void reject(std::ptrdiff_t place, Refusal why) {
    if (place <= furthest_) return;
    furthest_ = place;
    refusal_ = std::move(why);
  }
  bool has_reading() const { return !readings_.empty(); }

  Reading<T> decide(const std::string& doubt) {
    if (readings_.empty()) return std::unexpected(std::move(refusal_));
    std::vector<Choice> choices;
    bool agree = true;
    for (Accepted& reading : readings_) {
      if (!picked_.entries().empty() && reading.choice.settings == picked_) return std::move(reading.value);
      agree = agree && reading.verdict == readings_[0].verdict;
      choices.push_back(reading.choice);
    }
    if (agree) return std::move(readings_[0].value);
    return std::unexpected(question(doubt, std::move(choices)));
  }

 private:
  struct Accepted {
    Choice choice;
    std::string verdict;
    T value;
  };

  Settings picked_;
  std::vector<Accepted> readings_;
  std::ptrdiff_t furthest_ = -1;
  Refusal refusal_;
};

/// Says in the summary that the report is of the answer at `index`, and that it is not right or else that all are.
void note_answers(std::size_t index, std::size_t count, Report& report);

/// A text is right only if each of its answers is. This gives the check of the first that is not, or else of `shown`.
template <class Judge>
auto judge_each(std::size_t count, std::size_t shown, Judge judge) {
  for (std::size_t index = 0; index < count && count > 1; ++index) {
    auto check = judge(index);
    if (check && check->outcome == Report::Outcome::Right) continue;
    if (check) note_answers(index, count, *check);
    return check;
  }
  auto check = judge(shown);
  if (check && count > 1) note_answers(shown, count, *check);
  return check;
}

}  // namespace tt::paste
