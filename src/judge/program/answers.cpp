#include "judge/program/answers.h"

#include <algorithm>

#include "base/sentence.h"

namespace tt::trace {
namespace {

constexpr std::size_t kMostParts = 40;
constexpr int kFewestLinesInPicture = 3;
/// A remark with a count in it is short.
constexpr std::size_t kLongestClaim = 300;
/// What every checker reads as the claim that there is no solution.
constexpr const char* kDenial = "No solution";

/// One of several answers.
struct Part {
  std::string text;
  CallId call = kNoCall;
  /// It is meant as an answer, so it counts against the program if it is wrong.
  bool meant = true;
};

std::vector<std::int64_t> whole_numbers_in(std::string_view text) {
  std::string digits;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool parts_thousands = text[at] == ',' && at + 3 < text.size() && is_digit(text[at + 1]) &&
                                 is_digit(text[at + 2]) && is_digit(text[at + 3]);
    if (!parts_thousands) digits += is_digit(text[at]) ? text[at] : ' ';
  }
  std::vector<std::int64_t> numbers;
  for (const std::string_view word : words(digits)) numbers.push_back(parse_integer(word).value_or(-1));
  return numbers;
}

class AnswerFinder {
 public:
  AnswerFinder(const Evidence& evidence, const Brief& brief, Examiner& examiner)
      : evidence_(evidence),
        brief_(brief),
        examiner_(examiner),
        printed_(brief.accepts_printed ? evidence.recording.printed : nothing_),
        only_root_(evidence.roots().size() == 1 ? evidence.roots()[0] : kNoCall) {}

  Finding find() {
    Finding printed = in_output();
    Finding state = in_state();
    // Pictures of the state are easily misread, and the state itself is not.
    const bool lost_track = printed.answer.right() && state.answer.legal;
    if (state.source != Source::None && !lost_track && printed.answer.steps > 0 && only_pictures(state.answer.steps))
      printed = {};
    if (printed.answer.right()) return printed;

    Finding returned = in_results();
    if (state.source != Source::None && !state.answer.right() && !returned.answer.right()) return state;
    const Finding& other = returned.answer.right() ? returned : state;
    if (printed.answer.convincing()) {
      printed.doubtful = other.right() && !printed.answer.claims_none;
      return printed;
    }
    if (other.answer.right()) return unless_contested(other, printed);
    if (returned.answer.convincing()) return returned;
    if (const Finding claim = in_claim(); claim.source != Source::None) return unless_contested(claim, printed);
    const bool gives_nothing = printed.answer.steps == 0 && returned.answer.steps == 0;
    if (const Examined none = gives_nothing ? examiner_.check_no_steps() : Examined(); none.right())
      return {Source::Claim, none};
    Finding lone = printed.answer.steps > 0 ? printed : returned;
    lone.doubtful = lone.answer.has_other_lines;
    return lone.answer.steps > 0 ? lone : Finding{.answer = {.summary = printed.answer.summary}};
  }

 private:
  /// A lone illegal step that is printed may be a remark. It stands against a right answer from elsewhere only once an
  /// edit has made the output right.
  Finding unless_contested(Finding other, const Finding& printed) const {
    const bool contested = other.right() && !printed.answer.legal;
    if (contested && !brief_.cause.empty()) return printed;
    other.doubtful |= contested;
    return other;
  }

  /// Lists are pictures, and so is whatever takes several lines for each move.
  bool only_pictures(int moves) {
    const std::string rest = examiner_.without_pictures(printed_);
    if (rest == printed_) return std::ranges::count(printed_, '\n') >= kFewestLinesInPicture * moves;
    return !examiner_.check(rest).convincing();
  }

  Finding in_part(const Part& part, Source source) {
    Finding finding{source, examiner_.check(part.text), part.call};
    if (finding.answer.right() || brief_.strict) return finding;
    const Examined own = examiner_.check_at_own_size(part.text, part.call == kNoCall ? only_root_ : part.call);
    finding.other_size = own.right();
    if (own.right() || own.convincing()) finding.answer = own;
    return finding;
  }

  /// A demonstration, a test and the real run are three answers. None may be illegal, and the last must be whole.
  Finding among(const std::vector<Part>& parts, Source source) {
    const auto merit = [](const Finding& one) { return std::tuple(one.right(), one.other_size, one.answer.steps); };
    Finding best;
    Finding last;
    for (const Part& part : parts) {
      const Finding finding = in_part(part, source);
      const Examined& answer = finding.answer;
      if (!part.meant && !(answer.right() && answer.steps > 2)) continue;
      const bool is_walk = answer.convincing() && !answer.claims_none;
      if (is_walk && !answer.legal) return finding;
      if (is_walk) last = finding;
      if (merit(finding) > merit(best)) best = finding;
    }
    return last.source != Source::None && !last.answer.right() ? last : best;
  }

  /// What each root prints, or else what is printed before the next. Every line keeps its number.
  std::vector<Part> printed_parts() {
    const CallTrace& trace = evidence_.trace;
    const std::vector<CallId>& roots = evidence_.roots();
    if (roots.size() < 2 || roots.size() > kMostParts) return {};
    const auto bytes_at = [&](int step) { return trace.output_at(step).size(); };
    std::vector<Part> parts;
    std::string between;
    std::size_t done = 0;
    for (std::size_t root = 0; root < roots.size(); ++root) {
      const Call& call = trace.calls[roots[root]];
      const bool is_last = root + 1 == roots.size();
      const std::size_t start = std::max(done, bytes_at(call.first_step));
      std::size_t end = bytes_at(call.last_step);
      if (end <= start || (is_last && !trace.unrecorded.empty()))
        end = std::max(start, is_last ? printed_.size() : bytes_at(trace.calls[roots[root + 1]].first_step));
      between += printed_.substr(done, start - done);
      const auto lines_before = std::ranges::count(std::string_view(printed_).substr(0, start), '\n');
      parts.push_back({std::string(lines_before, '\n') + printed_.substr(start, end - start), roots[root]});
      done = end;
    }
    // With a move between them, the calls are parts of one answer.
    return examiner_.check(between + printed_.substr(done)).steps == 0 ? parts : std::vector<Part>();
  }

  Finding in_output() {
    if (!brief_.accepts_printed) return {};
    Finding whole = in_part({printed_}, Source::Printed);
    if (whole.answer.right() || brief_.strict) return whole;
    const Finding part = among(printed_parts(), Source::Printed);
    return part.answer.convincing() ? part : whole;
  }

  Finding in_results() {
    std::vector<Part> parts;
    for (const Returned& result : evidence_.recording.results) {
      const bool is_root = holds(evidence_.roots(), result.call);
      if (!brief_.accepts_returned || is_bare_claim(result.text)) continue;
      parts.push_back({result.text, is_root ? result.call : kNoCall, is_root || result.call == kMain});
    }
    std::ranges::reverse(parts);
    return among(parts, Source::Returned);
  }

  Finding in_state() {
    if (!brief_.accepts_printed || !brief_.accepts_returned) return {};
    Finding finding{Source::State, examiner_.check_state(false)};
    if (const Examined own = finding.right() || brief_.strict ? Examined() : examiner_.check_state(true); own.steps > 0)
      finding = {.source = Source::State, .answer = own, .other_size = own.right()};
    return finding.answer.steps > 0 ? finding : Finding();
  }

  static bool says_no(std::string_view text) { return keyword_index(lower(text), "false no none null [] () 0") >= 0; }
  static bool says_yes(std::string_view text) { return keyword_index(lower(text), "true yes") >= 0; }
  static bool is_bare_claim(std::string_view text) {
    return text.size() < kLongestClaim && (says_no(text) || says_yes(text) || parse_integer(text));
  }

  /// What it printed, or else the value of its last expression.
  std::string_view claim_text() const {
    if (!trim(printed_).empty() || !brief_.accepts_returned) return trim(printed_);
    const auto result = std::ranges::find(evidence_.recording.results, kMain, &Returned::call);
    return result == evidence_.recording.results.end() ? "" : trim(result->text);
  }

  Finding in_claim() {
    const std::string_view text = claim_text();
    if (text.empty() || text.size() > kLongestClaim) return {};
    const std::string_view last = trim(text.substr(text.find_last_of("\n:?") + 1));
    // “Seconds taken: 0” denies nothing.
    const bool denies = says_no(last) && (last != "0" || text == last);
    if (denies) {
      const Examined denial = examiner_.check(kDenial);
      return denial.claims_none ? Finding{Source::Returned, denial} : Finding();
    }
    if (brief_.strict) return {};
    const std::vector<std::int64_t> numbers = whole_numbers_in(text);
    const bool counts = !numbers.empty() && numbers.size() <= 6 && !says_yes(last);
    const Examined count = counts ? examiner_.check_count(numbers) : Examined();
    if (count.right()) return {Source::Claim, count};
    if (says_yes(last) || text == "1") return affirmation();
    if (count.summary.empty() || !parse_integer(last)) return {};
    return {.source = Source::Claim, .answer = count, .doubtful = true};
  }

  Finding affirmation() {
    using enum Report::Outcome;
    const Examined denial = examiner_.check(kDenial);
    if (!denial.claims_none || denial.outcome == Unfinished) return {};
    if (denial.right())
      return {Source::Claim, {.outcome = Wrong, .summary = tr("This says that there is a tour, but there is none.")}};
    return {Source::Claim, {.outcome = Right, .summary = tr("This says that there is a tour, and there is one.")}};
  }

  const Evidence& evidence_;
  const Brief& brief_;
  Examiner& examiner_;
  const std::string nothing_;
  const std::string& printed_;
  CallId only_root_;
};

}  // namespace

Finding find_answer(const Evidence& evidence, const Brief& brief, Examiner& examiner) {
  return AnswerFinder(evidence, brief, examiner).find();
}

}  // namespace tt::trace
