#include "figure/code/program.h"

#include <algorithm>

#include "figure/fixed.h"

namespace tt::figure {
namespace {

using Kind = trace::Fault::Kind;

/// Of dist/clang.
constexpr int kCompilerMegabytes = 27;
constexpr trace::Language kEngines[] = {trace::Language::Python, trace::Language::JavaScript, trace::Language::C,
                                        trace::Language::Cpp};

std::string_view keyword_of(trace::Language language) {
  return keyword_at(static_cast<int>(language), trace::kLanguageKeywords);
}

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

bool is_offered(trace::Language language, const Texts& starters) {
  const bool has_any = std::ranges::any_of(starters, [](const std::string& text) { return !text.empty(); });
  return has_any ? !starters[static_cast<int>(language)].empty() : trace::can_run(language);
}

/// A language that was chosen for listings may have no starter, and then the first that has one is taken.
trace::Language language_in(const ProgramText& program, const Texts& starters) {
  if (program.code.given() && (program.language || is_offered(program.engine(), starters))) return program.engine();
  for (const trace::Language language : {program.engine(), kEngines[0], kEngines[1], kEngines[2], kEngines[3]}) {
    if (is_offered(language, starters)) return language;
  }
  return kEngines[0];
}

std::string name_of(const Mode& mode, trace::Language language) {
  return mode.kind().schema.row<&ProgramText::language>().title_of(keyword_of(language));
}

}  // namespace

ProgramText program_to_run(const Options& options, const Texts& starters) {
  ProgramText program = options.get<ProgramText>();
  program.language = language_in(program, starters);
  if (!program.code.given()) program.code = starters[static_cast<int>(*program.language)];
  program.example.clear();
  return program;
}

Result<std::optional<ProgramRun>> ProgramRun::load(Recipe& recipe) {
  ProgramRun program;
  program.cases_ = recipe.cases;
  if (recipe.cases) {
    program.starters_ = recipe.cases->starters();
  } else {
    const std::string& example = recipe.options.get<ProgramText>().example;
    const auto name = [&] { return example.empty() ? std::string(recipe.puzzle.schema.name()) : example; };
    TT_TRY(auto fetched, recipe.ask<trace::FetchExample>(Phrase("Loading…"), name));
    if (!fetched) return std::nullopt;
    program.starters_ = std::move(*fetched);
  }
  program.ran_ = program.text(recipe.options);
  return program;
}

bool ProgramRun::may_run(const Recipe& recipe) {
  // Only our own examples may run unasked.
  const bool is_ours = !recipe.options.get<ProgramText>().code.given() && !recipe.cases;
  return recipe.may_run || (is_ours && (recipe.options.get<Playback>().autoplay || recipe.puzzle.runs_examples));
}

Settings ProgramRun::request(const Recipe& recipe) const {
  const Exercise& exercise = recipe.options.get<Exercise>();
  const Options asked = options_of(program_to_run(recipe.options, starters_), Exercise{exercise.text, exercise.shown});
  return schema::Change{recipe.puzzle.schema.encode(asked)}.applied_to(recipe.question());
}

void ProgramRun::take_run(trace::CallTrace record, trace::Fault fault, Texts things,
                          std::vector<trace::CallId> repeats) {
  fault_ = std::move(fault);
  calls_.emplace(std::move(record), fault_.call, std::move(things), std::move(repeats));
}

Findings ProgramRun::findings(const Mode& mode, bool solved) const {
  if (!cases_) return {.solved = solved};
  Exercise kept = cases_->as_settings(has_changed(mode));
  kept.shown = mode.options().get<Exercise>().shown;
  return {.solved = solved && cases_->all_right(), .pin = options_of(kept)};
}

std::string_view ProgramRun::text(const Options& options) const {
  const ProgramText& program = options.get<ProgramText>();
  return program.code.given() ? program.code.view()
                              : std::string_view(starters_[static_cast<int>(language_in(program, starters_))]);
}

CodeView ProgramRun::code(const Mode& mode, const Count& step) const {
  return {.lines = listing(mode, step),
          .output = calls_ ? calls_->record().output_at(calls_->index_of(step)) : "",
          .why_no_calls = tr("Press Run to see the calls.")};
}

std::vector<CodeLine> ProgramRun::listing(const Mode& mode, const Count& step) const {
  std::vector<CodeLine> lines;
  for (const std::string_view line : split(text(mode.options()), '\n')) lines.push_back({line});
  if (!calls_ || has_changed(mode)) return lines;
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
  const trace::Language language = language_in(mode.options().get<ProgramText>(), starters_);
  if (!trace::can_run(language)) {
    return {{tr("{language} cannot run in the page.", name_of(mode, language))},
            {tr("Run the program yourself, and paste what it prints.")}};
  }
  Words words = calls_ ? words_of_run(mode, step, report, move)
                       : Words{.narration = {cases_ ? cases_->invitation() : std::move(task)}};
  if (cases_) cases_->explain(words, calls_.has_value());
  if (!cases_ && words.aside.empty()) words.aside = what_is_fixed(mode);
  const bool is_compiled = language == trace::Language::C || language == trace::Language::Cpp;
  if (!calls_ && is_compiled)
    words.aside = tr("The first run fetches the compiler, about {size} MB.", kCompilerMegabytes);
  if (!words.headline.text.empty() && has_changed(mode)) words.aside = tr("The program has changed since this run.");
  return words;
}

Words ProgramRun::words_of_run(const Mode& mode, const Count& step, const Report& report,
                               const std::string& move) const {
  Words words{.narration = {narration(calls_->index_of(step), move)}, .aside = calls_->record().unrecorded};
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
  const trace::Language language = language_in(program, starters_);
  const bool checks_output = !mode.kind().paste_example.empty() && !cases_;
  if (trace::can_run(language)) {
    if (controls.button("run", running ? tr("Stop") : tr("Run"), {.primary = true}))
      commands = {running ? Order::Cancel : Order::Run};
  } else if (checks_output && controls.button("check-output", tr("Check its output"), {.primary = true})) {
    commands = {EnterMode{ModeName::Check}};
  }
  const ControlStyle editor{.caption = keyword_of(language)};
  if (!mode.look().readonly && controls.at(Place::Pane).add(Widget::Editor, "editor", tr("Your program"), editor)) {
    // With no `code` at all, the example would come back.
    const std::string code = controls.value.empty() ? "\n" : with_plain_line_ends(controls.value);
    schema::Change typed = mode.kind().schema.change_of<&ProgramText::code>(code);
    // An edited starter stays in the starter's language.
    if (language != program.engine())
      typed.add(mode.kind().schema.change_of<&ProgramText::language>(std::string(keyword_of(language))));
    commands = {TypeIn{std::move(typed)}};
  }
  controls.at(Place::Actions);
  if (mode.look().chrome() == Chrome::None) return;
  if (fault_.is_mistake() && !at_fault && controls.button("fault", tr("Go to the mistake"))) {
    commands = {Seek{fault_.step}};
  }
  if (cases_) cases_->add_controls(mode, has_changed(mode), controls);
  const bool offers_input = fault_.wants_input || program.input.given() || mode.look().chrome() == Chrome::Full;
  if (offers_input && !mode.look().readonly && !cases_) {
    controls.at(Place::Input).field(mode.kind().schema.row<&ProgramText::input>(), mode.options());
    const ControlStyle style{.primary = fault_.wants_input, .rare = !fault_.wants_input && !program.input.given()};
    if (controls.at(Place::Actions).button("input", tr("Input…"), style)) commands = {Sheet::Input};
  }
  if (mode.look().chrome() != Chrome::Full && program.code.given() && !cases_) return;
  add_languages(mode, controls);
  if (!cases_ && program.code.given() && controls.button("starter", tr("Show the starter"), {.rare = true})) {
    commands = {mode.set(&ProgramText::code, {})};
  }
}

void ProgramRun::add_languages(const Mode& mode, Controls& controls) const {
  const trace::Language present = language_in(mode.options().get<ProgramText>(), starters_);
  controls.at(Place::Languages);
  for (const trace::Language language : kEngines) {
    const std::string id = cat("language-", keyword_of(language));
    if (is_offered(language, starters_) && controls.button(id, name_of(mode, language), {.on = language == present})) {
      controls.commands = {mode.set(&ProgramText::language, language)};
    }
  }
  const std::string name = name_of(mode, present);
  if (controls.at(Place::Listing).button("language", tr("{language}: change the language", name), {.caption = name})) {
    controls.commands = {Sheet::Languages};
  }
  controls.at(Place::Actions);
}

}  // namespace tt::figure
