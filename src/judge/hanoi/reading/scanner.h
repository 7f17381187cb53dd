// Cuts a program's output into lines of tokens. Quotes, commas and dashes carry no meaning, and go.
#pragma once

#include <array>
#include <span>

#include "judge/hanoi/reading/vocabulary.h"
#include "puzzles/hanoi/rules/rules.h"

namespace tt::hanoi::reading {

/// An index into the scanner's words.
using Label = std::int16_t;
constexpr Label kNoLabel = -1;
constexpr int kNoNumber = INT32_MIN;

enum class Kind : std::uint8_t { Word, Number, Arrow, BackArrow, Open, Close, Colon, Mark };

struct Token {
  Kind kind = Kind::Word;
  char symbol = 0;
  /// Of a word or a digit.
  Label label = kNoLabel;
  /// Its value, or the number that a word such as "d3" ends with.
  int number = kNoNumber;
  /// Where it ends in the text.
  int end = 0;
};
using Tokens = std::span<const Token>;

struct Word {
  enum class Shape : std::uint8_t { Long, Letter, Number, GivenName };
  std::string text;
  std::uint64_t hash = 0;
  Shape shape = Shape::Long;
  Hint hint = Hint::None;
  int number = kNoNumber;
};

struct Line {
  Tokens tokens;
  std::string_view text;
  /// From 1.
  int number = 0;
  /// It is a part of a very long line.
  bool in_parts = false;
};

class Scanner {
 public:
  /// `names` are found as they are written, whatever they hold. With `pairs`, "ab" is two letters and "13" two digits.
  Scanner(const std::string& text, const Texts& names, bool pairs);

  /// The next line that has a token, which lasts until the next call; null at the end. A bracket that is open at the
  /// end of a line joins it to the next, and a question mark ends a prompt.
  const Line* next_line();
  /// Whether the last line was cut short for its length.
  bool was_cut() const { return cut_; }
  /// Goes on from the end of a token of that line, or else starts again.
  void rewind(int offset = 0);

  const std::vector<Word>& words() const { return words_; }
  /// Past some thousands of different words, all have one label.
  Label label_of(std::string_view text);
  /// Changes only how a word is shown.
  void rename(Label label, std::string_view text) { words_[label].text = text; }

 private:
  Label intern(std::string_view text, std::uint64_t hash);
  Label add_word(std::string_view text, std::uint64_t hash, std::size_t slot);
  void add(Kind kind, char symbol = 0, Label label = kNoLabel, int number = kNoNumber);
  void add_label(Label label);
  char class_at(std::size_t index) const { return classes_[static_cast<unsigned char>(text_.data()[index])]; }
  bool take_name();
  void take_word();
  void take_number();
  void take_other_script();
  void take_symbol();
  bool closes_soon() const;

  /// It is followed by a zero, as a string is.
  std::string_view text_;
  bool pairs_;
  std::size_t at_ = 0;
  int line_ends_passed_ = 0;
  bool cut_ = false;
  Line line_;
  std::vector<Token> tokens_;
  std::size_t count_ = 0;
  std::vector<Word> words_;
  std::vector<Label> slots_;
  std::size_t name_count_;
  std::array<char, 256> classes_{};
  std::array<bool, 256> starts_name_{};
};

}  // namespace tt::hanoi::reading
