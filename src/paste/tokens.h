// The one tokeniser of pasted text. It knows no puzzle: a notation joins tokens into its own names and squares.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace tt::paste {

struct Token {
  enum class Kind : std::uint8_t {
    /// Letters and underscores. Chinese and Japanese have no spaces, so each of their characters is a word.
    Word,
    /// A whole number, also as 3.0, 1.2e+01 or 7E+00.
    Number,
    /// Any other number, a size, a time or a date: 0.25, 8x8, 12:30:05.
    Measure,
    Arrow,
    BackArrow,
    TwoWayArrow,
    /// One or more hyphens or dashes.
    Dash,
    Open,
    Close,
    /// A comma, a semicolon or a bar.
    Separator,
    /// Or an equals sign.
    Colon,
    Quote,
    Sign,
  };
  Kind kind = Kind::Sign;
  /// The first byte of punctuation, and 0 for a word or a number.
  char symbol = 0;
  /// White space, or the start of its line, comes before it.
  bool spaced = false;
  /// Of a number. One that is too large is cut down to nine digits.
  int value = 0;
  std::string_view text;

  const char* begin() const { return text.data(); }
  const char* end() const { return text.data() + text.size(); }
  bool is_arrow() const { return kind == Kind::Arrow || kind == Kind::BackArrow || kind == Kind::TwoWayArrow; }
};
using Tokens = std::vector<Token>;

/// Replaces `tokens` with those of the text.
void tokenise(std::string_view text, Tokens& tokens);

struct Line {
  /// From 1.
  int number = 0;
  std::string_view text;
  Tokens tokens;
  /// It is a part of a very long line, and more of that follows.
  bool is_cut = false;
};

/// Gives the lines that have a token. An innermost pair of brackets is one line, however it is wrapped, and a very
/// long line comes in parts, which end between the items of its list if it has brackets.
class LineReader {
 public:
  explicit LineReader(std::string_view text) : rest_(text) {}

  /// It lasts until the next call. Null at the end.
  const Line* next();
  /// The next part starts again at this token of a line that is cut.
  void resume_at(const char* token);

 private:
  std::string_view rest_;
  int line_ends_ = 0;
  int depth_ = 0;
  Line line_;
};

/// Mixes a part into the hash of a *wording*: what stays the same from one line of a program's output to the next.
constexpr std::uint32_t reworded(std::uint32_t wording, std::uint32_t part) { return wording * 8191 + part + 1; }
std::uint32_t reworded(std::uint32_t wording, std::string_view word);

}  // namespace tt::paste
