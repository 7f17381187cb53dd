#include "paste/output.h"

#include <array>

#include "paste/claim.h"
#include "paste/scan.h"
#include "paste/source_code.h"
#include "paste/tidy.h"

namespace tt::paste {
namespace {

/// A crash is reported at the end, or at the start if the output was buffered. A stack trace may be this long.
constexpr std::size_t kCrashReach = 100'000;

/// Parts are separated by `|`.
std::size_t find_any(std::string_view text, std::string_view parts) {
  std::size_t first = kNowhere;
  for (; !parts.empty(); take(parts, 1)) first = std::min(first, text.find(take(parts, parts.find('|'))));
  return first;
}

/// Where a shell or a runtime starts to say that the program died, or nowhere.
std::size_t crash_in(std::string_view line) {
  if (line.size() < 2 || line.size() > 300) return kNowhere;
  if (line == "Killed" || line == "Aborted" || line.starts_with("^C") || line.starts_with("panic: ")) return 0;
  const std::size_t glued = find_any(line, "Traceback (most|Segmentation fault|Exception in thread|*** Exception");
  if (glued != kNowhere) return glued;
  const std::size_t named = find_any(line,
                                     "Error: |Exception: |Unhandled exception|KeyboardInterrupt|tack overflow|"
                                     "core dumped|segmentation|Speicherzugriffsfehler|de segment|сегментирования|"
                                     "段错误|Bus error|panicked at|terminate called|signal 11|Time limit exceeded");
  return named != kNowhere ? 0 : kNowhere;
}

void blank(std::string& text, std::string_view part) {
  for (char& c : std::span(text).subspan(part.data() - text.data(), part.size())) c = c == '\n' ? c : ' ';
}

/// Blanks the report of a crash with the indented lines of its trace, which may quote the program, and gives its gist.
std::string take_crash(std::string& text, std::string_view part) {
  std::string gist;
  bool in_trace = false;
  // Node quotes the line at fault above the error, between the file's name and a caret.
  std::array<std::string_view, 4> before{};
  while (!part.empty()) {
    const std::string_view line = take_line(part);
    const std::size_t start = in_trace && !line.empty() && is_space(line[0]) ? kNowhere : crash_in(line);
    if (start != kNowhere) {
      if (gist.empty() || gist.starts_with("Traceback")) gist = trim(line.substr(start));
      if (trim(before[2]).starts_with('^'))
        std::ranges::for_each(before, [&](auto old) {
          if (!old.empty()) blank(text, old);
        });
    }
    in_trace = start != kNowhere || (in_trace && !line.empty() && is_space(line[0]));
    if (in_trace) blank(text, line.substr(start == kNowhere ? 0 : start));
    before = {before[1], before[2], before[3], line};
  }
  return gist;
}

}  // namespace

Output::Output(std::string pasted, const Texts& names, double part) : text(std::move(pasted)), share(part) {
  tidy(text);
  const auto is_narrow = [](const std::string& name) {
    std::string narrower = name;
    narrow(narrower);
    return narrower == name;
  };
  if (!is_all_ascii(text) && std::ranges::all_of(names, is_narrow)) narrow(text);
  const std::string_view all = text;
  crash = take_crash(text, all.substr(0, all.size() > 2 * kCrashReach ? kCrashReach : kNowhere));
  if (crash.empty() && all.size() > 2 * kCrashReach && is_whole()) {
    crash = take_crash(text, all.substr(std::min(all.find('\n', all.size() - kCrashReach), all.size())));
  }
  const Code found = find_source_code(text);
  code = found.language;
  blank(text, all.substr(0, found.length));
}

std::string_view Output::denial() const {
  std::string_view rest = trim(text);
  for (int count = 0; count < 3 && is_whole() && crash.empty() && code == SourceCode::None && !rest.empty(); ++count) {
    const std::size_t start = rest.rfind('\n') + 1;
    const std::string_view line = trim(rest.substr(start));
    if (claims_no_solution(line)) return line;
    rest = trim(rest.substr(0, start));
  }
  return {};
}

Refusal Output::refusal(std::string reason) const {
  if (code != SourceCode::None) {
    reason = tr("This looks like source code. Run it, and paste what it prints.");
  } else if (!crash.empty()) {
    reason = followed_by(reason, tr("The program seems to have crashed, with {message}.", in_quotes(crash)));
  }
  Refusal refusal(Error{.message = std::move(reason)});
  refusal.code = code;
  return refusal;
}

void Output::annotate(Report& report) const {
  Notes& notes = report.notes;
  if (code != SourceCode::None)
    notes.doubts.push_back(tr("The text starts with source code. Only what follows it was read."));
  if (!crash.empty()) {
    notes.doubts.push_back(tr("The program crashed, with {message}.", in_quotes(crash)));
    report.ignored.push_back(crash);
  }
  if (!is_whole()) notes.remarks.push_back(tr("The text goes on long after the fault, and its end was not read."));
}

void settle_claim(const std::string& claim, std::optional<bool> holds, int steps, Report& report) {
  using enum Report::Outcome;
  report.outcome = !holds ? Unfinished : *holds ? Right : Wrong;
  report.summary = followed_by(claim, !holds   ? tr("That could not be settled in time.")
                                      : *holds ? tr("That is right.")
                                               : tr("That is wrong."));
  if (report.outcome == Wrong) report.fault = {steps + 1, 0, tr("The program gave up, but there is a solution.")};
}

int line_at(std::string_view text, std::size_t offset) {
  return 1 + static_cast<int>(std::ranges::count(text.substr(0, offset), '\n'));
}

std::string followed_by(const std::string& first, const std::string& second) {
  return first.empty() || second.empty() ? first + second : trc("sentences", "{first} {second}", first, second);
}

Blame blame(int step, int line, const std::string& text) {
  return {step, line, line > 0 ? followed_by(text, tr("See line {line}.", cat(line))) : text};
}

}  // namespace tt::paste
