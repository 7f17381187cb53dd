#include "figure/code/program.h"

#include "figure/fixed.h"

namespace tt::figure {
namespace {

using Kind = trace::Fault::Kind;

Message headline_of(const trace::Fault& fault, const Report& report) {
  if (!fault) return {report.summary, report.outcome == Report::Outcome::Right ? Tone::Good : Tone::Plain};
  if (fault.undecided) return {tr("It is not known yet whether the program is right.")};
  std::string text = report.summary;
  if (fault.kind == Kind::Syntax) text = tr("The program could not be read.");
  if (fault.kind == Kind::Error) text = tr("The program stopped with an error.");
  if (fault.kind == Kind::Endless) text = tr("The program did not finish.");
  if (fault.kind == Kind::NoOutput) text = tr("The program gave no answer.");
  // The narration has the fault's own text, and nothing is said twice.
  if (fault.kind == Kind::Wrong && fault.text.contains(text)) text = tr("The program is wrong.");
  if (fault.line > 0) text += cat(' ', tr("See line {line}.", cat(fault.line)));
  return {std::move(text), Tone::Bad};
}

}  // namespace

Result<std::optional<ProgramRun>> ProgramRun::load(Recipe& recipe) {
  const std::string& example = recipe.options.get<ProgramText>().example;
  const auto name = [&] { return example.empty() ? std::string(recipe.puzzle.schema.name()) : example; };
  TT_TRY(auto fetched, recipe.ask<trace::FetchExample>(Phrase("Loading…"), name));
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
  if (fault_.is_mistake() && step >= fault_.step && mode.tells(step)) mark(fault_.line, CodeLine::Mark::Fault);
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
  if (!calls_) return {.narration = {std::move(task)}, .aside = what_is_fixed(mode)};
  Words words{.narration = {narration(calls_->index_of(step), move)}, .aside = calls_->record().unrecorded};
  if (words.aside.empty()) words.aside = what_is_fixed(mode);
  if (text(mode.options()) != ran_) words.aside = tr("The program has changed since this run.");
  if (!mode.tells(step)) return words;
  words.doubts = report.notes.doubts;
  words.headline = headline_of(fault_, report);
  if (fault_ && step == fault_.step) words.narration = {fault_.text};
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
  if (fault_.is_mistake() && !at_fault && controls.button("fault", tr("Go to the mistake"))) {
    commands = {Seek{fault_.step}};
  }
  const bool offers_input = fault_.wants_input || program.input.given() || mode.look().chrome() == Chrome::Full;
  if (offers_input && !mode.look().readonly) {
    controls.at(Place::Input).field(mode.kind().schema.row<&ProgramText::input>(), mode.options());
    const ControlStyle style{.primary = fault_.wants_input};
    if (controls.at(Place::Actions).button("input", tr("Input…"), style)) commands = {Sheet::Input};
  }
  if (mode.look().chrome() != Chrome::Full && program.code.given()) return;
  if (controls.button("language", javascript ? tr("Switch to Python") : tr("Switch to JavaScript"))) {
    commands = {mode.set(&ProgramText::language, javascript ? trace::Language::Python : trace::Language::JavaScript)};
  }
  if (program.code.given() && controls.button("starter", tr("Show the starter"))) {
    commands = {mode.set(&ProgramText::code, {})};
  }
}

}  // namespace tt::figure
