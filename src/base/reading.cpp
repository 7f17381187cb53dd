#include "base/reading.h"

namespace tt {

Texts Notes::all() const {
  Texts sentences = doubts;
  for (const std::string& remark : remarks) sentences.push_back(remark);
  return sentences;
}

void transfer(Wire& wire, Choice& choice) { wire(choice.label, choice.settings); }
void transfer(Wire& wire, Notes& notes) { wire(notes.doubts, notes.remarks, notes.choices); }
void transfer(Wire& wire, Refusal& refusal) {
  wire(refusal.kind, refusal.message, refusal.choices, refusal.is_question, refusal.code);
}
void transfer(Wire& wire, Blame& blame) { wire(blame.step, blame.line, blame.text); }

void transfer_report(Wire& wire, Report& report) {
  wire(report.outcome, report.summary, report.fault, report.assumed, report.notes, report.ignored, report.lines);
}

}  // namespace tt
