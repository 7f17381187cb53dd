#include "paste/arbiter.h"

#include "paste/output.h"

namespace tt::paste {

Refusal question(const std::string& doubt, std::vector<Choice> choices) {
  Texts settings;
  for (const Choice& choice : choices) settings.push_back(choice.settings.query());
  Refusal refusal(Error{.message = followed_by(doubt, tr("Choose {settings}.", one_of(settings)))});
  refusal.choices = std::move(choices);
  refusal.is_question = true;
  return refusal;
}

std::string doubt_about_line(int line, std::string_view text) {
  return tr("Line {line}, {text}, may be a move or a remark, and the verdict depends on which.", cat(line),
            in_quotes(text));
}

std::string verdict_of(const Report& report) {
  return cat(static_cast<int>(report.outcome), ' ', report.fault ? report.fault->line : 0);
}

void note_answers(std::size_t index, std::size_t count, Report& report) {
  const std::string which =
      report.outcome == Report::Outcome::Right
          ? tr("Each of the text's answers is right. This is number {index} of {count}.", index + 1, count)
          : tr("That is answer {index} of {count} in the text.", index + 1, count);
  report.summary = followed_by(report.summary, which);
}

}  // namespace tt::paste
