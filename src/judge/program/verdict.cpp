#include "judge/program/verdict.h"

#include <algorithm>

#include "base/sentence.h"
#include "judge/program/ending.h"

namespace tt::trace {
namespace {

/// A search needs a few calls for each step of its path.
constexpr int kCallsPerStep = 4;

class Weigher {
 public:
  Weigher(const Evidence& evidence, const Brief& brief, const Finding& finding, const Sighting& sighting)
      : evidence_(evidence),
        recording_(evidence.recording),
        brief_(brief),
        finding_(finding),
        sighting_(sighting),
        ending_(fault_of_ending(recording_)) {}

  Verdict weigh() const {
    if (!brief_.cause.empty()) return with_cause();
    switch (recording_.ending) {
      case Ending::Finished: return of_answer();
      case Ending::Syntax:
      case Ending::NoFunction: return {Judgement::Wrong, ending_};
      case Ending::Unsupported:
      case Ending::Python2: return undecided(ending_);
      case Ending::Error: return of_error();
      case Ending::Stack: return is_deep_search() ? undecided(ending_) : wrong();
      default: return ending_.kind == Fault::Kind::Needs ? of_need() : of_unfinished();
    }
  }

 private:
  Verdict undecided(const Fault& fault, Lead lead = Lead::None, bool mendable = false) const {
    const Fault unplaced{.kind = fault.kind,
                         .undecided = true,
                         .wants_input = lead == Lead::Input,
                         .step = evidence_.trace.last_step(),
                         .text = fault.text};
    return {Judgement::Undecided, unplaced, lead, mendable};
  }

  /// What was seen, and then how the run ended.
  Fault account() const {
    Fault fault = sighting_.fault;
    if (fault.text.empty()) return ending_ ? ending_ : no_answer();
    fault.kind = ending_ ? ending_.kind : Fault::Kind::Wrong;
    if (ending_.kind != Fault::Kind::Needs) fault.text = then(fault.text, ending_text(recording_));
    return fault;
  }

  Verdict wrong(Lead lead = Lead::None) const { return {Judgement::Wrong, account(), lead, true}; }

  Verdict with_cause() const {
    Fault fault = account();
    if (sighting_.fault.text.empty() && ending_) fault.text = ending_text(recording_);
    fault.line = brief_.cause_line;
    fault.text = then(fault.text, brief_.cause);
    return {Judgement::Wrong, fault};
  }

  bool is_deep_search() const {
    const CallTrace& trace = evidence_.trace;
    const int depth = trace.calls[trace.steps.back().call].depth;
    return !sighting_.certain && !sighting_.suspicious && depth <= kCallsPerStep * sighting_.progress;
  }

  std::string_view error_type() const { return std::string_view(recording_.text).substr(0, recording_.text.find(':')); }

  /// It read what we made up, and failed as programs do on a value of another shape, before its work had begun.
  bool may_be_misfed() const {
    const std::string_view message = recording_.text;
    const std::string_view type = error_type();
    const bool of_value = keyword_index(type,
                                        "ValueError IndexError KeyError AssertionError SystemExit Exception "
                                        "RangeError Error") >= 0;
    const bool has_begun = evidence_.recursive_function() > 0 || finding_.answer.convincing();
    return brief_.made_up_input && recording_.read && !has_begun && (of_value || message.contains("of undefined"));
  }

  Fault needs_window() const { return {.kind = Fault::Kind::Needs, .text = needs_window_text("turtle")}; }

  Verdict of_error() const {
    if (recording_.drew && !sighting_.certain) return undecided(needs_window(), Lead::Answer);
    // The message says all that there is to say.
    if (keyword_index(error_type(), "NameError ReferenceError") >= 0) return {Judgement::Wrong, ending_};
    // Other input may still show that it is right.
    if (!may_be_misfed()) return wrong(recording_.read ? Lead::Input : Lead::None);
    return undecided({.kind = Fault::Kind::Needs,
                      .text = tr("The program was given the size as its input, and failed with {message}. Give it the "
                                 "input that it expects.",
                                 in_quotes(recording_.text))},
                     Lead::Input);
  }

  /// What it lacks does not matter once it has answered.
  Verdict of_need() const {
    if (finding_.answer.right() || sighting_.certain) {
      Verdict verdict = of_answer();
      if (verdict.judgement == Judgement::Wrong) verdict.fault.kind = Fault::Kind::Wrong;
      return verdict;
    }
    return undecided(ending_, recording_.ending == Ending::Input ? Lead::Input : Lead::Answer);
  }

  Verdict of_unfinished() const {
    if (sighting_.certain) return wrong();
    Fault fault = ending_;
    if (finding_.right()) fault.text = then(finding_.answer.summary, fault.text);
    if (!sighting_.suspicious && sighting_.progress > 0)
      fault.text = then(fault.text, tr("It was seen to break no rule. Give it more time, or a smaller puzzle."));
    return undecided(fault, Lead::None, sighting_.suspicious);
  }

  Fault no_answer() const {
    const int step = evidence_.step_of_output_line(0);
    Fault fault{.kind = Fault::Kind::NoOutput,
                .line = std::max(1, evidence_.line_at(step)),
                .step = evidence_.trace.last_step()};
    const bool returned = !recording_.results.empty() && recording_.results[0].call == kMain;
    if (!is_silent() && brief_.accepts_printed) {
      fault.text = then(tr("No answer was found in what the program prints."), finding_.answer.summary);
    } else if (returned && brief_.accepts_returned) {
      fault.text = tr("What the program returns is no answer: {value}.", in_quotes(recording_.results[0].text));
    } else if (evidence_.trace.calls_made == 0 && evidence_.trace.functions.size() > 1) {
      fault.text = tr("The program calls none of its functions. Add a call at the end.");
    } else {
      fault.text = brief_.accepts_returned ? tr("The program prints no moves, and returns none.")
                                           : tr("The program prints no moves.");
    }
    return fault;
  }

  bool is_silent() const { return trim(recording_.printed).empty(); }

  /// It has nowhere to keep an answer that we do not see.
  bool keeps_nothing() const {
    const auto is_object = [&](ValueId value) { return recording_.shapes[value].object != 0; };
    return recording_.changes.empty() && std::ranges::none_of(evidence_.trace.arguments, is_object);
  }

  Verdict of_no_answer() const {
    if (recording_.drew) return undecided(needs_window(), Lead::Answer);
    const bool is_empty = evidence_.trace.functions.size() == 1 && !recording_.read;
    const bool has_worked = evidence_.recursive_function() > 0;
    if (brief_.strict && (is_silent() || !brief_.accepts_printed)) return wrong();
    if (is_silent() && (is_empty || has_worked) && keeps_nothing()) return wrong(Lead::Answer);
    const bool has_run = evidence_.trace.calls_made > 0 || is_empty;
    // Other text that we cannot read may be a right answer, in a form that we do not know.
    const bool prints_garbage = recording_.printed.contains("NaN") || recording_.printed.contains("undefined");
    return undecided(no_answer(), Lead::Answer, (is_silent() && has_run) || prints_garbage || sighting_.suspicious);
  }

  Verdict of_answer() const {
    const Examined& answer = finding_.answer;
    if (finding_.right()) return {.mendable = finding_.doubtful};
    if (finding_.other_size) {
      const std::string advice = tr("That is not the size that was asked for. Have the program read it as its input.");
      return undecided({.kind = Fault::Kind::Needs, .text = then(answer.summary, advice)}, Lead::Size);
    }
    if (finding_.source == Source::None) return of_no_answer();
    if (answer.claims_none && answer.outcome == Report::Outcome::Unfinished)
      return undecided({.kind = Fault::Kind::NoOutput, .text = answer.summary});
    if (!finding_.doubtful) return wrong();
    const std::string advice =
        tr("That may be a misreading. Have the program print its answer plainly, and nothing else.");
    return undecided({.kind = Fault::Kind::NoOutput, .text = then(sighting_.fault.text, advice)}, Lead::Answer, true);
  }

  const Evidence& evidence_;
  const Recording& recording_;
  const Brief& brief_;
  const Finding& finding_;
  const Sighting& sighting_;
  Fault ending_;
};

}  // namespace

Verdict weigh(const Evidence& evidence, const Brief& brief, const Finding& finding, const Sighting& sighting) {
  Verdict verdict = Weigher(evidence, brief, finding, sighting).weigh();
  verdict.source = finding.source;
  return verdict;
}

void adopt(const Verdict& verdict, const Brief& brief, const Finding& finding, Report& check) {
  using enum Report::Outcome;
  const bool stands = verdict.judgement == Judgement::Wrong && finding.answer.index >= 0 && !finding.answer.right() &&
                      finding.source != Source::None && verdict.fault.kind != Fault::Kind::NoOutput;
  check.outcome = verdict.judgement == Judgement::Right ? Right : verdict.fault.undecided ? Unfinished : Wrong;
  if (!verdict.fault) {
    const std::string whence = finding.source == Source::State ? tr("The answer was taken from its variables.") : "";
    check.summary = then(finding.answer.summary, whence);
  } else if (!stands) {
    check.summary = verdict.fault.text;
  }
  if (verdict.fault.undecided) check.fault.reset();
  check.summary = then(check.summary, brief.note);
}

std::string without_output_line(std::string text, int line) {
  const std::string pointer = tr("See line {line}.", cat(line));
  if (const std::size_t at = text.find(pointer); at != std::string::npos) text.erase(at, pointer.size());
  return std::string(trim(text));
}

std::string then(const std::string& first, const std::string& second) {
  return first.empty() || second.empty() ? first + second : trc("sentences", "{first} {second}", first, second);
}

}  // namespace tt::trace
