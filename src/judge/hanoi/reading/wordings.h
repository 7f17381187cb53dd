// A clause's *slots* are its numbers, letters and names, and the rest is its *wording*. The clauses of one wording make
// a table, and a notation says which of its columns are the pegs. No notation asks whether the moves are legal.
#pragma once

#include <unordered_map>

#include "judge/hanoi/reading/clauses.h"

namespace tt::hanoi::reading {

struct Slot {
  /// Its index in the clause.
  int term = 0;
  /// Its number, or else its label.
  int value = 0;
  bool numeric = false;
  /// What the words or the arrow before it make it, or its column's heading; and the word after it.
  Hint lead = Hint::None;
  Hint trail = Hint::None;
  /// It may be a word of the sentence, as the "a" of "de A a C" is.
  bool may_be_word = false;
};

struct Row {
  std::uint32_t wording = 0;
  std::vector<Slot> slots;
  int words = 0;
  /// Words with no hint.
  int free_words = 0;
  bool says_move = false;
  bool names_disc = false;
  bool counts_discs = false;
  /// It ends with a colon, or starts as a comment does.
  bool is_heading = false;
};

class RowReader {
 public:
  explicit RowReader(const Words& words) : words_(words) {}

  /// It lasts until the next call. Clauses must come in order, since a header speaks for the rows below it.
  const Row& read(Terms terms);

 private:
  void note_header(Terms terms);

  const Words& words_;
  Row row_;
  std::vector<Hint> headings_;
};

struct Wording {
  enum class Role : std::uint8_t {
    Other,
    /// It speaks of pegs, but not of one move: a call, "2 discs from A to B", "between A and B", or a move said again.
    Narration,
    /// It has the form of a move, but is not worded as the moves are.
    Doubtful,
    Move,
  };
  Role role = Role::Other;
  /// Indexes of slots, or -1. A move may name only its disc and its target.
  int from = -1;
  int to = -1;
  int disc = -1;
  bool numeric = false;
  /// An arrow, or a word such as "to", says which peg is which.
  bool directed = false;
  /// It names one disc and two pegs, so it is a move if the text has no others, even if it begins as a call does.
  bool says_disc_moves = false;
  /// How many clauses of the sample have it.
  int uses = 0;
};

/// The wordings of one text.
class Wordings {
 public:
  explicit Wordings(const Sample& sample);

  /// `words` may have grown since the sample.
  const Wording& of(const Row& row, const Words& words);
  /// How many moves the sample has, or 0 if they do not account for it; and the wording of most of them.
  int moves() const { return moves_; }
  const Wording& main() const { return main_; }
  bool has_several_pegs() const { return pegs_.size() > 1; }
  /// Whether the clause is a row of a picture of the pegs.
  bool is_drawing(Terms terms) const;
  bool is_peg(const Slot& slot) const { return std::ranges::count(pegs_, std::pair(slot.numeric, slot.value)) > 0; }

 private:
  using Table = std::vector<const Row*>;

  void choose_main(const std::vector<Row>& rows, const std::unordered_map<std::uint32_t, Table>& tables);
  Wording::Role role_beside_main(const Wording& wording, const Row& row) const;
  void drop_echoes(const std::vector<Row>& rows);
  void count_moves(const std::vector<Row>& rows);

  std::unordered_map<std::uint32_t, Wording> wordings_;
  Wording main_;
  std::uint32_t main_key_ = 0;
  bool main_names_disc_ = false;
  std::vector<std::pair<bool, int>> pegs_;
  bool has_drawings_ = false;
  int moves_ = 0;
};

}  // namespace tt::hanoi::reading
