// A program's output as clauses: its lines, or the pieces of a line that holds several moves.
#pragma once

#include <span>

#include "graph/name_table.h"
#include "judge/hanoi/reading/vocabulary.h"
#include "paste/tokens.h"
#include "puzzles/hanoi/rules/rules.h"

namespace tt::hanoi::reading {

using Kind = paste::Token::Kind;
/// An index among the words of a text.
using Label = std::int16_t;
constexpr Label kNoLabel = -1;
constexpr int kNoNumber = INT32_MIN;

struct Word {
  enum class Shape : std::uint8_t { Long, Letter, Number, Name };
  std::string text;
  Shape shape = Shape::Long;
  Hint hint = Hint::None;
  int number = kNoNumber;
};

/// A token, or several that make one word, as `T1` and `New York` may.
struct Term {
  Kind kind = Kind::Sign;
  char symbol = 0;
  /// Of a word.
  Label label = kNoLabel;
  int number = kNoNumber;
  std::string_view text;

  bool is_value() const { return kind == Kind::Word || kind == Kind::Number; }
};
using Terms = std::span<const Term>;

struct Clause {
  Terms terms;
  /// From 1.
  int line = 0;

  std::string_view text() const { return {terms.front().text.begin(), terms.back().text.end()}; }
};

class Words {
 public:
  /// `names` are pegs, whatever they hold.
  explicit Words(const Texts& names);

  /// Past some thousands of different words, all have one label.
  Label label_of(std::string_view text);
  Label label_of(const Term& value);
  const Word& operator[](Label label) const { return words_[label]; }
  std::size_t size() const { return words_.size(); }
  Hint hint(const Term& term) const { return term.kind == Kind::Word ? words_[term.label].hint : Hint::None; }
  /// Whether it could be a peg or a disc: a number, a letter or a name.
  bool is_slot(const Term& term) const {
    return term.kind == Kind::Number || (term.kind == Kind::Word && words_[term.label].shape != Word::Shape::Long);
  }

 private:
  graph::NameTable table_;
  std::vector<Word> words_;
};

class ClauseReader {
 public:
  ClauseReader(std::string_view text, Texts names, Words& words);

  /// Each lasts until the next call, and is null at the end. A reader is asked for clauses or for lines, not both.
  const Clause* next();
  const Clause* next_line();

 private:
  std::size_t add_name(std::span<const paste::Token> tokens);
  std::size_t add_word(std::span<const paste::Token> tokens);
  void add_word(std::string_view text);
  void split_pairs();
  void cut_line();

  paste::LineReader lines_;
  bool is_one_line_;
  Texts names_;
  Words& words_;
  bool is_cut_ = false;
  std::vector<Term> terms_;
  /// Where the clauses of the line end, and how many of them have been given.
  std::vector<std::size_t> ends_;
  std::size_t given_ = 0;
  Clause clause_;
};

/// The first clauses of a text, from which its wordings are learnt.
struct Sample {
  Sample(std::string_view text, const Texts& names);

  Words words;
  std::vector<std::vector<Term>> clauses;
};

}  // namespace tt::hanoi::reading
