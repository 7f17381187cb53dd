#include "judge/hanoi/reading/discs.h"

#include <algorithm>

namespace tt::hanoi::reading {
namespace {

Hint hint_after(const Slot& slot, const std::vector<Word>& words) {
  return slot.next == kNoLabel ? Hint::None : words[slot.next].hint;
}

/// The numbers in one place beside the moves, if nearly all have one.
std::vector<int> column_of(std::span<Found* const> moves, int place) {
  std::vector<int> numbers;
  for (const Found* move : moves) {
    if (move->beside[place] != nullptr) numbers.push_back(move->beside[place]->number);
  }
  if (numbers.size() + (moves.size() > 4 ? 1 : 0) < moves.size()) numbers.clear();
  return numbers;
}

/// A column that nearly always rises counts the moves. Discs fall as often as they rise.
bool counts_moves(const std::vector<int>& numbers) {
  std::size_t others = 0;
  for (std::size_t i = 1; i < numbers.size(); ++i) others += numbers[i] > numbers[i - 1] ? 0 : 1;
  return 8 * others < numbers.size();
}

/// Of the legal moves, in percent, how many have their disc in that place, counting from 0, 1 or (by a slip) 2.
int agreement(std::span<Found* const> moves, int place, int legal) {
  std::array<int, 3> agreeing{};
  int count = 0;
  for (const Found* move : moves) {
    if (move->beside[place] == nullptr || move->order < 0 || move->order >= legal) continue;
    ++count;
    const std::int64_t offset = std::int64_t{move->beside[place]->number} - move->disc + 1;
    if (offset >= 0 && offset < 3) ++agreeing[offset];
  }
  return count == 0 ? 50 : 100 * std::ranges::max(agreeing) / count;
}

}  // namespace

int disc_place(std::span<Found* const> moves, const std::vector<Word>& words, int legal) {
  int best = -1;
  int best_score = 49;
  for (int place = 0; place < kDiscPlaces; ++place) {
    const std::vector<int> numbers = column_of(moves, place);
    if (numbers.empty()) continue;
    const Slot& slot = *(*std::ranges::find_if(moves, [&](const Found* move) {
                          return move->beside[place] != nullptr;
                        }))->beside[place];
    const bool constant = std::ranges::count(numbers, numbers[0]) == std::ssize(numbers);
    // "Move 1 disk" says how many, and several numbers after a move are more likely a pile.
    const bool quantity = constant && (hint_after(slot, words) == Hint::Disc || hint_after(slot, words) == Hint::Discs);
    const bool in_pile = place == 2 && moves[0]->alone && &slot != &moves[0]->slots.back();
    const bool named = slot.lead == Hint::Disc;
    if (!named && (quantity || in_pile || counts_moves(numbers) || (constant && numbers.size() > 3))) continue;
    const int score = agreement(moves, place, legal) + (named ? 100 : 0);
    if (score <= best_score) continue;
    best = place;
    best_score = score;
  }
  return best;
}

bool counts_discs(std::span<Found* const> moves, const std::vector<Word>& words) {
  for (int place = 0; place < kDiscPlaces; ++place) {
    const std::vector<int> numbers = column_of(moves, place);
    const Slot* slot = moves[0]->beside[place];
    if (numbers.empty() || slot == nullptr || !moves[0]->alone) continue;
    const auto [least, most] = std::ranges::minmax(numbers);
    if (hint_after(*slot, words) == Hint::Discs && most > 1 && slot->lead != Hint::Disc) return true;
    const bool largest_at_an_end =
        (numbers.front() == most || numbers.back() == most) && std::ranges::count(numbers, most) == 1;
    if (numbers.size() > 2 && slot->lead != Hint::Disc && largest_at_an_end && !counts_moves(numbers) &&
        std::ranges::count(numbers, least) * 2 > std::ssize(numbers)) {
      return true;
    }
  }
  return false;
}

void Statements::read(const Line& line, const std::vector<Word>& words, std::size_t moves_before) {
  const Tokens tokens = line.tokens;
  const auto is = [&](std::size_t index, Kind kind) { return index < tokens.size() && tokens[index].kind == kind; };
  const auto hint = [&](std::size_t index) {
    return is(index, Kind::Word) ? words[tokens[index].label].hint : Hint::None;
  };
  const auto is_n = [&](std::size_t index) {
    return is(index, Kind::Word) && lower(words[tokens[index].label].text) == "n";
  };
  const auto state = [&](std::size_t index, bool firm) {
    const int discs = tokens[index].number;
    if (discs >= 0 && discs <= kMostDiscs) all_.push_back({discs, firm, line.number, moves_before});
    asked_ = false;
  };
  if (asked_ && tokens.size() == 1 && is(0, Kind::Number)) return state(0, true);
  bool about_discs = false;
  bool about_moves = false;
  std::size_t loose = tokens.size();
  for (std::size_t i = tokens.size(); i-- > 0;) {
    about_discs = about_discs || hint(i) == Hint::Disc || hint(i) == Hint::Discs || is_n(i);
    if (!is(i, Kind::Number)) continue;
    const bool counted = hint(i + 1) == Hint::Discs || hint(i + 1) == Hint::Disc;
    about_moves = about_moves || counted;
    if (counted || (is_n(i - 2) && is(i - 1, Kind::Colon)) || (is(i - 2, Kind::Word) && tokens[i - 1].symbol == '('))
      loose = i;
  }
  // "Number of discs (1 to 9): 3", but not "Moves for 3 discs: 7".
  const std::size_t last = tokens.size() - 1;
  const bool labelled = is(last - 1, Kind::Colon) ? std::ranges::count(tokens, Kind::Colon, &Token::kind) == 1
                                                  : hint(last - 1) == Hint::Discs;
  if (about_discs && !about_moves && is(last, Kind::Number) && labelled) {
    return state(last, true);
  }
  asked_ = about_discs && !about_moves && is(last, Kind::Colon);
  if (loose < tokens.size() && !asked_) state(loose, false);
}

}  // namespace tt::hanoi::reading
