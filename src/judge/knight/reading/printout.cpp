#include "judge/knight/reading/printout.h"

#include <algorithm>
#include <cmath>

#include "paste/scan.h"
#include "puzzles/knight/rules/names.h"

namespace tt::knight::reading {
namespace {

using Kind = Token::Kind;

constexpr double kLargestNumber = 2e9;

bool is_one_of(char c, std::string_view characters) { return characters.contains(c); }
bool is_alphanumeric(char c) { return is_letter(c) || is_digit(c); }

/// The ASCII character that does the same job. Any letter of another script is `w`, and any other symbol `>`.
char simplified(char32_t c) {
  if (c < 0x80) return static_cast<char>(c);
  if (c == U'·' || c == U'•' || c == U'□') return '.';
  return c < 0xC0 || c == U'×' || (c >= 0x2000 && c < 0x3040) || c >= 0xFF00 ? '>' : 'w';
}

class Scanner {
 public:
  Scanner(std::string_view text, int file_letters, Printout& printout)
      : text_(text), file_letters_(file_letters), printout_(printout) {}

  void scan() {
    while (at_ < text_.size()) {
      const std::size_t begin = at_;
      if (is_alphanumeric(text_[at_])) {
        scan_run();
        previous_ = 'a';
        continue;
      }
      const char c = simplified(next_code_point(text_, at_));
      scan_symbol(c, begin);
      previous_ = c;
    }
    end_line();
  }

 private:
  char peek(std::size_t ahead = 0) const { return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\n'; }

  void add(Kind kind, std::size_t begin, int value = 0, int rank = 0) {
    printout_.tokens.push_back({kind, depth_ > 0, group_ended_, value, rank, static_cast<std::int32_t>(begin),
                                static_cast<std::int32_t>(at_)});
    group_ended_ = false;
    separator_ = 0;
  }

  void add_word(std::string_view word) {
    ++line_.word_count;
    separator_ = 0;
    for (const char c : word) line_.wording = line_.wording * 31 + static_cast<unsigned char>(lower(c));
  }

  void skip(bool (*wanted)(char)) {
    while (wanted(peek())) ++at_;
  }

  void scan_number() {
    const std::size_t begin = at_;
    // Nearly every number is short and whole, and needs no floating point.
    int small = 0;
    for (; is_digit(peek()) && small < kLargestNumber / 20; ++at_) small = small * 10 + (text_[at_] - '0');
    if (!is_alphanumeric(peek()) && peek() != '.' && !negative_) return add(Kind::Number, begin, small);
    skip(is_digit);
    // NumPy writes 12 as 12.0 or 1.2e+01.
    if (peek() == '.' && is_digit(peek(1))) {
      ++at_;
      skip(is_digit);
    }
    if (lower(peek()) == 'e' && is_one_of(peek(1), "+-") && is_digit(peek(2))) {
      at_ += 2;
      skip(is_digit);
    }
    const double value =
        std::min(kLargestNumber, parse_decimal(text_.substr(begin, at_ - begin)).value_or(kLargestNumber));
    const double whole = std::round(value);
    if (std::abs(value - whole) < 1e-6 && !is_letter(peek())) {
      add(Kind::Number, begin - (negative_ ? 1 : 0), static_cast<int>(negative_ ? -whole : whole));
    } else {
      // 0.25, 8x8 and 2nd differ from line to line, so they are no part of the wording.
      skip(is_alphanumeric);
      add_word({});
    }
    negative_ = false;
  }

  void scan_run() {
    if (is_digit(peek())) return scan_number();
    const std::size_t begin = at_;
    // Chess notation writes Nf3.
    if (peek() == 'N' && file_letters_ <= 3 && peek(1) >= 'a' && is_digit(peek(2))) ++at_;
    const std::size_t name = at_;
    skip(is_letter);
    const std::string_view letters = text_.substr(name, at_ - name);
    if (is_digit(peek()) && std::ssize(letters) <= file_letters_ && letters != "row" && letters != "col") {
      skip(is_digit);
      const Square square = parse_square(text_.substr(name, at_ - name)).value_or(Square{0, kMaxSide});
      add(Kind::Name, begin, square.x, square.y);
    } else if (paste::is_among(letters, "x null none nil nan undefined") || letters == "NA") {
      add(Kind::Blank, begin);
    } else {
      add_word(letters);
    }
  }

  void scan_symbol(char c, std::size_t begin) {
    const auto alone = [&] { return is_one_of(previous_, " \t\n|,;[('\""); };
    if (c == '\n') {
      if (at_ > wrapped_until_) end_line();
    } else if (c == ',' || c == ';' || c == '|') {
      const bool empty = c == '|' ? separator_ == c && previous_ != c : separator_ == c || begin == line_begin_;
      if (empty) add(c == '|' ? Kind::Blank : Kind::Empty, begin);
      separator_ = c;
    } else if (c == 'w') {
      add_word(text_.substr(begin, at_ - begin));
    } else if (is_one_of(c, "[({")) {
      ++depth_;
      group_ended_ = true;
      separator_ = 0;
      const std::size_t next = c == '(' ? std::string_view::npos : text_.find_first_of("[]{}()", at_);
      if (next != std::string_view::npos && is_one_of(text_[next], "]}")) wrapped_until_ = next;
    } else if (is_one_of(c, "])}")) {
      depth_ = std::max(depth_ - 1, 0);
      group_ended_ = true;
      separator_ = 0;
    } else if (c == '-' && is_digit(peek()) && alone()) {
      negative_ = true;
    } else if (is_one_of(c, "._-*?#") && alone()) {
      if (peek() == c) ++at_;
      separator_ = 0;
      if (is_one_of(peek(), " \t\n|,;])'\"")) add(c == '#' ? Kind::Hole : Kind::Blank, begin);
    } else if (!is_space(c)) {
      separator_ = 0;
    }
  }

  void end_line() {
    line_.text = trim(text_.substr(line_begin_, at_ - line_begin_));
    // A spreadsheet ends a row with its separator if the last cell is empty.
    if (separator_ != 0 && separator_ != '|' && !line_.text.contains(' ')) add(Kind::Empty, at_);
    const auto token_count = static_cast<std::int32_t>(printout_.tokens.size());
    line_.token_count = token_count - line_.first_token;
    if (line_.token_count + line_.word_count > 0) printout_.lines.push_back(line_);
    line_ = {.first_token = token_count};
    line_begin_ = at_;
    depth_ = 0;
    group_ended_ = true;
    separator_ = 0;
  }

  std::string_view text_;
  int file_letters_;
  Printout& printout_;
  std::size_t at_ = 0;
  std::size_t line_begin_ = 0;
  std::size_t wrapped_until_ = 0;
  Line line_;
  int depth_ = 0;
  bool group_ended_ = true;
  bool negative_ = false;
  char previous_ = '\n';
  /// The last separator, if only white space has followed it.
  char separator_ = 0;
};

}  // namespace

Printout::Printout(std::string_view whole_text, int file_letters) : text(whole_text) {
  Scanner(text, file_letters, *this).scan();
}

std::span<const Token> take_group(std::span<const Token>& tokens) {
  std::size_t size = 1;
  while (size < tokens.size() && !tokens[size].begins_group) ++size;
  const auto group = tokens.first(size);
  tokens = tokens.subspan(size);
  return group;
}

}  // namespace tt::knight::reading
