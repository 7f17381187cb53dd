#include "judge/knight/reading/judge.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "base/sentence.h"
#include "puzzles/knight/interface/settings.h"
#include "puzzles/knight/rules/square_steps.h"

namespace tt::knight::reading {
namespace {

/// A whole tour beats a reading that gains a move from a stray number and so needs a larger board.
constexpr int kWholeTourBonus = 2;

/// A log also names squares that it only tried, which may be off the board. False if the board is right already.
bool shrink_to_steps(Candidate& candidate) {
  const bool from_top = candidate.notation.from_top;
  Square size{1, 1};
  for (const paste::SearchLog::Step& step : candidate.log->steps) {
    const Square square = candidate.visits[step.mention].square;
    size = {std::max(size.x, square.x + 1), std::max(size.y, from_top ? candidate.height - square.y : square.y + 1)};
  }
  if (candidate.log->fault || (size.x >= candidate.width && size.y >= candidate.height)) return false;
  size = {std::min(size.x, candidate.width), std::min(size.y, candidate.height)};
  for (Visit& visit : candidate.visits) visit.square.y -= from_top ? candidate.height - size.y : 0;
  candidate.width = size.x;
  candidate.height = size.y;
  return true;
}

}  // namespace

Result<Judge> Judge::from(const Settings& settings) {
  Judge judge;
  judge.settings_ = settings;
  TT_TRY(judge.labels_, settings.choice<Labels>("labels", kLabelsKeywords));
  judge.start_ = parse_square(settings.text("start"));
  Settings for_now = judge.settings_;
  judge.size_given_ =
      !settings.text("board").empty() || settings.text("holes").find_first_of("#.") != std::string::npos;
  if (!judge.size_given_) {
    TT_TRY(const Texts holes, read_pair_list("holes", settings.text("holes")));
    for (const std::string& hole : holes) {
      const Square square = parse_square(hole).value_or(Square{});
      judge.least_size_ = {std::max(judge.least_size_.x, square.x + 1), std::max(judge.least_size_.y, square.y + 1)};
    }
    for_now.erase("holes");
  }
  TT_TRY(judge.board_, read_board(for_now));
  return judge;
}

bool Judge::worth_reading(std::size_t squares) const {
  const int best_possible = static_cast<int>(squares) - (start_ ? 0 : 1) + kWholeTourBonus;
  return squares > 0 && best_possible + (replay_.faulty ? 1 : 0) > replay_.score;
}

std::optional<Board> Judge::board_for(const Candidate& candidate) {
  const bool adds_holes = !candidate.holes.empty() && settings_.text("holes").empty();
  if (size_given_ && !adds_holes && candidate.width == board_.width && candidate.height == board_.height) return board_;
  Settings settings = settings_;
  settings.set("board", cat(std::clamp(std::max(candidate.width, least_size_.x), 1, kMaxSide), 'x',
                            std::clamp(std::max(candidate.height, least_size_.y), 1, kMaxSide)));
  // A grid of the wrong size is still read, in order to say so if it is the best there is.
  if (size_given_) settings.erase("holes");
  if (adds_holes) settings.set("holes", squares_text(candidate.holes));
  auto board = read_board(settings);
  if (board) return std::move(*board);
  note_flaw(board.error());
  return std::nullopt;
}

Replay Judge::replay(const Candidate& candidate, Board board) const {
  const std::vector<Visit>& visits = candidate.visits;
  const std::int64_t whole = board.square_count();
  Replay replay{.score = 0, .visits = static_cast<int>(visits.size()), .faulty = false};
  SquareSteps visited(visits.size());
  bool was_there = false;
  for (int step = 0; step < replay.visits; ++step) {
    const Visit& visit = visits[step];
    const bool after_a_tour = step == whole && !replay.faulty;
    // What follows a whole tour on a new line, and is as long, is the program's next tour.
    if (step >= whole && step <= whole + 1 && step > 2 && !replay.faulty && visit.line != visits[step - 1].line &&
        replay.visits - step >= whole && replay.visits % step == 0) {
      replay.visits = step;
      break;
    }
    const bool there = visit.fault == Visit::Fault::None && board.has(visit.square);
    const bool fresh = there && visited.step_at(visit.square) < 0;
    const bool closes = after_a_tour && step > 2 && there && visit.square == visits[0].square;
    const bool reached = step == 0 ? !start_ || visit.square == start_
                                   : was_there && board.leap_between(visits[step - 1].square, visit.square);
    was_there = there;
    replay.leaps += step > 0 && reached ? 1 : 0;
    if (fresh) visited.add(visit.square, step);
    if ((fresh || closes) && reached) {
      if (step > 0 || start_) ++replay.score;
      if (!replay.faulty) ++replay.legal_visits;
    } else {
      replay.faulty = true;
    }
  }
  if (!replay.faulty && whole > 2 && replay.visits >= whole) replay.score += kWholeTourBonus;
  replay.board = std::move(board);
  return replay;
}

void Judge::consider(Candidate candidate) {
  if (!worth_reading(candidate.visits.size())) return;
  auto board = board_for(candidate);
  if (!board) return;
  Replay next = replay(candidate, std::move(*board));
  // Any grid can be read as a list of numbers, with a few legal moves by chance.
  const bool list_over_grid = !candidate.is_grid() && best_.is_grid();
  if ((candidate.unusual || list_over_grid) && 2 * next.score < next.visits) return;
  const bool mostly_legal = 3 * (next.leaps + 1) >= 2 * next.visits && (next.leaps > 0 || next.visits == 1);
  if (candidate.bare && !mostly_legal && (next.visits < 9 || next.visits != next.board.square_count())) return;
  if (next.score < replay_.score || (candidate.far_fetched && next.faulty)) return;
  // A spreadsheet's empty rows make a grid too tall, and the same grid without them is as good.
  const bool fits_better = size_given_ && next.board.area() == board_.area() && replay_.board.area() > board_.area();
  if (next.score == replay_.score && next.legal_visits + (fits_better ? 1 : 0) <= replay_.legal_visits) return;
  candidate.visits.resize(next.visits);
  best_ = std::move(candidate);
  best_.notation.labels = labels_;
  replay_ = std::move(next);
}

void Judge::consider_log(Candidate candidate, std::string_view text) {
  const auto board = board_for(candidate);
  if (!board) return;
  const auto square_of = [](std::int64_t key) { return std::bit_cast<Square>(key); };
  std::vector<paste::Mention> mentions;
  for (const Visit& visit : candidate.visits)
    mentions.push_back({std::bit_cast<std::int64_t>(visit.square), visit.begin, visit.end});
  const auto is_step = [&](std::optional<std::int64_t> from, std::int64_t to) {
    return from ? board->has(square_of(*from)) && board->leap_between(square_of(*from), square_of(to))
                : board->has(square_of(to)) && (!start_ || square_of(to) == start_);
  };
  candidate.log = paste::read_search_log(text, mentions, is_step, board->square_count());
  if (!candidate.log) return;
  if (!size_given_ && shrink_to_steps(candidate)) return consider_log(std::move(candidate), text);
  const std::vector<Visit> all = std::exchange(candidate.visits, {});
  for (const Visit& visit : all) {
    candidate.mentions.push_back(visit.square);
    candidate.lines.push_back(visit.line);
  }
  for (const int mention : candidate.log->path) candidate.visits.push_back(all[mention]);
  if (candidate.log->fault) candidate.visits.push_back(all[candidate.log->fault->mention]);
  Replay next = replay(candidate, *board);
  next.score += candidate.log->score - next.leaps;
  next.leaps = std::max(next.visits, 2);
  if (next.score <= replay_.score) return;
  best_ = std::move(candidate);
  replay_ = std::move(next);
}

void Judge::note_flaw(Error error) {
  if (!flaw_) flaw_ = std::move(error);
}

}  // namespace tt::knight::reading
