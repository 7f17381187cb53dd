// What Code does with any puzzle's program.
#pragma once

#include "figure/code/recorded_calls.h"
#include "figure/puzzle.h"
#include "trace/example.h"

namespace tt::figure {

/// The reader's program, or else one of `starters`, in the language that it will run in.
ProgramText program_to_run(const Options& options, const Texts& starters);

/// The text in the editor, which is `code` or else an example, and the last run. Editing leaves that run in view.
class ProgramRun {
 public:
  /// Fetches the starter or the example. Nothing while it waits.
  static Result<std::optional<ProgramRun>> load(Recipe& recipe);
  /// Whether the reader has said so, or it is an example of ours.
  static bool may_run(const Recipe& recipe);
  /// Gives the solver's judgement. Nothing while it waits.
  template <class R>
  Result<std::optional<typename R::Out>> run(Recipe& recipe) {
    return recipe.ask<R>(Phrase("Running…"), [&] { return request(recipe); });
  }

  void take_run(trace::CallTrace record, trace::Fault fault, Texts things = {},
                std::vector<trace::CallId> repeats = {});
  const RecordedCalls* calls() const { return calls_ ? &*calls_ : nullptr; }
  const trace::Fault& fault() const { return fault_; }
  int length() const { return calls_ ? calls_->record().last_step() : 0; }
  /// A run opens at its mistake, or else at its end.
  Count opening() const { return fault_ ? fault_.step : length(); }
  bool awaits_run() const { return !calls_; }
  /// In an exercise it takes every case to have `solved` it, and links hold the results.
  Findings findings(const Mode& mode, bool solved) const;

  std::string_view text(const Options& options) const;
  CodeView code(const Mode& mode, const Count& step) const;
  /// `report` is on what it printed, `move` is what this step does in the puzzle, and `task` is what to write.
  Words words(const Mode& mode, const Count& step, const Report& report, const std::string& move,
              std::string task) const;
  /// `at_fault` says that the figure is at the mistake.
  void add_controls(const Mode& mode, bool at_fault, Controls& controls) const;

 private:
  Settings request(const Recipe& recipe) const;
  bool has_changed(const Mode& mode) const { return text(mode.options()) != ran_; }
  Words words_of_run(const Mode& mode, const Count& step, const Report& report, const std::string& move) const;
  void add_languages(const Mode& mode, Controls& controls) const;
  std::vector<CodeLine> listing(const Mode& mode, const Count& step) const;
  std::string narration(int step, const std::string& move) const;

  /// By Language.
  Texts starters_;
  std::optional<Cases> cases_;
  /// The text that the run, or else the exercise's results, are of.
  std::string ran_;
  std::optional<RecordedCalls> calls_;
  trace::Fault fault_;
};

}  // namespace tt::figure
