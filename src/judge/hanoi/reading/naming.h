// Which long words are the names of pegs. Numbers, single letters and given names always may be.
#pragma once

#include <deque>

#include "judge/hanoi/reading/scanner.h"

namespace tt::hanoi::reading {

/// The first lines of a text, from which its sentence is learnt.
struct Sample {
  explicit Sample(Scanner& scanner);

  std::vector<Line> lines;
  /// Its bars are pictures of the pegs, and not the rules of a table.
  bool has_drawings = false;

 private:
  std::deque<std::vector<Token>> tokens_;
};

struct Naming {
  /// The "York" of "New York".
  static constexpr Label kRestOfName = -2;
  /// It is a word of the sentence even if it is one letter, as the "a" of "de A a C" is.
  static constexpr Label kInSentence = -3;
  /// For each label the name that it stands for, or none if it is a word of the sentence. It may be too short.
  std::vector<Label> names;
  /// The whole text of each name of several words.
  std::vector<std::pair<Label, std::string_view>> phrases;

  Label name_of(Label label) const { return label < std::ssize(names) ? names[label] : kNoLabel; }
};

/// Words that have one place in all the lines of one length.
Naming sentence_words(const Sample& sample, const std::vector<Word>& words);
/// Besides those, words that take each other's places between the same neighbours.
Naming rival_words(const Sample& sample, const std::vector<Word>& words, std::string_view text);
/// For a text too short or too wrong to vary: names such as "left", and what stands at an arrow, "from" or "to".
Naming likely_names(const Sample& sample, const std::vector<Word>& words);

}  // namespace tt::hanoi::reading
