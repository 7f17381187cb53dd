#include "judge/hanoi/reading/task.h"

#include <algorithm>
#include <bit>

#include "puzzles/hanoi/interface/settings.h"
#include "puzzles/hanoi/rules/puzzle.h"

namespace tt::hanoi::reading {
namespace {

using Moves = std::span<const Move>;

/// Makes moves until one is illegal, and says how many it made. It does not look at their discs.
std::size_t play(Rule rule, Position& position, Moves moves) {
  std::size_t done = 0;
  for (; done < moves.size() && is_legal(rule, position, {0, moves[done].from, moves[done].to}); ++done) {
    position[top_disc(position, moves[done].from) - 1] = moves[done].to;
  }
  return done;
}

/// The peg of the first move, unless that is the one mistake.
Peg likely_start(Moves moves) {
  if (moves.size() < 3) return moves.empty() ? 0 : moves[0].from;
  std::vector<Move> opening(moves.begin(), moves.begin() + std::min<std::ptrdiff_t>(std::ssize(moves), 7));
  opening[0].from = moves[1].from;
  Position position(kMostDiscs, moves[1].from);
  const bool mended = opening[1].from != opening[0].to && play(Rule::Classic, position, opening) == opening.size();
  return mended ? moves[1].from : moves[0].from;
}

/// The largest disc named; else as many as the moves take from a bottomless first peg before they go wrong.
int count_discs(Moves moves, Peg home) {
  // A program that prints wrong pegs, or one wrong disc, mostly still prints 2^n - 1 moves.
  const int by_length = std::has_single_bit(moves.size() + 1) ? static_cast<int>(std::bit_width(moves.size())) : 0;
  int named = 0;
  int beyond = 0;
  for (const Move move : moves) {
    named = std::max<int>(named, move.disc);
    beyond += move.disc > by_length ? 1 : 0;
  }
  if (named > 0)
    return by_length > 2 && beyond <= 1 && moves[0].disc == 1 && named >= by_length - 1 ? by_length : named;
  Position position(kMostDiscs, home);
  int discs = 0;
  for (const Move move : moves) {
    const int disc = top_disc(position, move.from);
    if (!is_legal(Rule::Classic, position, move))
      return by_length >= std::max(discs, 1) ? by_length : std::max({discs, disc, 1});
    discs = std::max(discs, disc);
    position[disc - 1] = move.to;
  }
  return discs;
}

/// Where the largest disc went; else the peg whose classic solution has most of these moves.
Peg likely_target(const Puzzle& puzzle, Moves moves) {
  if (puzzle.discs() == 0) return 1;
  const Peg home = puzzle.start.back();
  Position last = puzzle.start;
  const bool legal = play(puzzle.rule, last, moves) == moves.size();
  const bool classic = puzzle.pegs == 3 && puzzle.rule == Rule::Classic && is_tower(puzzle.start);
  if (is_tower(last) && last != puzzle.start) return last.back();
  if (last.back() != home && (!classic || (legal && !std::has_single_bit(moves.size() + 1)))) return last.back();
  const auto agreement = [&](Peg target) {
    Puzzle task = puzzle;
    task.goal = Position(puzzle.discs(), target);
    const Solution best(task);
    int count = 0;
    for (int i = 0; i < std::min<std::int64_t>(std::ssize(moves), best.length().at_most(63)); ++i) {
      const Move move = best.move(i + 1);
      count += move.from == moves[i].from && move.to == moves[i].to ? 1 : 0;
    }
    return count;
  };
  const Peg usual = home == 1 ? 2 : 1;
  if (!classic) return moves.empty() || moves[0].from != home || moves[0].to == home ? usual : moves[0].to;
  return agreement(third_peg(home, usual)) > agreement(usual) ? third_peg(home, usual) : usual;
}

/// Tries the names on the pegs in every order, and keeps the first of the best.
void fit_names(const Puzzle& puzzle, bool has_goal, Transcript& transcript) {
  std::vector<Peg> order(puzzle.pegs);
  std::ranges::generate(order, [peg = Peg{0}]() mutable { return peg++; });
  const auto renamed = [&](const std::vector<Peg>& pegs, std::size_t count) {
    std::vector<Move> moves(transcript.moves.begin(), transcript.moves.begin() + static_cast<std::ptrdiff_t>(count));
    for (Move& move : moves) move = {move.disc, pegs[move.from], pegs[move.to]};
    return moves;
  };
  const bool to_tower = has_goal && puzzle.discs() > 0 && is_tower(puzzle.goal);
  const bool from_tower = puzzle.discs() > 0 && is_tower(puzzle.start);
  const Peg home = likely_start(transcript.moves);
  std::vector<Peg> best = order;
  std::optional<std::pair<std::size_t, bool>> best_fit;
  std::int64_t work = 10'000'000;
  do {
    // With roles, only the target may be another peg than its place says.
    if (transcript.order == Order::Roles && !std::ranges::is_sorted(order) && to_tower &&
        order.back() != puzzle.goal[0])
      continue;
    Position last = puzzle.start;
    if (from_tower ? order[home] != puzzle.start[0] : play(puzzle.rule, last, renamed(order, 1)) == 0) continue;
    const std::vector<Move> moves = renamed(order, transcript.moves.size());
    last = puzzle.start;
    const std::size_t legal = play(puzzle.rule, last, moves);
    const std::pair fit{legal,
                        to_tower ? likely_target(puzzle, moves) == puzzle.goal[0] : !has_goal || last == puzzle.goal};
    if (!best_fit || fit > *best_fit) {
      best = order;
      best_fit = fit;
    }
    work -= std::ssize(moves) + 100;
  } while (best_fit != std::pair(transcript.moves.size(), true) && work > 0 &&
           std::ranges::next_permutation(order).found);
  transcript.moves = renamed(best, transcript.moves.size());
  const Texts names = transcript.names;
  for (std::size_t peg = 0; peg < names.size(); ++peg) transcript.names[best[peg]] = names[peg];
}

int pegs_of(const Question& question) {
  return question.pegs.value_or(std::clamp(static_cast<int>(question.names.size()), 3, kMostPegs));
}

class Task {
 public:
  Task(Question question, bool crashed, Transcript& transcript, Check& check)
      : question_(std::move(question)), crashed_(crashed), transcript_(transcript), check_(check) {}

  Result<void> work_out() {
    const Texts& names = transcript_.names;
    const bool has_goal = !question_.to.empty();
    const bool has_names = !question_.names.empty();
    if (!question_.pegs) question_.pegs = assumed_.pegs = pegs_of(question_);
    if (question_.pegs != std::ssize(names)) {
      return input_error(
          tr("pegs is {pegs}, but the text shows the contents of {shown}.", *question_.pegs, names.size()));
    }
    spell_with_letters();
    if (question_.from.empty()) {
      const Position start = transcript_.start.empty() ? Position{likely_start(transcript_.moves)} : transcript_.start;
      question_.from = assumed_.from = position_setting(start);
    }
    // As a puzzle of one disc, the question shows whether `from` or `to` is a whole position, which fixes `discs`.
    Question one_disc = question_;
    one_disc.discs = 1;
    const bool has_discs = question_.discs.has_value();
    if (const auto towers = puzzle_of(one_disc); towers && !has_discs) question_.discs = likely_discs(towers->start[0]);
    Puzzle& puzzle = check_.puzzle;
    TT_TRY(puzzle, puzzle_of(question_));
    if (!has_discs) assumed_.discs = puzzle.discs();

    const std::string spare = transcript_.order == Order::Roles && puzzle.pegs == 3 ? names[1] : "";
    if (transcript_.order != Order::Fixed && !transcript_.moves.empty()) fit_names(puzzle, has_goal, transcript_);
    const auto is_letter_of = [](const std::string& name, const std::string& letter) { return lower(name) == letter; };
    if (!has_names && !std::ranges::equal(names, puzzle.names, is_letter_of)) assumed_.names = names;
    puzzle.names = names;
    if (!has_goal) {
      // A whole solution for too few discs shows where the program meant to go.
      Puzzle meant = puzzle;
      if (moved_tower_ > 1 && !crashed_) meant.start.resize(std::min(moved_tower_, puzzle.discs()));
      puzzle.goal = Position(puzzle.discs(), likely_target(meant, transcript_.moves));
      assumed_.to = peg_letter(puzzle.discs() > 0 ? puzzle.goal[0] : 1);
    } else if (transcript_.order == Order::Free) {
      check_.notes.remarks.push_back(
          tr("The pegs were taken in the order {names}, which fits the question best.", all_of(names)));
    }
    if (puzzle.discs() > 0 && is_tower(puzzle.goal) && names[puzzle.goal[0]] == spare) {
      check_.notes.remarks.push_back(
          tr("{peg} was taken for the target, though its name says that it is the spare.", in_quotes(spare)));
    }
    check_.assumed = settings_schema().encode(options_of(assumed_));
    return {};
  }

 private:
  /// Given names win over letters, and letters over the program's own names. From here on, the question has only
  /// letters.
  void spell_with_letters() {
    const bool has_names = !question_.names.empty();
    const Texts names = has_names ? std::exchange(question_.names, {}) : transcript_.names;
    for (std::string* end : {&question_.from, &question_.to}) {
      const auto named = std::ranges::find(names, trim(*end));
      const bool is_letter_of_peg =
          end->size() == 1 && lower((*end)[0]) >= 'a' && lower((*end)[0]) < peg_letter(names.size());
      if (named != names.end() && (has_names || !is_letter_of_peg)) *end = peg_letter(named - names.begin());
    }
  }

  /// A prompt's answer is believed. Other numbers may count a part of the tower, or the discs of the legend.
  const Statement* statement_for(int moved) const {
    const Statement* found = nullptr;
    for (const Statement& statement : transcript_.statements) {
      const bool at_an_end = statement.moves_before == 0 || statement.moves_before >= transcript_.moves.size();
      const bool counts_moves = statement.discs == std::ssize(transcript_.moves) && statement.discs != moved;
      const bool firm = statement.firm && statement.moves_before == 0;
      if (!at_an_end || counts_moves || statement.discs == 0 ||
          (!firm && (statement.discs < moved || statement.discs > moved + 8)))
        continue;
      if (firm || found == nullptr || (!found->firm && statement.discs == moved)) found = &statement;
    }
    return found;
  }

  int likely_discs(Peg start) {
    const Moves moves = transcript_.moves;
    if (!transcript_.start.empty()) return static_cast<int>(transcript_.start.size());
    const Peg home = transcript_.order == Order::Fixed || moves.empty() ? start : likely_start(moves);
    const int moved = count_discs(moves, home);
    Position last(moved, home);
    const bool moves_tower = moved > 0 && play(Rule::Classic, last, moves) == moves.size() && is_tower(last);
    if (moves_tower) moved_tower_ = moved;
    Notes& notes = check_.notes;
    int discs = moved;
    if (const Statement* stated = statement_for(moved)) {
      discs = stated->discs;
      (discs == moved || (!moves_tower && stated->firm) ? notes.remarks : notes.doubts)
          .push_back(trn("Line {line} says that there is {n} disc.", "Line {line} says that there are {n} discs.",
                         discs, cat(stated->line)));
    } else if (crashed_ && moves_tower && moved < kMostDiscs) {
      ++discs;
      notes.doubts.push_back(tr(
          "The text does not say how many discs there are. Since it stops short, one more than it moves was assumed."));
    }
    if (discs != moved && moves_tower) {
      notes.choices.push_back({trn("Check {n} disc", "Check {n} discs", moved),
                               settings_schema().change_of<&Question::discs>(cat(moved)).values});
    }
    return discs;
  }

  Question question_;
  Question assumed_;
  bool crashed_;
  /// How many discs the moves take as a whole tower to another peg, if `discs` was not given.
  int moved_tower_ = 0;
  Transcript& transcript_;
  Check& check_;
};

}  // namespace

Result<Known> known_from(Question question) {
  Known known{.pegs = pegs_of(question), .discs = question.discs.value_or(0), .names = question.names};
  question.pegs = known.pegs;
  if (!known.names.empty()) TT_ENSURE(puzzle_of({.pegs = known.pegs, .names = known.names}));
  if (const auto puzzle = puzzle_of(question); puzzle && puzzle->discs() > 0) known.home = puzzle->start[0];
  return known;
}

Result<void> work_out_task(Question question, bool crashed, Transcript& transcript, Check& check) {
  return Task(std::move(question), crashed, transcript, check).work_out();
}

}  // namespace tt::hanoi::reading
