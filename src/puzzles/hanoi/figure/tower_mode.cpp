#include "puzzles/hanoi/figure/tower_mode.h"

#include <algorithm>

#include "figure/buttons.h"
#include "puzzles/hanoi/figure/sentences.h"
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
  const auto named = hanoi::puzzle_of({.discs = puzzle.discs(), .from = text});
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

int held_disc(const Moment& moment) {
  return moment.held.kind == TowerMode::kDisc ? static_cast<int>(moment.held.number()) : 0;
}

Commands pick_up(const hanoi::Puzzle& puzzle, const hanoi::Position& position, hanoi::Peg peg) {
  const int top = hanoi::top_disc(position, peg);
  if (top == 0) return decline(hanoi::why_illegal(puzzle, position, {0, peg, peg}));
  return {Hold{{TowerMode::kDisc, top}}};
}

TowerMode::TowerMode(const Recipe& recipe, RouteFinder best, hanoi::MoveList made)
    : Mode(recipe), best_(std::move(best)), made_(std::move(made)), listing_(options(), solution().plan().program()) {}

Result<void> TowerMode::read_marks(const Texts& marks) {
  std::vector<Spot> spots;
  for (const std::string& text : marks) {
    TT_TRY(const Spot mark, read_mark(puzzle(), has_map(), text));
    spots.push_back(mark);
  }
  marks_ = std::move(spots);
  return {};
}

bool TowerMode::work(const Moment& /*moment*/, const Count& /*goal*/, Budget& /*budget*/) {
  best_.poll();
  if (shows("growth") && growth_.empty()) growth_ = growth_rows(puzzle());
  if (!shows("graph") || !has_map() || !map_.own_trail.empty()) return false;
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
  if (!moment.editing()) return position_at(moment.step);
  return moment.tool == kStartTool ? puzzle().start : puzzle().goal;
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

CodeView TowerMode::code(const Count& step) const {
  CodeView view = Mode::code(step);
  view.lines = listing_.lines(options());
  return view;
}

Commands TowerMode::press(const Moment& moment, const Spot& spot) const {
  if (spot.kind == kGrowthRow) return {set(&hanoi::Question::discs, static_cast<int>(spot.number()))};
  if (spot.kind != kVertex) return step_through(*this, moment.step, spot.kind);
  const auto visit = std::ranges::find(map_.own_trail, spot.number());
  if (visit != map_.own_trail.end() && length() > 0) return {Seek{step_of_move(visit - map_.own_trail.begin())}};
  if (row().replays && !is(ModeName::Play)) return {Message{tr("These moves never reach that position.")}};
  // An exercise is not solved by jumping to its goal.
  if (is(ModeName::Play) && !reveals()) return {Message{tr("That position is more than one move away.")}};
  return set_position(kStartTool, hanoi::position_of(static_cast<graph::Vertex>(spot.number()), puzzle().discs()));
}

Commands TowerMode::set_position(int tool, const hanoi::Position& position) const {
  auto question = options().get<hanoi::Question>();
  question.discs = static_cast<int>(position.size());
  (tool == kGoalTool ? question.to : question.from) = hanoi::position_setting(position, question.names);
  return {Set{options_of(question)}, Playing::Pause};
}

Commands TowerMode::export_moves(const Count& step) const {
  const hanoi::Solution source = follows_solution() ? solution() : hanoi::Solution(puzzle(), made_);
  const Count total = follows_solution() ? source.length() : made_.size();
  if (total == 0) return decline(tr("There are no moves to save."));
  const Count skipped = total <= kMostMovesExported ? 0 : std::min(moves_done(step), total - kMostMovesExported);
  const hanoi::Notation notation = options().get<hanoi::Style>().notation;
  auto text = hanoi::moves_text(source, notation, skipped + 1, total.at_most(kMostMovesExported));
  const bool is_part = text && total > kMostMovesExported;
  Commands commands = export_text(cat("hanoi-moves.", keyword_at(static_cast<int>(notation), "hs py json txt txt csv")),
                                  std::move(text));
  if (!is_part) return commands;
  commands.emplace_back(
      Message{tr("That is {count} moves of the whole, from move {first}.", kMostMovesExported, skipped + 1)});
  return commands;
}

}  // namespace tt::figure
