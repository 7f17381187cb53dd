#include "judge/graph/reading/vertex_list.h"

#include <algorithm>
#include <unordered_map>

#include "paste/scan.h"

namespace tt::hamilton::reading {
namespace {

using Kind = paste::Token::Kind;

struct Row {
  /// Without its number and its label.
  Items items;
  /// The same for rows with the same words around their vertices, and 0 for those with none.
  std::uint32_t wording = 0;
  bool is_sentence = false;
};

bool is_known(const Item& item) { return item.vertex != kNoVertex; }
bool is_other_word(const Item& item) { return !is_known(item) && !is_digit(item.text[0]); }

/// TSPLIB's tours stand between these two marks.
std::string_view tour_section(std::string_view text) {
  constexpr std::string_view kMark = "TOUR_SECTION";
  const std::size_t start = text.substr(0, 2000).find(kMark);
  if (start == std::string_view::npos) return text;
  text.remove_prefix(start + kMark.size());
  return text.substr(0, std::min(text.find("-1"), text.find("EOF")));
}

/// `ABCD` is four vertices.
void spell_out(Items& items, const NameReader& reader) {
  if (items.size() != 1 || is_known(items[0]) || items[0].text.size() < 3) return;
  const std::string_view word = items[0].text;
  Items letters;
  for (std::size_t at = 0; at < word.size(); ++at)
    letters.push_back({reader.find(word.substr(at, 1)), word.substr(at, 1)});
  if (std::ranges::all_of(letters, is_known)) items = std::move(letters);
}

Row row_of(std::span<const paste::Token> tokens, const NameReader& reader) {
  const bool is_numbered = tokens.size() > 2 && tokens[0].kind == Kind::Number && tokens[2].spaced &&
                           (tokens[1].symbol == '.' || tokens[1].symbol == ')');
  if (is_numbered) tokens = tokens.subspan(2);
  Row row{reader.items_in(tokens, false)};
  if (std::ranges::none_of(row.items, is_known)) row.items = reader.items_in(tokens, true);
  const auto colon = std::ranges::find(tokens, Kind::Colon, &paste::Token::kind);
  const auto is_in_label = [&](const Item& item) { return colon != tokens.end() && item.text.data() < colon->begin(); };
  const auto has_label =
      std::ranges::any_of(row.items, [&](const Item& item) { return is_in_label(item) && !is_known(item); });
  for (const Item& item : row.items) {
    if (has_label && is_in_label(item) && is_other_word(item)) row.wording = paste::reworded(row.wording, item.text);
  }
  if (has_label) std::erase_if(row.items, is_in_label);
  std::erase_if(row.items,
                [](const Item& item) { return !is_known(item) && paste::is_among(item.text, "to then and back"); });
  spell_out(row.items, reader);
  return row;
}

/// Words that come back on several lines, as in "Go from a to b", are a sentence. It may even hold a name, such as "a".
void drop_sentences(std::vector<Row>& rows) {
  std::unordered_map<std::uint32_t, std::vector<Row*>> groups;
  for (Row& row : rows) {
    std::uint32_t wording = row.wording;
    for (const Item& item : row.items) wording = is_other_word(item) ? paste::reworded(wording, item.text) : wording;
    if (wording != row.wording && std::ranges::any_of(row.items, is_known)) groups[wording].push_back(&row);
  }
  for (const auto& [wording, group] : groups) {
    if (group.size() < 2) continue;
    const Items first = group[0]->items;
    std::vector<bool> fixed(first.size(), group.size() > 2 && first.size() < 7);
    for (const Row* row : group) {
      for (std::size_t at = 0; at < fixed.size(); ++at) {
        fixed[at] = fixed[at] && row->items.size() == first.size() && row->items[at].text == first[at].text;
      }
    }
    for (Row* row : group) {
      Row sentence{.wording = wording, .is_sentence = true};
      for (std::size_t at = 0; at < row->items.size(); ++at) {
        if (is_known(row->items[at]) && !(at < fixed.size() && fixed[at])) sentence.items.push_back(row->items[at]);
      }
      *row = std::move(sentence);
    }
  }
}

/// In rows of two, the first may count the steps; unless it is always the vertex that the row before went to.
void drop_counts(std::vector<Row>& rows) {
  std::vector<Items*> pairs;
  for (Row& row : rows) {
    if (row.items.size() == 2 && parse_integer(row.items[0].text)) pairs.push_back(&row.items);
  }
  if (pairs.size() < 3) return;
  const auto count_at = [&](std::size_t row) { return *parse_integer((*pairs[row])[0].text); };
  bool is_chain = true;
  for (std::size_t row = 1; row < pairs.size(); ++row) {
    if (count_at(0) > 1 || count_at(row) != count_at(row - 1) + 1) return;
    is_chain = is_chain && (*pairs[row])[0].vertex == (*pairs[row - 1])[1].vertex;
  }
  for (Items* items : pairs) items->erase(items->begin(), items->begin() + (is_chain ? 0 : 1));
}

/// Leaves the items of the list, if the row has one: a run of as many names as a tour has, else a row of mostly names,
/// else the name that ends a sentence. A word among the names stays, as a mistake.
void keep_list(Row& row, int vertices) {
  Items& items = row.items;
  const auto is_wordy = [](const Item& item) { return is_other_word(item) && item.text.size() > 1; };
  auto first = std::ranges::search_n(items, std::max(vertices, 2), true, {}, is_known).begin();
  auto end = std::find_if(first, items.end(), is_wordy);
  if (first == items.end() || (first != items.begin() && !is_wordy(first[-1]))) {
    first = std::ranges::find_if_not(items, is_wordy);
    end = items.end();
  }
  const auto names = std::count_if(first, end, is_known);
  if (2 * names <= end - first || (first != items.begin() && names < 2 && items.size() > 4)) first = end;
  // "Oslo" misspelt is no label.
  if (first - items.begin() == 1 && end - first > 1 && end - items.begin() == vertices) first = items.begin();
  for (auto word = items.begin(); word != first && first != end; ++word)
    row.wording = paste::reworded(row.wording, word->text);
  items = Items(first, end);
}

}  // namespace

Printout read_vertex_list(std::string_view text, const NameReader& reader, int vertices) {
  const std::string_view section = tour_section(text);
  const auto lines_above = static_cast<int>(std::count(text.data(), section.data(), '\n'));
  Printout printout;
  std::vector<Row> rows;
  paste::Tokens tokens;
  int number = lines_above;
  for (std::string_view rest = section; !rest.empty();) {
    const std::string_view line = trim(paste::take_line(rest));
    ++number;
    paste::tokenise(line, tokens);
    Row row = row_of(tokens, reader);
    if (row.items.empty() && row.wording == 0) continue;
    rows.push_back(std::move(row));
    printout.lines.emplace_back(number, line);
  }
  drop_sentences(rows);
  drop_counts(rows);
  const auto is_lone_name = [&](std::size_t at) {
    return at < rows.size() && rows[at].items.size() == 1 && is_known(rows[at].items[0]);
  };
  for (std::size_t at = 0; at < rows.size(); ++at) {
    Row& row = rows[at];
    // In a column of names, a word that is none is a mistake.
    const bool is_in_column =
        row.items.size() == 1 && is_lone_name(at - 1) && is_lone_name(at + 1) && row.wording == rows[at - 1].wording;
    if (!row.is_sentence && !is_in_column) keep_list(row, vertices);
    for (const Item& item : row.items) {
      const auto begin = static_cast<int>(item.text.data() - text.data());
      printout.stops.push_back(
          {{item.vertex, begin, begin + static_cast<int>(item.text.size())}, static_cast<int>(at), row.wording});
    }
  }
  // The number of vertices may stand above them.
  const Stops& stops = printout.stops;
  const bool is_counted = std::ssize(stops) > vertices && vertices > 1 && stops[0].line != stops[1].line &&
                          printout.lines[stops[0].line].second == cat(vertices) &&
                          (stops[1].line == stops[2].line || stops.back().key != stops[0].key);
  if (is_counted) printout.stops.erase(stops.begin());
  return printout;
}

}  // namespace tt::hamilton::reading
