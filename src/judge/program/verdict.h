// Weighs how a run ended and what it answered. *Wrong* needs evidence, and a cause needs an experiment.
#pragma once

#include "judge/program/answers.h"
#include "judge/program/judgement.h"
#include "trace/fault.h"

namespace tt::trace {

/// What a puzzle sees going wrong in a run.
struct Sighting {
  /// Its text names no line. It is empty if nothing was seen.
  Fault fault;
  /// It is wrong, however the run may go on.
  bool certain = false;
  /// It seems to break a rule, but only an experiment can tell.
  bool suspicious = false;
  /// How many legal steps it has come.
  int progress = 0;
};

/// What further runs could settle (web/run/inquiry.ts).
enum class Lead {
  None,
  /// Other input may fit.
  Input,
  /// One of its functions may give the answer that the program does not.
  Answer,
  /// It solves another size.
  Size,
};
inline constexpr std::string_view kLeadKeywords = "none input answer size";

struct Verdict {
  Judgement judgement = Judgement::Right;
  Fault fault;
  Lead lead = Lead::None;
  /// An edit that makes it right would show that it is wrong, and why.
  bool mendable = false;
  Source source = Source::None;
  /// The size that it set out to solve, as in `Brief`.
  std::vector<int> size;
  /// Its own record of its path breaks a rule.
  bool has_symptom = false;
};

Verdict weigh(const Evidence& evidence, const Brief& brief, const Finding& finding, const Sighting& sighting);

/// Makes a check say what the verdict does.
void adopt(const Verdict& verdict, const Brief& brief, const Finding& finding, Report& check);

/// A checker's sentences without the one that points at a line of the output, which would be taken for the program's.
std::string without_output_line(std::string text, int line);

/// Two sentences, either of which may be empty.
std::string then(const std::string& first, const std::string& second);

}  // namespace tt::trace
