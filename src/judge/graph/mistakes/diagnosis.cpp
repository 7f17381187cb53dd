#include "judge/graph/mistakes/diagnosis.h"

#include "judge/program/counts.h"

namespace tt::hamilton {
namespace {

using namespace trace;

class WalkExaminer final : public Examiner {
 public:
  WalkExaminer(const graph::Document& document, const Options& question, const CheckText<WalkCheck>& check_text,
               const CountTours& count_tours)
      : document_(document), question_(question), check_text_(check_text), count_tours_(count_tours) {}

  Examined check(const std::string& text) override {
    return checks.add(check_text_(question_, text),
                      [](const WalkCheck& one) { return static_cast<int>(one.path.size()); });
  }
  Examined check_at_own_size(const std::string& /*text*/, CallId /*call*/) override { return {}; }
  Examined check_state(bool /*at_own_size*/) override { return {}; }
  Examined check_count(std::span<const std::int64_t> numbers) override {
    if (document_.names.empty()) return {};
    return check_tour_count(numbers, question_, document_.names[0], count_tours_);
  }

  Checks<WalkCheck> checks;

 private:
  const graph::Document& document_;
  const Options& question_;
  const CheckText<WalkCheck>& check_text_;
  const CountTours& count_tours_;
};

}  // namespace

Diagnosis diagnose(const Evidence& evidence, const Brief& brief, const graph::Document& document,
                   const Options& question, const CheckText<WalkCheck>& check_text, const CountTours& count_tours) {
  WalkExaminer examiner(document, question, check_text, count_tours);
  const Finding finding = find_answer(evidence, brief, examiner);
  WalkCheck check = examiner.checks.take(finding).value_or(WalkCheck());
  Sighting sighting;
  if (finding.source != Source::None && !finding.answer.right() && evidence.recording.ending == Ending::Finished) {
    const int line = check.fault && finding.source == Source::Printed ? check.fault->line : 0;
    const std::string detail = check.fault ? without_output_line(check.fault->text, check.fault->line) : "";
    sighting.fault = {.line = std::max(1, evidence.line_at(evidence.step_of_output_line(line))),
                      .step = evidence.trace.last_step(),
                      .text = then(finding.answer.summary, detail)};
  }
  const trace::Verdict verdict = weigh(evidence, brief, finding, sighting);
  adopt(verdict, brief, finding, check);
  if (verdict.fault) check.complete = check.closed = false;
  return {std::move(check), verdict};
}

}  // namespace tt::hamilton
