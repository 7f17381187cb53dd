#include "judge/graph/reading/checker.h"

#include <algorithm>
#include <utility>

#include "hamilton/constraints.h"
#include "judge/graph/reading/vertex_list.h"
#include "judge/pick.h"
#include "paste/arbiter.h"
#include "paste/output.h"
#include "paste/scan.h"
#include "puzzles/graph/interface/settings.h"

namespace tt::hamilton {
namespace {

using reading::NameReader;
using reading::Printout;

/// A text, and the question that it answers.
struct Paste {
  const graph::Document& document;
  const Question& ends;
  const paste::Output& output;
  Printout printout;

  std::string_view text_of(const paste::Mention& stop) const {
    return std::string_view(output.text).substr(stop.begin, stop.end - stop.begin);
  }
  Walks walks(bool takes_doubtful_lines) const {
    const bool are_numbers = !printout.stops.empty() && parse_integer(text_of(printout.stops.back()));
    return walks_in(output.text, printout.stops,
                    {[&](const Stops&) { return document.graph.size(); }, are_numbers, takes_doubtful_lines});
  }
};

/// Checks one answer.
class Checker {
 public:
  explicit Checker(const Paste& paste)
      : paste_(paste), document_(paste.document), graph_(document_.graph), ends_(paste.ends), visited_(graph_.size()) {}

  WalkCheck check_list(const Stops& stops) {
    for (const Stop& stop : stops) {
      if (&stop == &stops.back() && closes(graph_, check_.path) && stop.key == check_.path[0]) break;
      const int line = paste_.printout.lines.size() > 1 ? paste_.printout.lines[stop.line].first : 0;
      if (!step_to(stop, line, static_cast<int>(check_.path.size()) + 1)) break;
      if (line > 0) check_.lines.push_back(line);
    }
    return finish();
  }

  /// Nothing unless the text is the log of a search.
  std::optional<WalkCheck> check_log() {
    std::vector<paste::Mention> mentions;
    std::ranges::copy_if(paste_.printout.stops, std::back_inserter(mentions),
                         [](const Stop& stop) { return stop.key != kNoVertex; });
    const auto is_step = [&](std::optional<std::int64_t> from, std::int64_t to) {
      return from ? graph_.has_edge(static_cast<Vertex>(*from), static_cast<Vertex>(to))
                  : start() == kNoVertex || to == start();
    };
    const auto log = paste::read_search_log(paste_.output.text, mentions, is_step, graph_.size());
    if (!log) return std::nullopt;
    for (const paste::SearchLog::Step& step : log->steps) {
      check_.log.push_back({static_cast<Vertex>(mentions[step.mention].key), step.back});
      check_.lines.push_back(step.line);
    }
    for (const int mention : log->path) step_to(mentions[mention], 0, 0);
    if (log->fault) step_to(mentions[log->fault->mention], log->fault->line, static_cast<int>(log->steps.size()) + 1);
    return finish();
  }

 private:
  std::string name(Vertex vertex) const { return in_quotes(document_.names[vertex]); }
  Vertex start() const { return ends_.prefix.empty() ? kNoVertex : ends_.prefix[0]; }

  /// False if the step is wrong.
  bool step_to(const paste::Mention& stop, int line, int step) {
    const auto vertex = static_cast<Vertex>(stop.key);
    const std::string why = vertex == kNoVertex
                                ? tr("{name} is not a vertex.", in_quotes(paste_.text_of(stop)))
                                : why_not_a_step(document_, start(), check_.path, vertex, visited_[vertex]);
    if (!why.empty()) {
      check_.fault = paste::blame(step, line, why);
      check_.wrong_vertex = vertex;
      return false;
    }
    visited_[vertex] = true;
    check_.path.push_back(vertex);
    return true;
  }

  void hold_to_constraints() {
    const auto breach =
        first_breach(ends_, check_.path, graph_.size(), graph_.directed(), [&](Vertex vertex) { return name(vertex); });
    if (!breach) return;
    check_.fault = Blame{.step = breach->step + 1, .text = breach->text};
    check_.wrong_vertex = check_.path[breach->step];
    check_.path.resize(breach->step);
    check_.lines.resize(check_.log.empty() ? std::min(check_.lines.size(), check_.path.size()) : 0);
    check_.log.clear();
  }

  WalkCheck finish() {
    hold_to_constraints();
    check_.complete = check_.legal() && !check_.path.empty() && std::ssize(check_.path) == graph_.size();
    check_.closed = check_.complete && closes(graph_, check_.path);
    if (check_.complete) hold_to_ends();
    using enum Report::Outcome;
    check_.outcome = check_.complete ? Right : check_.fault || !paste_.output.crash.empty() ? Wrong : Unfinished;
    check_.summary = summary();
    return std::move(check_);
  }

  void hold_to_ends() {
    const Vertex last = check_.path.back();
    Blame fault{static_cast<int>(check_.log.empty() ? check_.path.size() : check_.log.size())};
    if (ends_.end != kNoVertex && last != ends_.end && !(ends_.closed && check_.path[0] == ends_.end)) {
      fault.text = tr("The path must end at {end}, not at {vertex}.", name(ends_.end), name(last));
    } else if (ends_.closed && !check_.closed) {
      fault.text = tr("The path must close into a cycle, and cannot from {vertex}.", name(last));
    } else {
      return;
    }
    check_.fault = std::move(fault);
    check_.complete = check_.closed = false;
    check_.wrong_vertex = last;
    check_.path.pop_back();
    if (!check_.log.empty()) check_.log.pop_back();
    if (!check_.lines.empty()) check_.lines.pop_back();
  }

  std::string summary() const {
    const int size = graph_.size();
    const bool is_log = !check_.log.empty();
    if (check_.fault) {
      return is_log ? tr("Step {step} of the search is wrong.", check_.fault->step)
                    : tr("Vertex {step} of the list is wrong.", check_.fault->step);
    }
    if (check_.closed)
      return trn("This is a Hamiltonian cycle of {n} vertex.", "This is a Hamiltonian cycle of all {n} vertices.",
                 size);
    if (check_.complete)
      return trn("This is a Hamiltonian path of {n} vertex.", "This is a Hamiltonian path of all {n} vertices.", size);
    if (is_log) return tr("Every step of the search is legal, but it finds no Hamiltonian path.");
    return trn("Every step is legal, but it misses {n} vertex.", "Every step is legal, but it misses {n} vertices.",
               size - std::ssize(check_.path));
  }

  const Paste& paste_;
  const graph::Document& document_;
  const Graph& graph_;
  const Question& ends_;
  std::vector<bool> visited_;
  WalkCheck check_;
};

Reading<WalkCheck> check_walks(const Paste& paste, const Walks& walks) {
  const auto& [lines, stops] = paste.printout;
  const paste::Output& output = paste.output;
  // A claim that there is no path may name a vertex or two.
  const bool denies = !output.denial().empty() && lines.size() <= 12;
  const bool only_denies = denies && stops.size() < 3;
  const std::vector<Stops> answers = walks.answers.empty() || only_denies ? std::vector<Stops>(1) : walks.answers;
  const auto vertices = static_cast<std::size_t>(paste.document.graph.size());
  const bool opens_with_tour =
      answers[0].size() >= vertices && vertices > 0 && answers[0][0].line == answers[0][vertices - 1].line;
  const bool may_be_log = lines.size() > 3 && !opens_with_tour && !Checker(paste).check_list(answers[0]).complete;
  auto check = may_be_log ? Checker(paste).check_log() : std::nullopt;
  if (!check) {
    TT_TRY(check, paste::judge_each(answers.size(), 0, [&](std::size_t index) -> Reading<WalkCheck> {
             return Checker(paste).check_list(answers[index]);
           }));
    std::vector<bool> used(lines.size());
    for (const Stops& answer : answers) {
      for (const Stop& stop : answer) used[stop.line] = true;
    }
    for (std::size_t line = 0; line < lines.size() && check->ignored.size() < paste::kMostIgnored; ++line) {
      if (!used[line]) check->ignored.emplace_back(lines[line].second);
    }
    // Any text has a word or two that is also a name.
    const std::size_t steps = check->path.size();
    const std::size_t most_ignored = answers[0].empty() ? 0 : (steps > 2 ? 12 : 3) + steps;
    const bool is_accounted_for = (check->complete || check->ignored.size() <= most_ignored) &&
                                  (output.code == SourceCode::None || steps > 2) &&
                                  (!answers[0].empty() || output.crash.empty());
    if (!is_accounted_for && !(denies && check->legal())) {
      const std::string_view first = check->ignored.empty() ? "" : std::string_view(check->ignored[0]);
      return std::unexpected(
          output.refusal(tr("This text holds no path. Give the graph's vertices, not {text}.", in_quotes(first))));
    }
  }
  check->claims_none =
      !check->complete && check->legal() && (denies || (!check->log.empty() && !output.denial().empty()));
  output.annotate(*check);
  // What follows a whole path on its line may yet spoil it.
  if (!output.is_whole() && check->legal()) check->outcome = Report::Outcome::Unfinished;
  return std::move(*check);
}

Reading<WalkCheck> check_paste(const Paste& paste, const Options& options) {
  const Walks without = paste.walks(false);
  TT_TRY(WalkCheck check, check_walks(paste, without));
  if (!without.doubt) return check;
  paste::Arbiter<WalkCheck> arbiter(picked_reading(options));
  arbiter.accept(reading_choice("skip", tr("Leave such lines out")), std::move(check));
  if (auto other = check_walks(paste, paste.walks(true)))
    arbiter.accept(reading_choice("all", tr("Read such lines as moves")), std::move(*other));
  const auto& [number, text] = paste.printout.lines[without.doubt->line];
  return arbiter.decide(paste::doubt_about_line(number, text));
}

/// `start` and `end` may be typed with other accents or capitals than the graph's.
void respell_ends(const graph::Document& document, const NameReader& reader, NamedQuestion& question) {
  for (std::string* end : {&question.start, &question.end}) {
    if (trim(*end).empty() || (reader.find(*end) != kNoVertex && paste::is_all_ascii(*end))) continue;
    if (const Vertex vertex = reader.find_loosely(trim(*end)); vertex != kNoVertex) *end = document.names[vertex];
  }
}

Result<Options> options_in(const Settings& settings) {
  TT_TRY(Options options, graph::settings_schema().decode(graph::settings_schema().known(settings)));
  TT_ENSURE(allow_megabytes("moves", options.get<Activity>().moves.view(), kMostMovesMegabytes));
  return options;
}

}  // namespace

Reading<WalkCheck> check_walk(Settings settings, const graph::Document& document) {
  TT_TRY(Options options, options_in(std::exchange(settings, {})));
  std::string text = options.edit<Activity>().moves.take();
  // A list in JSON may have escapes, and needs no guessing.
  if (trim(text).starts_with('[') && text.contains('\\') && are_plain_moves(text, document))
    text = join(*parse_list(trim(text)), " -> ");
  const NameReader reader(document.names);
  respell_ends(document, reader, options.edit<NamedQuestion>());
  TT_TRY(const Question ends, question_of(options.get<NamedQuestion>(), "", document));
  return paste::check_until_settled(std::move(text), document.names, [&](const paste::Output& output) {
    return check_paste({document, ends, output, reading::read_vertex_list(output.text, reader, document.graph.size())},
                       options);
  });
}

void settle_claim(const Question& question, Verdict verdict, WalkCheck& check) {
  const bool has_ends = !question.prefix.empty() || question.end != kNoVertex;
  const std::string claim = question.closed ? tr("This says that the graph has no Hamiltonian cycle.")
                            : has_ends      ? tr("This says that the graph has no Hamiltonian path with these ends.")
                                            : tr("This says that the graph has no Hamiltonian path.");
  paste::settle_claim(claim, verdict == Verdict::Unknown ? std::nullopt : std::optional(verdict == Verdict::Impossible),
                      static_cast<int>(check.log.empty() ? check.path.size() : check.log.size()), check);
  if (!check.fault || question.closed) return;
  check.notes.doubts.push_back(tr("A path was asked for. If the program looks for a cycle, set closed."));
  check.notes.choices.push_back(
      {tr("Check for a cycle"), graph::settings_schema().change_of<&NamedQuestion::closed>("true").values});
}

Result<Settings> with_plain_moves(Settings settings, const graph::Document& document) {
  TT_TRY(Options options, options_in(settings));
  SharedText& moves = options.edit<Activity>().moves;
  NamedQuestion& question = options.edit<NamedQuestion>();
  const bool plain = are_plain_moves(moves.view(), document);
  if (plain && question_of({question.start, question.end}, "", document)) return settings;
  const NameReader reader(document.names);
  respell_ends(document, reader, question);
  if (plain) return graph::settings_schema().encode(options);
  const paste::Output output(moves.take(), document.names);
  const Printout printout = reading::read_vertex_list(output.text, reader, document.graph.size());
  Texts names;
  int lines_read = 0;
  for (const Stop& stop : printout.stops) {
    if (stop.line > lines_read) break;
    lines_read = stop.line + 1;
    const std::string_view text = std::string_view(output.text).substr(stop.begin, stop.end - stop.begin);
    if (stop.key == kNoVertex)
      return illegal_moves(static_cast<int>(names.size()) + 1, tr("{name} is not a vertex.", in_quotes(text)));
    if (names.empty() || names.back() != document.names[stop.key] || stop.line == (&stop)[-1].line)
      names.push_back(document.names[stop.key]);
  }
  if (lines_read < std::ssize(printout.lines)) {
    return input_error(
        tr("moves must be a list of the graph's vertices, not {text}.", in_quotes(printout.lines[lines_read].second)));
  }
  moves = list_text(names);
  return graph::settings_schema().encode(options);
}

}  // namespace tt::hamilton
