// Where a program's answer is: in what it prints, in what one of its calls returns, or in its own lists and grids.
#pragma once

#include "base/reading.h"
#include "judge/program/brief.h"
#include "judge/program/evidence.h"

namespace tt::trace {

/// What a puzzle's checker makes of one text.
struct Examined {
  /// Among the checks that the examiner keeps, or -1.
  int index = -1;
  Report::Outcome outcome = Report::Outcome::Unfinished;
  /// The moves, squares or vertices that were read, with a faulty one.
  int steps = 0;
  bool legal = true;
  bool claims_none = false;
  bool is_shortest = false;
  /// Some of the text was not read as steps.
  bool has_other_lines = false;
  /// The verdict, or else why there is none.
  std::string summary;

  bool right() const { return outcome == Report::Outcome::Right; }
  /// A lone step may be a remark that was taken for one.
  bool convincing() const { return right() || claims_none || steps > 1; }
};

/// A puzzle's side of the search for an answer.
class Examiner {
 public:
  virtual Examined check(const std::string& text) = 0;
  /// For the size that the program set out to solve in this call, which may be none.
  virtual Examined check_at_own_size(const std::string& text, CallId call) = 0;
  /// What the program's own lists or grid come to.
  virtual Examined check_state(bool at_own_size) = 0;
  /// Right if one of these numbers is the count of moves or of tours. The summary is empty if that is not known.
  virtual Examined check_count(std::span<const std::int64_t> numbers) = 0;
  /// Right if the puzzle needs no step at all.
  virtual Examined check_no_steps() { return {}; }
  /// The text, without what only pictures the program's state.
  virtual std::string without_pictures(const std::string& text) const { return text; }

 protected:
  ~Examiner() = default;
};

/// `Claim` is a count or a yes.
enum class Source { None, Printed, Returned, State, Claim };
inline constexpr std::string_view kSourceKeywords = "none printed returned state claim";

struct Finding {
  Source source = Source::None;
  Examined answer;
  /// The root whose answer it is, if the program gives several.
  CallId call = kNoCall;
  /// It is right, but for another size than was asked.
  bool other_size = false;
  /// It may have been misread: it is a lone step or number, or the program also gives an answer that disagrees.
  bool doubtful = false;

  bool right() const { return answer.right() && !other_size; }
};

Finding find_answer(const Evidence& evidence, const Brief& brief, Examiner& examiner);

/// Keeps an examiner's checks.
template <class Check>
class Checks {
 public:
  Examined add(Reading<Check> check, int (*count_steps)(const Check&)) {
    if (!check) return {.summary = std::move(check.error().message)};
    Examined examined{.index = static_cast<int>(checks_.size()),
                      .outcome = check->outcome,
                      .steps = count_steps(*check) + (check->fault ? 1 : 0),
                      .legal = check->legal(),
                      .has_other_lines = !check->ignored.empty(),
                      .summary = check->summary};
    if constexpr (requires { check->claims_none; }) examined.claims_none = check->claims_none;
    if constexpr (requires { check->optimal; }) examined.is_shortest = check->optimal;
    checks_.push_back(std::move(*check));
    return examined;
  }

  /// Nothing if the finding is no walk or list of moves.
  std::optional<Check> take(const Finding& finding) {
    if (finding.source == Source::None || finding.answer.index < 0) return std::nullopt;
    return std::move(checks_[finding.answer.index]);
  }

 private:
  std::vector<Check> checks_;
};

}  // namespace tt::trace
