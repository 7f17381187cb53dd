// Cuts a program's output into lines of tokens. Quotes, commas and words such as "rod" carry no meaning, and go.
#pragma once

#include <array>
#include <span>

#include "hanoi/rules.h"

namespace tt::hanoi::reading {

/// What a program calls a peg, as an index into the scanner's words.
using Label = std::int16_t;
constexpr Label kNoLabel = -1;
constexpr int kNoNumber = -1;

enum class Kind : std::uint8_t {
  /// A word or a number.
  Value,
  /// A word of titles and prompts, such as "disks". It may still be a peg's name.
  Prose,
  From,
  To,
  Disc,
  Verb,
  Filler,
  Arrow,
  BackArrow,
  Open,
  Close,
  Colon,
  Question,
};

struct Token {
  Kind kind = Kind::Value;
  char bracket = 0;
  Label label = kNoLabel;
  int number = kNoNumber;
};
using Tokens = std::span<const Token>;

struct Word {
  enum class Shape : std::uint8_t { Long, Letter, Digit, GivenName };
  /// As it was first written.
  std::string text;
  std::uint64_t hash = 0;
  Kind kind = Kind::Value;
  Shape shape = Shape::Long;
  /// Where the word puts a peg among three ("left" and "source" are 0, "spare" is 1), or -1.
  int place = -1;
};

class Scanner {
 public:
  /// `names` are found as they are written, whatever they hold.
  Scanner(std::string_view text, const Texts& names);

  /// Moves to the next line that has a token. A bracket that is open at the end of a line joins it to the next, and a
  /// very long line comes in parts, cut after a closing bracket.
  bool next_line();
  Tokens tokens() const { return {tokens_.data(), count_}; }
  std::string_view line() const { return text_.substr(line_start_, at_ - line_start_); }
  /// Of the start of `line`, from 1.
  int line_number() const { return line_number_; }
  bool is_whole_text() const { return line_start_ == 0 && at_ == text_.size(); }
  /// Anywhere in the text.
  bool has(char c) const { return text_.contains(c); }

  const std::vector<Word>& words() const { return words_; }
  bool is_short(const Token& token) const {
    return token.label != kNoLabel && words_[token.label].shape != Word::Shape::Long;
  }
  /// Letter case does not matter. Past some thousands of different words there is no label.
  Label label_of(std::string_view text);

 private:
  Label intern(std::string_view text, std::uint64_t hash);
  void add(Token token);
  bool take_name();
  void take_word();
  void take_symbol();
  bool closes_soon() const;

  std::string_view text_;
  std::size_t at_ = 0;
  std::size_t line_start_ = 0;
  int line_number_ = 1;
  int line_ends_passed_ = 0;
  std::vector<Token> tokens_;
  std::size_t count_ = 0;
  std::vector<Word> words_;
  std::vector<Label> slots_;
  std::size_t name_count_;
  std::array<char, 256> classes_{};
  std::array<bool, 256> starts_name_{};
};

}  // namespace tt::hanoi::reading
