#include "judge/graph/reading/checker.h"

#include <algorithm>
#include <utility>

#include "hamilton/named_question.h"
#include "judge/graph/reading/vertex_list.h"
#include "paste/output.h"
#include "paste/scan.h"
#include "paste/search_log.h"
#include "puzzles/graph/interface/settings.h"

namespace tt::hamilton {
namespace {

using reading::Item;
using reading::Line;
using reading::NameReader;

class Checker {
 public:
  Checker(const graph::Document& document, const NameReader& reader, const Question& ends, const paste::Output& output)
      : document_(document),
        graph_(document.graph),
        ends_(ends),
        output_(output),
        visited_(graph_.size()),
        lines_(reading::read_vertex_list(output.text, reader, graph_.size())) {}

  Reading<WalkCheck> run() {
    const bool is_log = replay_log();
    if (!is_log) replay_list();
    const bool denies =
        !check_.complete && check_.legal() && !output_.denial().empty() && (is_log || lines_.size() <= 12);
    if (!is_log && !denies && !accounts_for_text()) {
      const std::string_view first = lines_.empty() ? "" : lines_[0].text;
      return std::unexpected(
          output_.refusal(tr("This text holds no path. Give the graph's vertices, not {text}.", in_quotes(first))));
    }
    check_.complete = check_.legal() && !check_.path.empty() && std::ssize(check_.path) == graph_.size();
    check_.closed = check_.complete && closes(graph_, check_.path);
    check_.claims_none = denies && !check_.complete;
    if (check_.complete) hold_to_ends();
    using enum Report::Outcome;
    check_.outcome = check_.complete ? Right : check_.fault || !output_.crash.empty() ? Wrong : Unfinished;
    check_.summary = summary();
    output_.annotate(check_);
    // What follows a whole path on its line may yet spoil it.
    if (!output_.is_whole() && check_.legal() && check_.ignored.empty()) check_.outcome = Unfinished;
    return std::move(check_);
  }

 private:
  std::string name(Vertex vertex) const { return in_quotes(document_.names[vertex]); }
  Vertex start() const { return ends_.prefix.empty() ? kNoVertex : ends_.prefix[0]; }

  void ignore(const Line& line) {
    if (check_.ignored.size() < paste::kMostIgnored) check_.ignored.emplace_back(line.text);
  }

  /// False if the step is wrong.
  bool step_to(const Item& item, int line, int step) {
    const std::string why = item.vertex == kNoVertex
                                ? tr("{name} is not a vertex.", in_quotes(item.text))
                                : why_not_a_step(document_, start(), check_.path, item.vertex, visited_[item.vertex]);
    if (!why.empty()) {
      check_.fault = paste::blame(step, lines_.size() > 1 ? line : 0, why);
      check_.wrong_vertex = item.vertex;
      return false;
    }
    visited_[item.vertex] = true;
    check_.path.push_back(item.vertex);
    return true;
  }

  void replay_list() {
    std::size_t left = 0;
    for (const Line& line : lines_) left += line.listed ? line.items.size() : 0;
    bool ended = false;
    for (const Line& line : lines_) {
      // What follows a whole path on a new line, and is as long, is the program's next path.
      const bool is_next =
          std::ssize(check_.path) == graph_.size() && std::ssize(line.items) >= std::max(graph_.size(), 2);
      if (ended = ended || is_next; !line.listed || ended) ignore(line);
      if (!line.listed || ended || check_.fault) continue;
      for (const Item& item : line.items) {
        --left;
        const bool is_last =
            left == 0 || (&item == &line.items.back() && left >= line.items.size() && line.items.size() > 2);
        if (is_last && closes(graph_, check_.path) && item.vertex == check_.path[0]) break;
        if (!step_to(item, line.number, static_cast<int>(check_.path.size()) + 1)) break;
        if (lines_.size() > 1) check_.lines.push_back(line.number);
      }
    }
    check_.complete = check_.legal() && std::ssize(check_.path) == graph_.size();
  }

  bool replay_log() {
    if (lines_.size() < 4) return false;
    std::vector<paste::Mention> mentions;
    for (const Line& line : lines_) {
      for (const Item& item : line.items) {
        const auto begin = static_cast<int>(item.text.data() - output_.text.data());
        if (item.vertex != kNoVertex)
          mentions.push_back({item.vertex, begin, begin + static_cast<int>(item.text.size())});
      }
    }
    const auto is_step = [&](std::optional<std::int64_t> from, std::int64_t to) {
      return from ? graph_.has_edge(static_cast<Vertex>(*from), static_cast<Vertex>(to))
                  : start() == kNoVertex || to == start();
    };
    const auto log = paste::read_search_log(output_.text, mentions, is_step, graph_.size());
    if (!log) return false;
    const auto item_of = [&](int mention) { return Item{static_cast<Vertex>(mentions[mention].key)}; };
    for (const paste::SearchLog::Step& step : log->steps) {
      check_.log.push_back({item_of(step.mention).vertex, step.back});
      check_.lines.push_back(step.line);
    }
    for (const int mention : log->path) step_to(item_of(mention), 0, 0);
    if (log->fault) step_to(item_of(log->fault->mention), log->fault->line, static_cast<int>(log->steps.size()) + 1);
    return true;
  }

  /// Any text has a word or two that is also a name.
  bool accounts_for_text() const {
    std::size_t names = 0;
    std::size_t others = 0;
    for (const Line& line : lines_) line.listed ? names += line.items.size() : ++others;
    if (names == 0) return others == 0 && output_.code == SourceCode::None && output_.crash.empty();
    if (output_.code != SourceCode::None) return check_.path.size() > 2;
    return check_.complete || others <= (check_.path.size() > 2 ? 12 : 3) + names;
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

  const graph::Document& document_;
  const Graph& graph_;
  const Question& ends_;
  const paste::Output& output_;
  std::vector<bool> visited_;
  std::vector<Line> lines_;
  WalkCheck check_;
};

/// `start` and `end` may be typed with other accents than the graph's.
void respell_ends(const graph::Document& document, const NameReader& reader, Settings& settings) {
  for (const char* end : {"start", "end"}) {
    if (paste::is_all_ascii(settings.text(end))) continue;
    if (const Vertex vertex = reader.find(settings.value(end).view()); vertex != kNoVertex)
      settings.set(end, document.names[vertex]);
  }
}

}  // namespace

Reading<WalkCheck> check_walk(Settings settings, const graph::Document& document) {
  TT_ENSURE(settings.allow_megabytes("moves", kMostMovesMegabytes));
  // A list in JSON may have escapes, and needs no guessing.
  const std::string_view list = settings.text("moves");
  const bool escapes =
      list.starts_with('[') && list.contains('\\') && are_plain_moves(settings.text("moves"), document);
  std::string text = settings.take("moves");
  if (escapes) text = join(*parse_list(text), " -> ");
  const NameReader reader(document.names);
  respell_ends(document, reader, settings);
  TT_TRY(const Question ends, graph::read_question(settings, document));
  return paste::check_until_settled(std::move(text), document.names, [&](const paste::Output& output) {
    return Checker(document, reader, ends, output).run();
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
  check.notes.choices.push_back({tr("Check for a cycle"), {{"closed", "true"}}});
}

Result<Settings> with_plain_moves(Settings settings, const graph::Document& document) {
  TT_ENSURE(settings.allow_megabytes("moves", kMostMovesMegabytes));
  const bool plain = are_plain_moves(settings.text("moves"), document);
  if (plain && paste::is_all_ascii(cat(settings.text("start"), settings.text("end")))) return settings;
  const NameReader reader(document.names);
  respell_ends(document, reader, settings);
  if (plain) return settings;
  const paste::Output output(settings.take("moves"), document.names);
  Texts names;
  for (const Line& line : reading::read_vertex_list(output.text, reader, document.graph.size())) {
    if (!line.listed)
      return input_error(tr("moves must be a list of the graph's vertices, not {text}.", in_quotes(line.text)));
    for (const Item& item : line.items) {
      if (item.vertex == kNoVertex) {
        return illegal_moves(static_cast<int>(names.size()) + 1, tr("{name} is not a vertex.", in_quotes(item.text)));
      }
      names.push_back(document.names[item.vertex]);
    }
  }
  settings.set("moves", list_text(names));
  return settings;
}

}  // namespace tt::hamilton
