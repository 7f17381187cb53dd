#include "figure/review.h"

#include "figure/buttons.h"
#include "figure/fixed.h"

namespace tt::figure {

Words Review::words(const Mode& mode, const Count& step, std::string narration, const std::string& invitation) const {
  if (refusal && refusal->message.empty()) return {.narration = {invitation}, .aside = what_is_fixed(mode)};
  if (refusal && refusal->is_question) return {{tr("How should this be read?")}, {refusal->message}};
  if (refusal) return {{tr("That could not be checked."), Tone::Bad}, {refusal->message}};
  const bool at_end = step == mode.length();
  if (departure && step == departure->step) narration = departure->text;
  if (report.fault && at_end) narration = report.fault->text;
  constexpr Tone kTones[] = {Tone::Plain, Tone::Good, Tone::Bad};
  if (!mode.tells(step)) return {.narration = {std::move(narration)}};
  return {{report.summary, kTones[static_cast<int>(report.outcome)]},
          {std::move(narration)},
          report.notes.doubts,
          what_is_fixed(mode)};
}

Texts Review::remarks() const {
  constexpr std::size_t kMostLinesShown = 20;
  Texts all = report.notes.remarks;
  for (const std::string& line : std::span(report.ignored).first(std::min(report.ignored.size(), kMostLinesShown))) {
    all.push_back(tr("Ignored {line}.", in_quotes(line)));
  }
  return all;
}

void Review::add_controls(const Mode& mode, Controls& controls) const {
  if (mode.look().readonly) return;
  add_choices(refusal ? refusal->choices : report.notes.choices, controls);
  const SourceCode code = refusal ? refusal->code : SourceCode::None;
  const SharedText& pasted = mode.options().get<Activity>().moves;
  // Java stands for any language that cannot run here.
  constexpr trace::Language kLikeliest[] = {trace::Language::Java, trace::Language::Python, trace::Language::JavaScript,
                                            trace::Language::Java};
  const trace::Language language = trace::language_of(pasted.view(), kLikeliest[static_cast<int>(code)]);
  const bool runs = code != SourceCode::None && trace::can_run(language) && mode.look().chrome() == Chrome::Full;
  if (runs && controls.button("run", tr("Run this program"), {.primary = true})) {
    const ProgramText program{.language = language, .code = pasted};
    controls.commands = {EnterMode{ModeName::Code}, Set{options_of(program)}, Order::Run};
  }
  if (departure && mode.look().chrome() != Chrome::None && controls.button("departure", tr("First wrong turn"))) {
    controls.commands = {Seek{departure->step}};
  }
  controls.at(Place::Pane).field(mode.kind().schema.row<&Activity::moves>(), {}, Widget::Area);
  controls.list.back().label = tr("Paste what your program printed");
  controls.list.back().caption = mode.kind().paste_example;
}

}  // namespace tt::figure
