#include "judge/calls/expectation.h"

#include <cmath>

#include "base/sentence.h"
#include "judge/program/json_reading.h"

namespace tt::calls {
namespace {

/// 2 is 2.0, and fractions may differ in their last digits.
bool same_value(yyjson_val* one, yyjson_val* other) {
  if (yyjson_is_num(one) && yyjson_is_num(other) && (yyjson_is_real(one) || yyjson_is_real(other))) {
    const double wanted = yyjson_get_num(other);
    return std::abs(yyjson_get_num(one) - wanted) <= (yyjson_is_real(other) ? 1e-9 * std::abs(wanted) : 0);
  }
  if (!yyjson_is_arr(one) || !yyjson_is_arr(other)) return yyjson_equals(one, other);
  const auto items = [](yyjson_val* list) { return trace::list_of(list, [](yyjson_val* item) { return item; }); };
  return std::ranges::equal(items(one), items(other), same_value);
}

/// Text is compared word by word, so that spaces and line ends do not matter.
bool prints(std::string_view printed, const trace::JsonObject& expected) {
  if (!yyjson_is_str(expected.root())) return same_value(trace::JsonObject(lower(printed)).root(), expected.root());
  const auto words_in = [](std::string text) {
    std::ranges::replace_if(text, [](char letter) { return letter == '\n' || letter == '\r' || letter == '\t'; }, ' ');
    const auto all = words(text);
    return Texts(all.begin(), all.end());
  };
  return words_in(std::string(printed)) == words_in(trace::string_in(expected.root()));
}

}  // namespace

trace::Verdict weigh(const trace::Evidence& evidence, const trace::Brief& brief) {
  const trace::Recording& recording = evidence.recording;
  const bool finished = recording.ending == trace::Ending::Finished;
  trace::Finding finding{.answer = {.outcome = finished ? Report::Outcome::Right : Report::Outcome::Unfinished}};
  if (!finished || brief.expect.empty()) return trace::weigh(evidence, brief, finding, {});

  const trace::JsonObject expected(brief.expect);
  const bool by_return = brief.called && brief.accepts_returned;
  finding.source = trace::Source::Returned;
  if ((by_return && same_value(trace::JsonObject(recording.returned).root(), expected.root())) ||
      (brief.accepts_printed && prints(recording.printed, expected))) {
    return trace::weigh(evidence, brief, finding, {});
  }
  finding.answer.outcome = Report::Outcome::Wrong;
  const std::string_view printed = trim(recording.printed);
  const bool has_returned = by_return && (recording.returned != "null" || printed.empty() || !brief.accepts_printed);
  const int step = evidence.trace.last_step();
  const trace::Fault seen{.line = std::max(1, evidence.line_at(std::max(0, step - 1))),
                          .step = step,
                          .text = has_returned ? tr("It returns {given}, and should return {wanted}.",
                                                    in_quotes(recording.returned), in_quotes(brief.expect))
                                               : tr("It prints {given}, and should print {wanted}.", in_quotes(printed),
                                                    in_quotes(brief.expect))};
  return trace::weigh(evidence, brief, finding, {.fault = seen, .certain = true});
}

}  // namespace tt::calls
