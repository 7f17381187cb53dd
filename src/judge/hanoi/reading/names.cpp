#include "judge/hanoi/reading/names.h"

#include <algorithm>
#include <map>
#include <set>

namespace tt::hanoi::reading {
namespace {

using NameSet = std::set<std::string>;

bool is_long(const Term& term, const Words& words) { return term.kind == Kind::Word && !words.is_slot(term); }

/// Runs of words that are never seen apart, as "New York" is not.
Texts phrases_in(const Sample& sample) {
  const Words& words = sample.words;
  std::vector<int> uses(words.size());
  std::map<std::pair<Label, Label>, int> pairs;
  for (const Terms terms : sample.clauses) {
    for (std::size_t at = 0; at < terms.size(); ++at) {
      if (!is_long(terms[at], words) || words.hint(terms[at]) != Hint::None) continue;
      ++uses[terms[at].label];
      if (at > 0 && terms[at - 1].kind == Kind::Word) ++pairs[{terms[at - 1].label, terms[at].label}];
    }
  }
  const auto are_joined = [&](const Term& one, const Term& next) {
    const auto pair = pairs.find({one.label, next.label});
    return pair != pairs.end() && pair->second > 1 && pair->second == uses[one.label] &&
           pair->second == uses[next.label];
  };
  NameSet phrases;
  for (const Terms terms : sample.clauses) {
    for (std::size_t first = 0, last = 0; first < terms.size(); first = ++last) {
      while (last + 1 < terms.size() && are_joined(terms[last], terms[last + 1])) ++last;
      if (last > first) phrases.emplace(terms[first].text.begin(), terms[last].text.end());
    }
  }
  return {phrases.begin(), phrases.end()};
}

/// Words are rivals if two clauses differ in nothing else but numbers. "Enter" and "leave" are rivals in one place;
/// pegs are rivals as the source and as the target.
NameSet rivals(std::string_view text, const Sample& plain) {
  constexpr std::size_t kLongestMove = 40;
  const Sample sample(text, phrases_in(plain));
  std::map<std::pair<int, std::uint32_t>, std::set<Label>> contests;
  for (const Terms terms : sample.clauses) {
    std::vector<Label> labels;
    for (const Term& term : terms) {
      if (term.is_value()) labels.push_back(term.label);
    }
    for (int place = 0; place < std::ssize(labels) && labels.size() <= kLongestMove; ++place) {
      std::uint32_t rest = 0;
      for (int at = 0; at < std::ssize(labels); ++at) rest = paste::reworded(rest, at == place ? 0 : labels[at] + 2);
      if (labels[place] != kNoLabel) contests[{place, rest}].insert(labels[place]);
    }
  }
  std::erase_if(contests, [](const auto& contest) { return contest.second.size() < 2; });
  std::map<Label, std::set<int>> places;
  for (const auto& [context, labels] : contests) {
    for (const Label label : labels) places[label].insert(context.first);
  }
  NameSet names;
  for (const auto& [context, labels] : contests) {
    if (std::ranges::none_of(labels, [&](Label label) { return places[label].size() > 1; })) continue;
    for (const Label label : labels) names.insert(sample.words[label].text);
  }
  return names;
}

bool is_link(Terms terms, std::size_t at, const Words& words) {
  if (at >= terms.size()) return false;
  const Hint hint = words.hint(terms[at]);
  return terms[at].kind == Kind::Arrow || terms[at].kind == Kind::BackArrow || hint == Hint::From || hint == Hint::To;
}

/// "Left" and "spare", where a peg would stand.
NameSet places(std::string_view /*text*/, const Sample& sample) {
  const Words& words = sample.words;
  NameSet names;
  for (const Terms terms : sample.clauses) {
    const bool is_bare = std::ranges::count(terms, Kind::Word, &Term::kind) == 2;
    for (std::size_t at = 0; at < terms.size(); ++at) {
      if (!is_long(terms[at], words) || terms[at].text == "from" || terms[at].text == "to") continue;
      const bool is_linked =
          is_link(terms, at - 1, words) || is_link(terms, at - 2, words) || is_link(terms, at + 1, words);
      if ((is_bare || is_linked) && place_of(terms[at].text).index >= 0) names.emplace(terms[at].text);
    }
  }
  return names;
}

/// For a text too short or too wrong to vary: what stands at an arrow, or after "from" and "to" where a disc is named.
NameSet linked(std::string_view /*text*/, const Sample& sample) {
  const Words& words = sample.words;
  NameSet names;
  for (const Terms terms : sample.clauses) {
    bool names_disc = false;
    for (std::size_t at = 0; at < terms.size(); ++at) {
      names_disc = names_disc || words.hint(terms[at]) == Hint::Disc;
      const auto is_arrow = [&](std::size_t index) { return index < terms.size() && terms[index].kind == Kind::Arrow; };
      const bool is_linked = is_arrow(at - 1) || is_arrow(at + 1) || (names_disc && is_link(terms, at - 1, words));
      if (is_linked && is_long(terms[at], words) && words.hint(terms[at]) == Hint::None) names.emplace(terms[at].text);
    }
  }
  return names;
}

constexpr NameSet (*kNamings[])(std::string_view, const Sample&) = {rivals, places, linked};

}  // namespace

std::vector<Texts> possible_names(std::string_view text, const Texts& given) {
  const Sample sample(text, given);
  std::vector<Texts> sets{given};
  for (const auto naming : kNamings) {
    NameSet names = naming(text, sample);
    std::erase_if(names, [](const std::string& name) { return name.size() == 1; });
    if (names.empty() || names.size() > 2 * kMostPegs) continue;
    names.insert(given.begin(), given.end());
    sets.emplace_back(names.begin(), names.end());
  }
  return sets;
}

}  // namespace tt::hanoi::reading
