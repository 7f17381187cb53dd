#include "judge/graph/reading/vertex_list.h"

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "paste/scan.h"

namespace tt::hamilton::reading {
namespace {

bool is_known(const Item& item) { return item.vertex != kNoVertex; }
std::size_t count_known(const Items& items) { return std::ranges::count_if(items, is_known); }

/// The line without a number such as `3.` or `3)` before it.
std::string_view without_number(std::string_view line) {
  const std::string_view rest = line.substr(std::min(line.find_first_not_of("0123456789"), line.size()));
  return rest != line && (rest.starts_with(". ") || rest.starts_with(") ")) ? rest.substr(2) : line;
}

/// The line without a label such as `Path:` or `path =` before it.
std::string_view without_label(std::string_view line) {
  const std::size_t end = std::min(line.find(':'), line.find("= "));
  return end == std::string_view::npos ? line : line.substr(end + 1);
}

/// TSPLIB's tours stand between these two marks.
std::string_view tour_section(std::string_view text) {
  constexpr std::string_view kMark = "TOUR_SECTION";
  const std::size_t start = text.substr(0, 2000).find(kMark);
  if (start == std::string_view::npos) return text;
  text.remove_prefix(start + kMark.size());
  return text.substr(0, std::min(text.find("-1"), text.find("EOF")));
}

/// The same for lines with the same words around their vertices, and 0 for those with none.
std::size_t wording_of(const Items& items) {
  std::size_t wording = 0;
  for (const Item& item : items) {
    if (!is_known(item) && !is_digit(item.text[0])) wording = wording * 31 + std::hash<std::string_view>()(item.text);
  }
  return wording;
}

/// Words that come back on many lines, as in "Go from a to b", are a sentence. It may even hold a name, such as "a".
void drop_sentences(std::vector<Line>& lines) {
  std::unordered_map<std::size_t, std::vector<Line*>> groups;
  for (Line& line : lines) {
    if (const std::size_t wording = wording_of(line.items); wording != 0 && count_known(line.items) > 0)
      groups[wording].push_back(&line);
  }
  for (const auto& [wording, group] : groups) {
    if (group.size() < 2) continue;
    std::vector<bool> fixed(group[0]->items.size(), group.size() > 2);
    for (const Line* line : group) {
      for (std::size_t i = 0; i < fixed.size(); ++i) {
        fixed[i] = fixed[i] && line->items.size() == fixed.size() && line->items[i].text == group[0]->items[i].text;
      }
    }
    for (Line* line : group) {
      Items names;
      for (std::size_t i = 0; i < line->items.size(); ++i) {
        if (is_known(line->items[i]) && !(i < fixed.size() && fixed[i] && fixed.size() < 12))
          names.push_back(line->items[i]);
      }
      line->items = std::move(names);
    }
  }
}

/// In rows of two, the first may be the step's number, or the vertex that the row before went to.
void drop_first_column(std::vector<Line>& lines) {
  const auto is_row = [](const Line& line) { return line.items.size() == 2 && is_known(line.items[1]); };
  const auto step_of = [](const Line& line) { return parse_integer(line.items[0].text).value_or(-2); };
  int rows = 0;
  int counted = 0;
  int chained = 0;
  const Line* last = nullptr;
  for (const Line& line : lines) {
    if (!is_row(line)) continue;
    ++rows;
    if (last == nullptr ? step_of(line) == 0 || step_of(line) == 1 : step_of(line) > step_of(*last)) ++counted;
    if (last != nullptr && line.items[0].vertex == last->items[1].vertex) ++chained;
    last = &line;
  }
  const bool numbered = rows >= 3 && counted == rows && step_of(*last) <= std::ssize(lines);
  const bool chain = chained > 0 && (numbered ? chained + 1 == rows : 2 * chained >= rows);
  if (!chain && !numbered) return;
  Vertex reached = kNoVertex;
  for (Line& line : lines) {
    if (!is_row(line)) continue;
    if (!chain || line.items[0].vertex == reached) line.items.erase(line.items.begin());
    reached = line.items.back().vertex;
  }
}

/// A line is of the list if it is mostly names. A run of names after some words is a list too.
void choose_lines(std::vector<Line>& lines, int vertices) {
  std::size_t longest = 0;
  std::size_t total = 0;
  for (Line& line : lines) {
    Items& items = line.items;
    const auto is_wordy = [](const Item& item) {
      return !is_known(item) && item.text.size() > 2 && !is_digit(item.text[0]);
    };
    if (count_known(items) >= static_cast<std::size_t>(std::max(vertices, 2))) {
      const auto run = std::ranges::search_n(items, vertices, true, {}, is_known).begin();
      if (run != items.end() && run != items.begin() && is_wordy(*(run - 1))) items.erase(items.begin(), run);
      const auto tail = std::find_if_not(items.begin() + std::min<std::ptrdiff_t>(vertices, std::ssize(items)),
                                         items.end(), is_known);
      if (std::any_of(tail, items.end(), is_wordy)) items.erase(tail, items.end());
    }
    line.listed = 2 * count_known(items) > items.size();
    longest = std::max(longest, line.listed ? items.size() : 0);
    total += line.listed ? items.size() : 0;
  }
  for (std::size_t i = 0; i < lines.size(); ++i) {
    Line& line = lines[i];
    const bool alone = line.items.size() == 1;
    // Beside a whole list, "Length: 5" is a remark even if 5 is a vertex, and so is the number of vertices above it.
    const bool is_count = i == 0 && line.text == cat(vertices) && std::cmp_greater(total, vertices);
    if (alone &&
        (is_count || (longest > 1 && without_label(line.text) != line.text && line.items[0].text != line.text)))
      line.listed = false;
    // In a column of names, a word that is none is a mistake.
    if (alone && longest == 1 && i > 0 && i + 1 < lines.size() && lines[i - 1].listed &&
        count_known(lines[i + 1].items) == 1)
      line.listed = true;
    // "Start at a" may open a column of sentences.
    if (!line.listed && longest == 1 && count_known(line.items) == 1 && is_known(line.items.back()) &&
        i + 1 < lines.size() && lines[i + 1].listed && !alone && total + 1 == static_cast<std::size_t>(vertices)) {
      line.items = {line.items.back()};
      line.listed = true;
    }
  }
}

}  // namespace

std::vector<Line> read_vertex_list(std::string_view text, const NameReader& reader, int vertices) {
  std::vector<Line> lines;
  const std::string_view section = tour_section(text);
  int number = static_cast<int>(std::count(text.data(), section.data(), '\n'));
  for (std::string_view rest = section; !rest.empty();) {
    Line line{.text = trim(paste::take_line(rest)), .number = ++number};
    line.items = reader.items_in(without_number(line.text));
    if (line.items.empty()) continue;
    if (count_known(line.items) < line.items.size() && without_label(line.text) != line.text) {
      line.items = reader.items_in(without_label(line.text));
    }
    lines.push_back(std::move(line));
  }
  drop_sentences(lines);
  drop_first_column(lines);
  choose_lines(lines, vertices);
  return lines;
}

}  // namespace tt::hamilton::reading
