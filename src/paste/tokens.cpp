#include "paste/tokens.h"

#include <cmath>

#include "paste/scan.h"
#include "paste/spelling.h"

namespace tt::paste {
namespace {

using Kind = Token::Kind;

constexpr int kLargestNumber = 999'999'999;
constexpr std::size_t kTokensInPart = 4096;

/// A word ends where the script changes.
enum class Script { None, Alphabet, Hangul, Unspaced };

Script script_of(char32_t letter) {
  if (letter < 0x80) return is_letter(static_cast<char>(letter)) || letter == '_' ? Script::Alphabet : Script::None;
  if (!is_in_word(letter)) return Script::None;
  if (letter >= 0xAC00 && letter <= 0xD7A3) return Script::Hangul;
  return letter >= 0x2E80 ? Script::Unspaced : Script::Alphabet;
}

char char_at(std::string_view text, std::size_t at) { return at < text.size() ? text[at] : '\n'; }

std::size_t end_of_digits(std::string_view text, std::size_t at) {
  while (is_digit(char_at(text, at))) ++at;
  return at;
}

std::size_t end_of_word(std::string_view text, std::size_t at, Script script) {
  while (at < text.size() && script != Script::Unspaced) {
    std::size_t next = at + 1;
    if (script != Script::Alphabet || !is_letter(text[at])) {
      next = at;
      if (script_of(next_code_point(text, next)) != script) break;
    }
    at = next;
  }
  return at;
}

/// In `shape`, 9 stands for any digit, and a letter for its capital too.
bool has_shape(std::string_view text, std::string_view shape) {
  return std::ranges::equal(text.substr(0, shape.size()), shape,
                            [](char c, char wanted) { return wanted == '9' ? is_digit(c) : lower(c) == wanted; });
}

/// What follows the digits that end at `end` may make them a decimal number or a measure.
void extend_number(std::string_view text, std::size_t end, Token& token) {
  const std::string_view after = text.substr(end);
  const std::size_t times = after.starts_with('x') ? 1 : after.starts_with("×") ? 2 : 0;
  const bool is_date = end == 4 && has_shape(after, "-99-99") && (text.starts_with("19") || text.starts_with("20"));
  if (has_shape(after, ":99:99") || is_date) {
    end += 6;
    if (has_shape(text.substr(end), ".9") || has_shape(text.substr(end), ",999")) end = end_of_digits(text, end + 1);
    token.kind = Kind::Measure;
  } else if (times > 0 && is_digit(char_at(after, times))) {
    end = end_of_digits(text, end + times);
    token.kind = Kind::Measure;
  } else if (has_shape(after, ".9") || has_shape(after, "e+9")) {
    if (after[0] == '.') end = end_of_digits(text, end + 1);
    if (has_shape(text.substr(end), "e+9") || has_shape(text.substr(end), "e-9")) end = end_of_digits(text, end + 2);
    const double value = std::clamp<double>(parse_decimal(text.substr(0, end)).value_or(0.5), -1e9, kLargestNumber);
    token.value = static_cast<int>(std::round(value));
    if (std::abs(value - token.value) > 1e-6) token.kind = Kind::Measure;
  }
  token.text = text.substr(0, end);
}

Token number_at(std::string_view text) {
  const bool negative = text[0] == '-';
  std::size_t end = negative ? 1 : 0;
  int value = 0;
  for (; is_digit(char_at(text, end)); ++end) {
    value = value > kLargestNumber / 10 ? kLargestNumber : value * 10 + (text[end] - '0');
  }
  Token token{.kind = Kind::Number, .value = negative ? -value : value, .text = text.substr(0, end)};
  if (const char next = char_at(text, end); next > ' ' ? next != ',' : (next & 0x80) != 0)
    extend_number(text, end, token);
  return token;
}

/// An arrow such as `->`, `<==>` or `—>`, a dash, or an equals sign. Nothing if the text starts with none.
std::optional<Token> stroke_at(std::string_view text) {
  std::string_view rest = text;
  const bool backwards = take_prefix(rest, "<");
  const char* const shaft = rest.data();
  const bool doubled = !take_while(rest, [](char c) { return c == '='; }).empty();
  while (!doubled && (take_prefix(rest, "-") || take_prefix(rest, "–") || take_prefix(rest, "—"))) continue;
  if (rest.data() == shaft) return std::nullopt;
  const bool forwards = take_prefix(rest, ">");
  Token token{.kind = Kind::Dash, .symbol = text[0], .text = text.substr(0, text.size() - rest.size())};
  if (forwards) {
    token.kind = backwards ? Kind::TwoWayArrow : Kind::Arrow;
  } else if (backwards) {
    token.kind = Kind::BackArrow;
  } else if (doubled) {
    token.kind = token.text.size() == 1 ? Kind::Colon : Kind::Sign;
  }
  return token;
}

Kind kind_of_symbol(char32_t symbol) {
  constexpr std::pair<std::u32string_view, Kind> kSymbols[] = {
      {U",;|", Kind::Separator}, {U"([{⟨", Kind::Open},     {U")]}⟩", Kind::Close},       {U"\"'`‘’“”«»„", Kind::Quote},
      {U":", Kind::Colon},       {U"←⟵⇐", Kind::BackArrow}, {U"↔⟷⇔⇄", Kind::TwoWayArrow}, {U"→⇒⟶⟹↦▶►⭢⮕", Kind::Arrow}};
  for (const auto& [symbols, kind] : kSymbols) {
    for (const char32_t known : symbols) {
      if (known == symbol) return kind;
    }
  }
  const bool is_dingbat_arrow = symbol >= U'➔' && symbol <= U'➾';
  return is_dingbat_arrow ? Kind::Arrow : Kind::Sign;
}

/// A hyphen is a minus sign only where no name or number can have ended.
Token token_at(std::string_view text, bool may_be_negative) {
  const char c = text[0];
  if (is_digit(c) || (c == '-' && may_be_negative && is_digit(char_at(text, 1)))) return number_at(text);
  std::size_t end = 0;
  const char32_t first = next_code_point(text, end);
  if (const Script script = script_of(first); script != Script::None) {
    return {.kind = Kind::Word, .text = text.substr(0, end_of_word(text, end, script))};
  }
  if (c == '-' || c == '<' || c == '=' || c == '\xE2') {
    if (const auto stroke = stroke_at(text)) return *stroke;
  }
  return {.kind = kind_of_symbol(first), .symbol = c, .text = text.substr(0, end)};
}

/// False at the end of the line, whose "\n" it leaves.
bool add_token(std::string_view& text, Tokens& tokens) {
  const bool spaced = !take_while(text, [](char c) { return is_space(c) && c != '\n'; }).empty() || tokens.empty();
  if (text.empty() || text[0] == '\n') return false;
  const bool after_value =
      !spaced && (tokens.back().symbol == 0 || tokens.back().kind == Kind::Close || tokens.back().kind == Kind::Quote);
  Token& token = tokens.emplace_back(token_at(text, !after_value));
  token.spaced = spaced || token.begin()[-1] == '\n';
  text.remove_prefix(token.text.size());
  return true;
}

bool has_token(std::string_view rest_of_line) {
  take_while(rest_of_line, [](char c) { return is_space(c) && c != '\n'; });
  return !rest_of_line.empty() && rest_of_line[0] != '\n';
}

/// Whether the last bracket of the tokens is open, and the next one of the text closes it.
bool is_wrapped(const Tokens& tokens, std::string_view rest) {
  constexpr std::size_t kReach = 2000;
  const auto last = std::find_if(tokens.rbegin(), tokens.rend(), [](const Token& token) {
    return token.kind == Kind::Open || token.kind == Kind::Close;
  });
  if (last == tokens.rend() || last->kind == Kind::Close) return false;
  const std::size_t next = rest.substr(0, kReach).find_first_of("()[]{}");
  return next != kNowhere && rest[next] == (last->symbol == '(' ? ')' : last->symbol + 2);
}

}  // namespace

[[gnu::noinline]] void tokenise(std::string_view text, Tokens& tokens) {
  tokens.clear();
  while (!text.empty()) {
    if (!add_token(text, tokens)) take(text, 1);
  }
}

const Line* LineReader::next() {
  Tokens& tokens = line_.tokens;
  tokens.clear();
  line_.is_cut = false;
  while (!rest_.empty() && !line_.is_cut) {
    if (tokens.empty()) line_.number = line_ends_ + 1;
    if (add_token(rest_, tokens)) {
      const Token& last = tokens.back();
      depth_ += last.kind == Kind::Open ? 1 : last.kind == Kind::Close ? -1 : 0;
      const bool ends_item = last.kind == Kind::Close && depth_ <= 1;
      const bool ends_value = last.kind == Kind::Number || last.kind == Kind::Separator || rest_.starts_with(' ');
      line_.is_cut = tokens.size() > (ends_item ? 1 : ends_value && depth_ <= 1 ? 2 : 4) * kTokensInPart;
      if (line_.is_cut) line_.is_cut = has_token(rest_);
    } else {
      take(rest_, 1);
      ++line_ends_;
      if (!tokens.empty() && !is_wrapped(tokens, rest_)) break;
    }
  }
  if (tokens.empty()) return nullptr;
  line_.text = {tokens.front().begin(), tokens.back().end()};
  return &line_;
}

void LineReader::resume_at(const char* token) {
  for (const char c : std::string_view(token, rest_.data())) {
    line_ends_ -= c == '\n' ? 1 : 0;
    depth_ -= c == '(' || c == '[' || c == '{' ? 1 : c == ')' || c == ']' || c == '}' ? -1 : 0;
  }
  rest_ = {token, rest_.data() + rest_.size()};
}

std::uint32_t reworded(std::uint32_t wording, std::string_view word) {
  for (const char c : word) wording = reworded(wording, static_cast<unsigned char>(lower(c)));
  return wording;
}

}  // namespace tt::paste
