#include "puzzles/calls/figure/run.h"

namespace tt::figure {

CallsRun::CallsRun(const Recipe& recipe, ProgramRun program, std::vector<calls::Growth> growth, int depth)
    : ProgramMode(std::move(program), recipe), growth_(std::move(growth)) {
  if (recorded() == nullptr) return;
  const std::int64_t made = recorded()->record().calls_made;
  const std::int64_t repeats = recorded()->repeat_count();
  report_.summary = trn("{n} call, {depth} deep.", "{n} calls, {depth} deep.", made, depth);
  if (repeats == 0) return;
  report_.summary = trc(
      "sentences", "{first} {second}", report_.summary,
      trn("{n} repeats an earlier one, and is marked “=”.", "{n} repeat an earlier one, and are marked “=”.", repeats));
}

Words CallsRun::words(const Moment& moment) const {
  Words words =
      program().words(*this, moment.step, report_, "", tr("Write any program with a function in it, and press Run."));
  if (recorded() == nullptr) return words;
  const trace::Step& now = recorded()->record().steps[recorded()->index_of(moment.step)];
  if (now.event == trace::Event::Call && recorded()->is_repeat(now.call)) {
    words.narration = {tr("{call} again: its answer was worked out before.", recorded()->record().call_text(now.call))};
  }
  return words;
}

}  // namespace tt::figure
