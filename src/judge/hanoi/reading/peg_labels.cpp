#include "judge/hanoi/reading/peg_labels.h"

#include <algorithm>

#include "base/sentence.h"
#include "paste/scan.h"
#include "paste/spelling.h"

namespace tt::hanoi::reading {
namespace {

using Shape = Word::Shape;

/// The different labels in the order of their first use, and for each label the one that stands for it.
struct Labels {
  std::vector<int> used;
  std::vector<int> twins;
};

Labels labels_in(std::span<const Entry> entries, const Words& words, bool keep_case) {
  std::vector<int> met;
  std::vector<int> uses(words.size());
  for (const Entry& entry : entries) {
    if (uses[entry.from]++ == 0) met.push_back(entry.from);
    if (uses[entry.to]++ == 0) met.push_back(entry.to);
  }
  const auto same = [&](int one, int other) {
    // A language with cases has one form of "first" after "from", and another after "to".
    const Place place = place_of(words[one].text);
    const bool is_inflected = place.index >= 0 && place == place_of(words[other].text) &&
                              words[one].text.substr(0, 4) == words[other].text.substr(0, 4);
    return !keep_case && (paste::folded(words[one].text) == paste::folded(words[other].text) ||
                          (is_inflected && !paste::is_all_ascii(words[one].text)));
  };
  Labels labels{.twins = std::vector<int>(words.size(), -1)};
  for (const int label : std::span(met).first(std::min<std::size_t>(met.size(), 4 * kMostPegs))) {
    const auto twin = std::ranges::find_if(labels.used, [&](int other) { return same(label, other); });
    labels.twins[label] = twin != labels.used.end() ? *twin : label;
    if (labels.twins[label] == label) labels.used.push_back(label);
  }
  return labels;
}

/// The peg that a label names by itself, or -1. `zero` is the number of peg a.
int plain_peg(const Word& word, const Texts& names, int zero) {
  for (const bool exactly : {true, false}) {
    for (std::size_t peg = 0; peg < names.size(); ++peg) {
      if (exactly ? names[peg] == word.text : lower(names[peg]) == lower(word.text)) return static_cast<int>(peg);
    }
  }
  if (word.shape == Shape::Long || word.shape == Shape::Name) return -1;
  const int peg = word.shape == Shape::Number ? word.number - zero : lower(word.text[0]) - 'a';
  return peg >= 0 && peg < kMostPegs ? peg : -1;
}

/// Where each name puts its peg: by its meaning, as an initial, or as one of "X", "Y" and "Z" or "T1", "T2" and "T3".
std::vector<Place> places_of(const Texts& texts) {
  std::vector<Place> places;
  std::string initials;
  bool serial = true;
  for (const std::string& text : texts) {
    places.push_back(place_of(text));
    initials += text.size() == 1 ? lower(text[0]) : '?';
    serial = serial && text.size() == texts[0].size() && text.starts_with(texts[0].substr(0, text.size() - 1));
  }
  for (const std::string_view order : {"sad", "std", "shd", "sid", "sat", "sht", "oad", "otd", "lmr", "lcr"}) {
    if (texts.size() != 3 || !std::ranges::is_permutation(initials, order)) continue;
    for (std::size_t i = 0; i < 3; ++i) places[i] = {static_cast<int>(order.find(initials[i])), order[0] != 'l'};
    return places;
  }
  const auto [least, most] = std::ranges::minmax(texts);
  if (!serial || most.back() - least.back() >= std::max<int>(std::ssize(texts), 3)) return places;
  for (std::size_t i = 0; i < texts.size(); ++i) places[i] = {texts[i].back() - least.back()};
  return places;
}

/// Names of the program's own go to the places that they ask for, and the others in the order of their first use.
void place_names(std::vector<int> labels, const Words& words, PegLabels& matched) {
  const int count = static_cast<int>(matched.names.size());
  labels.resize(std::min<std::size_t>(labels.size(), count));
  Texts texts;
  for (const int label : labels) texts.push_back(words[label].text);
  const std::vector<Place> places = places_of(texts);
  const auto placed = std::ranges::count_if(places, [](Place place) { return place.index >= 0; });
  matched.order = placed < 2                                              ? Order::Free
                  : std::ranges::count(places, true, &Place::is_role) > 0 ? Order::Roles
                                                                          : Order::Fixed;
  std::array<bool, kMostPegs> taken{};
  for (const bool by_preference : {true, false}) {
    for (std::size_t i = 0; i < labels.size(); ++i) {
      const int preferred = matched.order == Order::Free ? -1 : std::min(places[i].index, count - 1);
      const int peg = by_preference ? preferred : static_cast<int>(std::ranges::find(taken, false) - taken.begin());
      if (matched.pegs[labels[i]] >= 0 || peg < 0 || taken[peg]) continue;
      taken[peg] = true;
      matched.pegs[labels[i]] = peg;
      matched.names[peg] = texts[i];
    }
  }
  for (int peg = 0; peg < count; ++peg) {
    if (!taken[peg]) matched.names[peg] = tr("peg {number}", peg + 1);
  }
}

}  // namespace

PegLabels match_labels(std::span<const Entry> entries, const Words& words, int count, const Texts& names) {
  const auto [labels, twins] = labels_in(entries, words, !names.empty());
  const auto has = [&, &used = labels](std::string_view text) {
    return std::ranges::any_of(used, [&](int label) { return words[label].text == text; });
  };
  // Among 1, 2 and 3 a lone 0 is a mistake, unless there are more pegs.
  const auto zeros = std::ranges::count_if(
      entries, [&](const Entry& entry) { return words[entry.from].number == 0 || words[entry.to].number == 0; });
  const int zero = has("0") && !(zeros == 1 && entries.size() > 3 && has("3") && !has("4") && count <= 3) ? 0 : 1;
  PegLabels matched{std::vector<int>(words.size(), -1), names};
  int plain_count = 0;
  int highest = 2;
  for (const int label : labels) {
    matched.pegs[label] = plain_peg(words[label], names, zero);
    plain_count += matched.pegs[label] >= 0 ? 1 : 0;
    highest = std::max(highest, matched.pegs[label]);
  }
  // "S", "D" and "A" are names, though two of them could be letters of pegs. Among a, b and c, "x" is a mistake.
  const bool all_plain = plain_count == std::ssize(labels);
  const bool first_is_plain = !labels.empty() && matched.pegs[labels[0]] == 0 && matched.pegs[labels.back()] < 0 &&
                              plain_count == 2 && labels.size() == 3 && matched.pegs[labels[1]] < 3;
  // Three labels are three pegs, even if they are 0, 2 and 3.
  const bool has_gap = names.empty() && entries.size() > 2 && std::ssize(labels) == count && highest >= count;
  const bool own_names = has_gap || (!all_plain && !first_is_plain && plain_count < (names.empty() ? 3 : 1));
  const int needed = own_names ? std::clamp(static_cast<int>(labels.size()), 3, kMostPegs) : highest + 1;
  matched.needed = needed;
  matched.names.resize(count);
  for (int& peg : matched.pegs) {
    if (peg >= std::ssize(matched.names) || own_names) peg = -1;
  }
  if (own_names) {
    place_names(labels, words, matched);
  } else if (names.empty()) {
    const char sample = labels.empty() ? 'a' : words[labels[0]].text[0];
    const int first = !is_letter(sample) ? '0' + zero : sample == lower(sample) ? 'a' : 'A';
    for (int peg = 0; peg < std::ssize(matched.names); ++peg) matched.names[peg] = static_cast<char>(first + peg);
  }
  for (std::size_t label = 0; label < twins.size(); ++label) {
    if (twins[label] >= 0) matched.pegs[label] = matched.pegs[twins[label]];
  }
  return matched;
}

}  // namespace tt::hanoi::reading
