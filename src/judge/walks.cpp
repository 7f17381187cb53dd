#include "judge/walks.h"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

namespace tt {
namespace {

/// Of two that are as common, the later, since an answer follows what it is about.
std::uint32_t commonest_wording(const Stops& stops) {
  std::unordered_map<std::uint32_t, std::size_t> uses;
  std::uint32_t best = stops[0].wording;
  for (const Stop& stop : stops) {
    if (++uses[stop.wording] >= uses[best]) best = stop.wording;
  }
  return best;
}

enum class Belonging { No, Perhaps, Yes };

/// The lines in the commonest wording.
class Body {
 public:
  Body(const Stops& all, const WalkRules& rules) : wording_(commonest_wording(all)), are_numbers_(rules.are_numbers) {
    std::ranges::copy_if(all, std::back_inserter(stops_), [&](const Stop& stop) { return stop.wording == wording_; });
    if (stops_.size() == all.size()) return;
    for (const Stop& stop : stops_) keys_.insert(stop.key);
    is_whole_ = std::ssize(keys_) >= rules.whole(stops_);
    is_in_sentences_ = wording_ != 0 && (stops_.size() < 3 || stops_[2].line != stops_[0].line);
  }

  /// `last` is the stop that the walk has reached.
  Belonging judge(std::span<const Stop> line, const Stop* last) {
    if (line[0].wording == wording_) return Belonging::Yes;
    const bool is_before = line[0].line < stops_.front().line;
    const bool is_after = line[0].line > stops_.back().line;
    const auto is_new = [&](const Stop& stop) { return !keys_.contains(stop.key); };
    const auto is_echo = [&](const Stop& stop) {
      return last != nullptr ? stop.key == last->key : stop.key == stops_[0].key;
    };
    const bool is_short = line.size() < 3;
    if (is_short && are_numbers_ && (!is_before || is_whole_ || !is_in_sentences_)) return Belonging::No;
    if (std::ranges::none_of(line, is_new)) {
      return is_short && (is_before || is_after || std::ranges::all_of(line, is_echo)) ? Belonging::No
                                                                                       : Belonging::Perhaps;
    }
    if (is_whole_ && is_short && (is_before || (is_after && !is_in_sentences_))) return Belonging::No;
    const bool goes_on = std::ranges::all_of(line, [&](const Stop& stop) { return is_new(stop) || is_echo(stop); });
    if (!goes_on || (is_after && line[0].wording != 0 && !is_in_sentences_)) return Belonging::Perhaps;
    return Belonging::Yes;
  }

 private:
  std::uint32_t wording_;
  bool are_numbers_;
  Stops stops_;
  std::unordered_set<std::int64_t> keys_;
  bool is_whole_ = false;
  bool is_in_sentences_ = false;
};

/// Moves printed as "from, to" repeat each stop.
void join_moves(Stops& stops) {
  std::size_t repeats = 0;
  for (std::size_t to = 1; to + 1 < stops.size(); to += 2) repeats += stops[to].key == stops[to + 1].key ? 1 : 0;
  if (stops.size() % 2 != 0 || 4 * repeats < stops.size()) return;
  std::size_t kept = 1;
  for (std::size_t index = 1; index < stops.size(); ++index) {
    if (index % 2 == 1 || stops[index].key != stops[kept - 1].key) stops[kept++] = stops[index];
  }
  stops.resize(kept);
}

/// An answer ends with a line or a bracket, once it has as many stops as a tour. Its return to the start is part of it.
std::vector<Stops> answers_in(std::string_view text, const Stops& stops, std::int64_t whole) {
  const auto gap_before = [&](std::size_t at) {
    return text.substr(stops[at - 1].end, std::max(stops[at].begin - stops[at - 1].end, 0));
  };
  const auto line_ends_before = [&](std::size_t at) { return std::ranges::count(gap_before(at), '\n'); };
  const auto may_start = [&](std::size_t at) {
    const std::string_view gap = gap_before(at);
    return gap.contains('\n') || (gap.contains(']') && gap.contains('[') && !gap_before(1).contains(']')) ||
           gap.contains("]]");
  };
  std::vector<Stops> answers(1);
  for (std::size_t at = 0; at < stops.size(); ++at) {
    const Stops& answer = answers.back();
    const auto left = static_cast<std::int64_t>(stops.size() - at);
    if (std::ssize(answer) >= whole && whole > 1 && 2 * left >= std::max<std::int64_t>(whole, 6) && may_start(at)) {
      const bool is_apart = line_ends_before(at) > line_ends_before(at + 1) || !may_start(at + 1);
      const bool returns =
          std::ssize(answer) == whole && stops[at].key == answer[0].key && !is_apart && left % whole != 0;
      if (!returns) answers.emplace_back();
    }
    answers.back().push_back(stops[at]);
  }
  return answers;
}

}  // namespace

Walks walks_in(std::string_view text, const Stops& stops, const WalkRules& rules) {
  Walks walks;
  if (stops.empty()) return walks;
  Body body(stops, rules);
  Stops listed;
  for (auto first = stops.begin(), end = first; first != stops.end(); first = end) {
    end = std::find_if(first, stops.end(), [&](const Stop& stop) { return stop.line != first->line; });
    const Belonging belonging = body.judge({first, end}, listed.empty() ? nullptr : &listed.back());
    if (belonging == Belonging::Perhaps && !walks.doubt) walks.doubt = *first;
    if (belonging >= (rules.takes_doubtful_lines ? Belonging::Perhaps : Belonging::Yes))
      listed.insert(listed.end(), first, end);
  }
  join_moves(listed);
  walks.answers = answers_in(text, listed, rules.whole(listed));
  return walks;
}

}  // namespace tt
