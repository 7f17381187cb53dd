#include "figure/code/program.h"

namespace tt::figure {
namespace {

using Kind = trace::Fault::Kind;

}  // namespace

Result<std::optional<ProgramRun>> ProgramRun::load(Recipe& recipe) {
  const std::string& example = recipe.options.get<ProgramText>().example;
  const auto name = [&] { return example.empty() ? std::string(recipe.puzzle.schema.name()) : example; };
  TT_TRY(auto fetched, recipe.ask<FetchExample>(Phrase("Loading…"), name));
  if (!fetched) return std::nullopt;
  ProgramRun program;
  program.example_ = std::move(*fetched);
  return program;
}

bool ProgramRun::may_run(const Recipe& recipe) {
  // Only our own examples may run unasked.
  const bool is_ours = !recipe.options.get<ProgramText>().code.given();
  return recipe.may_run || (is_ours && recipe.options.get<Playback>().autoplay);
}

Settings ProgramRun::request(const Recipe& recipe) const {
  ProgramText program = recipe.options.get<ProgramText>();
  program.language = program.in_javascript() ? trace::Language::JavaScript : trace::Language::Python;
  program.code = std::string(text(recipe.options));
  return schema::Change{recipe.puzzle.schema.encode(options_of(program))}.applied_to(recipe.question());
}

void ProgramRun::take_run(trace::CallTrace record, trace::Fault fault, Texts things) {
  fault_ = std::move(fault);
  calls_.emplace(std::move(record), fault_.call, std::move(things));
}

std::string_view ProgramRun::text(const Options& options) const {
  const ProgramText& program = options.get<ProgramText>();
  if (program.code.given()) return program.code.view();
  return program.in_javascript() ? example_.javascript : example_.python;
}

CodeView ProgramRun::code(const Mode& mode, const Count& step) const {
  return {.lines = listing(mode, step),
          .output = calls_ ? calls_->record().output_at(calls_->index_of(step)) : "",
          .why_no_calls = tr("Press Run to see the calls.")};
}

std::vector<CodeLine> ProgramRun::listing(const Mode& mode, const Count& step) const {
  std::vector<CodeLine> lines;
  for (const std::string_view line : split(text(mode.options()), '\n')) lines.push_back({line});
  if (!calls_ || text(mode.options()) != ran_) return lines;
  const auto mark = [&](int line, CodeLine::Mark kind) {
    if (line > 0 && line <= std::ssize(lines)) lines[line - 1].mark = kind;
  };
  const auto stack = calls_->record().stack_at(calls_->index_of(step));
  if (stack.size() > 1) mark(stack[stack.size() - 2].line, CodeLine::Mark::Waiting);
  mark(stack.back().line, CodeLine::Mark::Running);
  if (fault_ && step >= fault_.step && mode.tells(step)) mark(fault_.line, CodeLine::Mark::Fault);
  return lines;
}

std::string ProgramRun::narration(int step, const std::string& move) const {
  const trace::CallTrace& record = calls_->record();
  const trace::Step& now = record.steps[step];
  const std::string line = cat(static_cast<int>(now.line));
  const trace::ValueId result = record.calls[now.call].result;
  if (!move.empty()) return now.line > 0 ? tr("Line {line}: {what}", line, move) : move;
  switch (now.event) {
    case trace::Event::Start: return tr("The program is about to begin.");
    case trace::Event::Line: return tr("Line {line} runs.", line);
    case trace::Event::Call: return tr("A new call: {call}.", record.call_text(now.call));
    case trace::Event::Yield: return tr("{call} yields a value.", record.call_text(now.call));
    case trace::Event::Return:
      return result == trace::kNoValue
                 ? tr("{call} ends.", record.call_text(now.call))
                 : tr("{call} returns {value}.", record.call_text(now.call), record.values[result]);
    case trace::Event::End: break;
  }
  return trn("The run is over, after {n} call.", "The run is over, after {n} calls.", record.calls_made);
}

Words ProgramRun::words(const Mode& mode, const Count& step, const Report& report, const std::string& move,
                        std::string task) const {
  if (!calls_) return {.narration = {std::move(task)}};
  Words words{.narration = {narration(calls_->index_of(step), move)}, .aside = calls_->record().unrecorded};
  if (text(mode.options()) != ran_) words.aside = tr("The program has changed since this run.");
  if (!mode.tells(step)) return words;
  words.doubts = report.notes.doubts;
  words.headline = {report.summary, fault_                                     ? Tone::Bad
                                    : report.outcome == Report::Outcome::Right ? Tone::Good
                                                                               : Tone::Plain};
  if (fault_.kind == Kind::Syntax) words.headline.text = tr("The program could not be read.");
  if (fault_.kind == Kind::Error) words.headline.text = tr("The program stopped with an error.");
  if (fault_.kind == Kind::Endless) words.headline.text = tr("The program did not finish.");
  if (fault_.kind == Kind::NoOutput) words.headline.text = tr("The program gave no answer.");
  if (fault_ && step == fault_.step) words.narration = {fault_.text};
  if (fault_ && fault_.line > 0) words.headline.text += cat(' ', tr("See line {line}.", cat(fault_.line)));
  return words;
}

void ProgramRun::add_controls(const Mode& mode, bool at_fault, Controls& controls) const {
  Commands& commands = controls.commands;
  const ProgramText& program = mode.options().get<ProgramText>();
  const bool running = mode.outbox().running() != nullptr;
  if (controls.button("run", running ? tr("Stop") : tr("Run"), {.primary = true})) {
    commands = {running ? Order::Cancel : Order::Run};
  }
  const bool javascript = program.in_javascript();
  const ControlStyle editor{.caption = javascript ? "javascript" : "python"};
  if (!mode.look().readonly && controls.at(Place::Pane).add(Widget::Editor, "editor", tr("Your program"), editor)) {
    // With no `code` at all, the example would come back.
    const std::string code = controls.value.empty() ? "\n" : with_plain_line_ends(controls.value);
    commands = {TypeIn{mode.kind().schema.change_of<&ProgramText::code>(code)}};
  }
  controls.at(Place::Actions);
  if (mode.look().chrome() == Chrome::None) return;
  if (fault_ && !at_fault && controls.button("fault", tr("Go to the mistake"))) commands = {Seek{fault_.step}};
  if (mode.look().chrome() != Chrome::Full && program.code.given()) return;
  if (controls.button("language", javascript ? tr("Switch to Python") : tr("Switch to JavaScript"))) {
    commands = {mode.set(&ProgramText::language, javascript ? trace::Language::Python : trace::Language::JavaScript)};
  }
  if (program.code.given() && controls.button("starter", tr("Show the starter"))) {
    commands = {mode.set(&ProgramText::code, {})};
  }
}

}  // namespace tt::figure
