// How one program words its moves. Lines that share a link and the words before it are a *wording*. The wording that is
// most like moves is the program's own, and others join it unless they are a call trace, a drawing or other pegs.
#pragma once

#include "judge/hanoi/reading/link.h"

namespace tt::hanoi::reading {

/// A move as it is printed.
struct Entry {
  Label from = kNoLabel;
  Label to = kNoLabel;
  int disc = kNoNumber;
  /// In the text, from 1. Negative if the line is worded unlike the others, and so may be a title or a footer.
  int line = 0;
  /// What follows "disc", where that is no number.
  Label disc_word = kNoLabel;
};

/// The places beside a move where its disc may stand.
constexpr int kDiscPlaces = 5;

struct Wording {
  std::uint32_t key = 0;
  bool is_moves = true;
  bool unusual = false;
  /// One of the places, or -1.
  int disc_place = -1;
};

struct Grammar {
  Naming naming;
  std::vector<Link> links;
  std::vector<Wording> wordings;
  /// The labels of the program's own wording.
  std::vector<Label> pegs;
  bool has_drawings = false;
  /// How many moves the sample has, and how much they look like moves. 0 if they do not account for it.
  int moves = 0;
  int score = 0;
  /// Its moves have words or an arrow; and these say that they are moves.
  bool worded = false;
  bool directed = false;
  bool arrows = false;
  /// Lines with two pegs were left out, only because the moves are legal without them.
  bool left_out_moves = false;
};

Grammar learn_grammar(const Sample& sample, const std::vector<Word>& words, Naming naming);

/// Whether the line is a row of a picture of the pegs.
bool is_drawing(const Grammar& grammar, Slots slots);
/// The index of the first link that fits the line, or -1.
int match_line(const Grammar& grammar, Slots slots, bool is_cut, std::vector<Match>& matches);
std::uint32_t key_of(int link, const Line& line, Slots slots, std::span<const Match> matches);
/// The slot in that place beside `matches[index]`, if it has a number and belongs to no other match.
const Slot* slot_beside(Slots slots, std::span<const Match> matches, std::size_t index, int place);

}  // namespace tt::hanoi::reading
