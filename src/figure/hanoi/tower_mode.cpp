#include "figure/hanoi/tower_mode.h"

#include <algorithm>

#include "figure/calls.h"
#include "figure/hanoi/sentences.h"
#include "puzzles/hanoi/rules/moves_setting.h"
#include "puzzles/hanoi/rules/notation.h"
#include "puzzles/hanoi/rules/puzzle.h"

namespace tt::figure {
namespace {

constexpr int kMostMovesExported = 100'000;

/// A disc's number, a peg's letter or name, or a position.
Result<Spot> read_mark(const hanoi::Puzzle& puzzle, bool has_map, const std::string& text) {
  const std::int64_t disc = parse_integer(text).value_or(0);
  if (disc >= 1 && disc <= puzzle.discs()) return Spot{TowerMode::kDisc, disc};
  for (int peg = 0; peg < puzzle.pegs; ++peg) {
    if (text == puzzle.names[peg] || lower(text) == cat(hanoi::peg_letter(peg))) return Spot{TowerMode::kPeg, peg};
  }
  const auto named = hanoi::read_puzzle({{"discs", cat(puzzle.discs())}, {"from", text}});
  if (named && has_map && text.size() > 1) return Spot{TowerMode::kVertex, hanoi::vertex_of(named->start)};
  return bad_setting("mark", text,
                     tr("a list of discs from 1 to {most}, pegs, or positions in the graph", puzzle.discs()));
}

template <class MoveNumbered>
std::vector<graph::Vertex> trail_of(hanoi::Position position, const Count& length, MoveNumbered move_numbered) {
  std::vector<graph::Vertex> trail{hanoi::vertex_of(position)};
  for (const std::int64_t last = length.at_most(); std::ssize(trail) <= last;) {
    const hanoi::Move move = move_numbered(trail.size());
    position[move.disc - 1] = move.to;
    trail.push_back(hanoi::vertex_of(position));
  }
  return trail;
}

}  // namespace

Result<std::pair<hanoi::Puzzle, hanoi::MoveList>> read_tower(const Recipe& recipe) {
  TT_TRY(hanoi::Puzzle puzzle, hanoi::read_puzzle(recipe.plain));
  TT_TRY(hanoi::MoveList made, *hanoi::parse_moves_setting(puzzle, recipe.plain.text("moves")));
  return std::pair(std::move(puzzle), std::move(made));
}

int held_disc(const Moment& moment) {
  return moment.held.kind == TowerMode::kDisc ? static_cast<int>(moment.held.number()) : 0;
}

Effect pick_up(const hanoi::Puzzle& puzzle, const hanoi::Position& position, hanoi::Peg peg) {
  const int top = hanoi::top_disc(position, peg);
  return top > 0 ? Effect{.held = {TowerMode::kDisc, top}}
                 : Effect().refuse(hanoi::why_illegal(puzzle, position, {0, peg, peg}));
}

Effect set_position(std::string_view setting, const hanoi::Position& position) {
  return Effect().erase("autoplay").set("discs", cat(position.size())).set(setting, hanoi::position_setting(position));
}

TowerMode::TowerMode(const Recipe& recipe, RouteFinder best, hanoi::MoveList made)
    : Mode(recipe), best_(std::move(best)), made_(std::move(made)), code_(options(), solution().plan().program()) {}

Result<void> TowerMode::read_marks(const Texts& marks) {
  std::vector<Spot> spots;
  for (const std::string& text : marks) {
    TT_TRY(const Spot mark, read_mark(puzzle(), has_map(), text));
    spots.push_back(mark);
  }
  marks_ = std::move(spots);
  return {};
}

void TowerMode::set_made(hanoi::MoveList made) {
  made_ = std::move(made);
  map_.own_trail.clear();
}

bool TowerMode::work(const Moment& /*moment*/, const Count& /*goal*/, Budget& /*budget*/) {
  best_.poll();
  if (look().shows("growth") && growth_.empty()) growth_ = growth_rows(puzzle());
  if (!look().shows("graph") || !has_map() || !map_.own_trail.empty()) return false;
  if (map_.best_trail.empty()) {
    map_.graph = hanoi::position_graph(puzzle().discs(), puzzle().rule);
    map_.best_trail = trail_of(puzzle().start, solution().length(), [&](const Count& n) { return solution().move(n); });
  }
  map_.own_trail = follows_solution() ? map_.best_trail
                                      : trail_of(puzzle().start, made_.size(), [&](const Count& n) { return move(n); });
  return false;
}

bool TowerMode::is_marked(const Spot& spot) const { return std::ranges::find(marks_, spot) != marks_.end(); }

hanoi::Move TowerMode::move(const Count& number) const {
  return follows_solution() ? solution().move(number) : made_.moves()[number.at_most() - 1];
}

hanoi::Position TowerMode::position_at(const Count& step) const {
  const Count done = moves_done(step);
  return follows_solution() ? solution().position(done) : made_.position_after(static_cast<int>(done.at_most()));
}

hanoi::Position TowerMode::position_shown(const Moment& moment) const {
  if (moment.tool == nullptr) return position_at(moment.step);
  return moment.tool == start_tool() ? puzzle().start : puzzle().goal;
}

std::optional<NamedMove> TowerMode::move_at(const Count& step) const {
  if (step == 0 || moves_done(step) != moves_done(step - 1) + 1) return std::nullopt;
  const hanoi::Move made = move(moves_done(step));
  return NamedMove{puzzle().names[made.from], puzzle().names[made.to], made.disc};
}

std::string TowerMode::narrate_move(const Count& step) const {
  if (moves_done(step) == 0) return task_sentence(puzzle());
  const hanoi::Move made = move(moves_done(step));
  return with_purpose(move_clause(puzzle(), made, disc_number(made.disc)), {});
}

std::string TowerMode::position(const Moment& moment) const {
  Texts parts{position_sentences(puzzle(), position_shown(moment))};
  if (!hanoi::is_tower(puzzle().goal))
    parts.push_back(tr("The goal: {pegs}", position_sentences(puzzle(), puzzle().goal)));
  if (calls() != nullptr && look().shows("stack")) parts.push_back(spoken_stack(*calls(), moment.step));
  return join(parts, " ");
}

std::string TowerMode::describe(const Moment& moment, const Spot& spot) const {
  const auto index = static_cast<int>(spot.number());
  switch (spot.kind) {
    case kPeg: return peg_sentence(puzzle(), position_shown(moment), index);
    case kDisc: return tr("Disc {disc}, on {peg}", index, puzzle().names[position_shown(moment)[index - 1]]);
    case kVertex: return position_sentences(puzzle(), hanoi::position_of(index, puzzle().discs()));
    default: return trn("Change to {n} disc", "Change to {n} discs", index);
  }
}

Spot TowerMode::spot_for_key(char key) const {
  const int peg = key - (is_digit(key) ? '1' : 'a');
  return peg >= 0 && peg < puzzle().pegs && !row().infers ? Spot{kPeg, peg} : Mode::spot_for_key(key);
}

Effect TowerMode::press(const Moment& moment, const Spot& spot) {
  if (spot.kind == kGrowthRow) return Effect().set("discs", spot.index.text());
  if (spot.kind != kVertex) return step_through(moment.step, spot.kind);
  const auto visit = std::ranges::find(map_.own_trail, spot.number());
  if (visit != map_.own_trail.end() && length() > 0)
    return Effect().go_to(step_of_move(visit - map_.own_trail.begin()));
  if (row().replays && !hands_on()) return Effect().say(tr("These moves never reach that position."));
  // An exercise is not solved by jumping to its goal.
  if (hands_on() && !reveals()) return Effect().say(tr("That position is more than one move away."));
  return set_position("from", hanoi::position_of(static_cast<graph::Vertex>(spot.number()), puzzle().discs()));
}

void TowerMode::export_moves(const Count& step, Effect& effect) const {
  const hanoi::Solution source = follows_solution() ? solution() : hanoi::Solution(puzzle(), made_);
  const Count total = follows_solution() ? source.length() : made_.size();
  if (total == 0) return void(effect.refuse(tr("There are no moves to save.")));
  const Count skipped = total <= kMostMovesExported ? 0 : std::min(moves_done(step), total - kMostMovesExported);
  const auto notation = options().choice<hanoi::Notation>("notation");
  effect.offer(cat("hanoi-moves.", keyword_at(static_cast<int>(notation), "hs py json txt txt csv")),
               hanoi::moves_text(source, notation, skipped + 1, total.at_most(kMostMovesExported)));
  if (total <= kMostMovesExported || !effect.offered) return;
  effect.say(tr("That is {count} moves of the whole, from move {first}.", kMostMovesExported, skipped + 1));
}

}  // namespace tt::figure
