#include "judge/knight/mistakes/suspects.h"

#include <algorithm>
#include <map>
#include <utility>

#include "base/settings.h"

namespace tt::knight::mistakes {
namespace {

using namespace trace;

constexpr std::size_t kLongestTable = 1000;

/// The whole numbers among tokens that hold nothing else but brackets and labels.
std::vector<int> numbers_in(Tokens tokens) {
  std::vector<int> numbers;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const bool label = at + 1 < tokens.size() && tokens[at + 1].text == ":";
    const auto number = parse_integer(tokens[at].text);
    if (tokens[at].kind != Token::Kind::Sign && !label && !number) return {};
    if (number)
      numbers.push_back(static_cast<int>(std::min<std::int64_t>(*number, kMaxSide)) *
                        (at > 0 && tokens[at - 1].text == "-" ? -1 : 1));
  }
  return numbers;
}

struct Entry {
  Leap leap;
  int line = 0;
};

WrongEntry wrong_among(const std::vector<Entry>& entries, const Board& board) {
  const auto is_leap = [&](const Entry& entry) { return std::ranges::count(board.order, entry.leap) > 0; };
  if (2 * std::ranges::count_if(entries, is_leap) <= std::ssize(entries)) return {};
  if (const auto wrong = std::ranges::find_if_not(entries, is_leap); wrong != entries.end())
    return {wrong->line, wrong->leap};
  for (auto entry = entries.begin(); entry != entries.end(); ++entry) {
    if (std::ranges::find(entries.begin(), entry, entry->leap, &Entry::leap) != entry)
      return {entry->line, entry->leap, true};
  }
  return {};
}

bool is_order(const Token& token) { return keyword_index(token.text, "< <= > >=") >= 0; }
bool is_name(const Token& token) { return token.kind == Token::Kind::Name; }

/// The index at which a comparison changes its answer: 0 for `x >= 0`, and the side for `x < n` and `x <= n - 1`.
std::optional<int> boundary_of(Tokens line, std::size_t at, int side) {
  const bool strict_below = line[at].text == "<" || line[at].text == ">=";
  const auto number_at = [&](std::size_t place) {
    return place < line.size() ? parse_integer(line[place].text) : std::nullopt;
  };
  const auto text_at = [&](std::size_t place) { return place < line.size() ? line[place].text : ""; };
  if (const auto left = number_at(at - 1); left && text_at(at - 2) != "+") {
    return (text_at(at - 2) == "-" ? -*left : *left) + (strict_below ? 1 : 0);
  }
  const bool negative = text_at(at + 1) == "-";
  if (const auto right = number_at(at + (negative ? 2 : 1)))
    return (negative ? -*right : *right) + (strict_below ? 0 : 1);
  std::size_t end = at + 1;
  while (end < line.size() &&
         (text_at(end) == "." || (is_name(line[end]) && (end == at + 1 || text_at(end - 1) == "."))))
    ++end;
  if (text_at(end) == "(" || text_at(end) == "[") return std::nullopt;
  const int shift = static_cast<int>(number_at(end + 1).value_or(0)) * (text_at(end) == "-"   ? -1
                                                                        : text_at(end) == "+" ? 1
                                                                                              : 0);
  return side + shift + (strict_below ? 0 : 1);
}

}  // namespace

WrongEntry wrong_entry(const Evidence& evidence, const Board& board) {
  std::vector<Entry> earlier;
  const Tokens tokens = evidence.tokens();
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    std::vector<Entry> pairs;
    std::vector<Entry> singles;
    const std::vector<Tokens> items =
        items_of(group_at(tokens.subspan(at, std::min(kLongestTable, tokens.size() - at))));
    for (const Tokens item : items) {
      const std::vector<int> numbers = numbers_in(item);
      if (numbers.size() == 2) pairs.push_back({{numbers[0], numbers[1]}, item[0].line});
      if (numbers.size() == 1) singles.push_back({{numbers[0], 0}, item[0].line});
    }
    if (items.size() < 4) continue;
    if (singles.size() == items.size() && singles.size() == earlier.size()) {
      // The table to blame is the one whose numbers are not those of the leaps.
      const auto part = [](const Entry& entry) { return entry.leap.dx; };
      const bool first_is_right =
          earlier.size() == board.order.size() && std::ranges::all_of(earlier, [&](const Entry& entry) {
            return std::ranges::count(earlier, part(entry), part) ==
                   std::ranges::count(board.order, part(entry), &Leap::dx);
          });
      for (std::size_t index = 0; index < singles.size(); ++index) {
        pairs.push_back(
            {{part(earlier[index]), part(singles[index])}, (first_is_right ? singles : earlier)[index].line});
      }
    }
    if (singles.size() == items.size()) earlier = singles;
    if (const WrongEntry wrong = pairs.size() == items.size() ? wrong_among(pairs, board) : WrongEntry{};
        wrong.line > 0)
      return wrong;
  }
  return {};
}

std::vector<int> bounds_tests(const Evidence& evidence) {
  std::vector<int> several;
  std::vector<int> single;
  int last = 0;
  for (const Token& token : evidence.tokens()) {
    if (!is_order(token) || std::exchange(last, token.line) == token.line) continue;
    const Tokens line = evidence.tokens_on(token.line);
    if (line[0].text == "for" || line[0].text == "while") continue;
    int edges = 0;
    for (std::size_t at = 1; at + 1 < line.size(); ++at)
      edges += is_order(line[at]) && boundary_of(line, at, 0) ? 1 : 0;
    if (edges > 0) (edges > 1 ? several : single).push_back(token.line);
  }
  // One comparison alone is more often about something else, unless it stands by such a test.
  std::erase_if(single, [&](int line) { return !several.empty() && std::abs(line - several[0]) > 2; });
  several.insert(several.end(), single.begin(), single.end());
  std::ranges::sort(several);
  return several;
}

int odd_bounds_test(const Evidence& evidence, const Board& board, int origin) {
  struct Tested {
    int line = 0;
    int lows = 0;
    int highs = 0;
  };
  std::map<std::string_view, Tested> indexes;
  for (const int number : bounds_tests(evidence)) {
    const Tokens line = evidence.tokens_on(number);
    int inside = 0;
    int count = 0;
    Tokens joined;
    for (std::size_t at = 1; at + 1 < line.size(); ++at) {
      const auto boundary = is_order(line[at]) ? boundary_of(line, at, board.width) : std::nullopt;
      if (!boundary) continue;
      if (boundary != origin && boundary != origin + board.width && boundary != origin + board.height) return number;
      const bool mirrored = line[at - 1].kind == Token::Kind::Number && (at < 2 || line[at - 2].text != "+");
      const bool is_sum = at > 2 && (line[at - 2].text == "+" || line[at - 2].text == "-");
      Tested& tested = indexes[line[mirrored ? at + 1 : is_sum ? at - 3 : at - 1].text];
      tested.line = number;
      ++(boundary == origin ? tested.lows : tested.highs);
      inside += (line[at].text[0] == '>') == ((boundary == origin) != mirrored) ? 1 : 0;
      if (count++ == 0) joined = line.subspan(at);
    }
    // Tests for being inside are joined by "and", and those for being outside by "or".
    const bool misjoined = mentions(joined, inside > 0 ? "or" : "and") || mentions(joined, inside > 0 ? "||" : "&&");
    if (count > 1 && (misjoined || (inside != 0 && inside != count))) return number;
  }
  // Each index is tested against both edges, and as often against the one as against the other.
  int line = 0;
  for (const auto& [name, tested] : indexes) {
    if (tested.lows != tested.highs) line = std::max(line, tested.line);
  }
  return line;
}

int odd_loop(const Evidence& evidence, const Board& board) {
  const auto count = static_cast<int>(board.order.size());
  for (const Token& token : evidence.tokens()) {
    const Tokens line = token.text == "for" ? evidence.tokens_on(token.line) : Tokens();
    const bool of_side = std::abs(board.width - count) <= 1 || std::abs(board.height - count) <= 1;
    const bool near =
        !of_side && (mentions(line, cat(count - 1)) || mentions(line, cat(count + 1))) && !mentions(line, "<=");
    const bool skips =
        mentions(line, cat(count)) && (mentions(line, "1") || mentions(line, ">") || mentions(line, "<="));
    if (near || (skips && !of_side)) return token.line;
  }
  return 0;
}

Literal wrong_size(const Evidence& evidence, const Board& board) {
  Literal wrong;
  const Tokens tokens = evidence.tokens();
  for (std::size_t at = 2; at < tokens.size(); ++at) {
    const auto number = parse_integer(tokens[at].text);
    if (!number || *number < 3) continue;
    if (*number == board.width || *number == board.height) return {};
    const bool ends = at + 1 == tokens.size() || tokens[at + 1].line > tokens[at].line ||
                      keyword_index(tokens[at + 1].text, "; )") >= 0;
    const bool given = tokens[at - 1].text == "=" || (tokens[at - 1].text == "(" && tokens[at - 2].text != "range");
    if (ends && given && wrong.line == 0 && *number <= kMaxSide) wrong = {tokens[at].line, cat(*number)};
  }
  const bool asks = std::ranges::any_of(tokens, [](const Token& token) {
    return keyword_index(token.text, "input prompt stdin question readFileSync") >= 0;
  });
  return asks ? Literal() : wrong;
}

std::string_view changed_on(const Evidence& evidence, int line) {
  const Tokens tokens = evidence.tokens_on(line);
  const auto access = std::ranges::find_if(
      tokens, [](const Token& token) { return keyword_index(token.text, "[ append push add set") >= 0; });
  if (access == tokens.end() || access - tokens.begin() < (access->text == "[" ? 1 : 2)) return {};
  return access[access->text == "[" ? -1 : -2].text;
}

Literal free_value_in(const Evidence& evidence, int line) {
  const Tokens tokens = evidence.tokens_on(line);
  for (std::size_t at = 1; at + 1 < tokens.size(); ++at) {
    if (tokens[at - 1].text != "]" || keyword_index(tokens[at].text, "== === != !== is =") < 0) continue;
    const bool negative = tokens[at + 1].text == "-" && at + 2 < tokens.size();
    const Token& value = tokens[at + (negative ? 2 : 1)];
    if (value.kind == Token::Kind::Number) return {line, cat(negative ? "-" : "", value.text)};
  }
  return {};
}

int visited_test(const Evidence& evidence, int marking_line) {
  const std::string_view name = changed_on(evidence, marking_line);
  for (const Token& token : evidence.tokens()) {
    if (token.text != name || &token == evidence.tokens().data()) continue;
    const Tokens line = evidence.tokens_on(token.line);
    const Tokens rest(&token + 1, line.data() + line.size());
    Tokens after = rest;
    while (!after.empty() && after[0].text == "[" && !group_at(after).empty())
      after = after.subspan(group_at(after).size());
    const bool reads_square = after.size() < rest.size() && (after.empty() || after[0].text != "=");
    const bool looks_up = ((&token - 1)->text == "in" && line[0].text != "for") ||
                          (rest.size() > 1 && keyword_index(rest[1].text, "has includes get some") >= 0);
    const bool decides =
        evidence.is_test(token.line) || mentions(line, "return") || mentions(line, "&&") || mentions(line, "and");
    if ((reads_square || looks_up) && decides) return token.line;
  }
  return 0;
}

}  // namespace tt::knight::mistakes
