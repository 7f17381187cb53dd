#include "judge/knight/mistakes/replay.h"

#include <algorithm>

namespace tt::knight::mistakes {
namespace {

using namespace trace;
using Kind = Symptom::Kind;

/// A square that is cleared out of turn is looked for this far back.
constexpr int kDeepestClear = 64;

class Replayer {
 public:
  Replayer(const Evidence& evidence, const Board& board)
      : evidence_(evidence), board_(board), enclosing_(evidence.enclosing_calls()), visits_(board.area()) {}

  Replay run(const Marks& marks) {
    for (const Mark& mark : marks.marks) {
      mark.clears ? clear(mark) : place(mark);
      replay_.trail.changes.push_back({mark.step, stops_.empty() ? Trail::kEmpty : stops_.back().node});
    }
    for (const Stop& stop : stops_) replay_.path.push_back(stop.mark);
    return std::move(replay_);
  }

 private:
  struct Stop {
    Mark mark;
    int node = 0;
    /// One bit for each of the board's leaps that has been taken from here.
    std::uint64_t tried = 0;
  };

  /// The call of the search that makes a mark, or none.
  CallId maker(const Mark& mark) const { return enclosing_[evidence_.trace.steps[mark.step].call]; }
  bool is_free(Square square) const { return board_.has(square) && visits_[board_.cell(square)] == 0; }

  void note(Kind kind, const Mark& mark, Square other = {}) {
    const Kind known = replay_.symptom.kind;
    if (known != Kind::None && (known <= Kind::WrongClear || kind > Kind::WrongClear)) return;
    replay_.symptom = {kind, mark, stops_.empty() ? mark : stops_.back().mark, other};
  }

  /// The call that marked the last square has ended, or is itself marking another.
  bool last_is_stale(const Mark& mark) const {
    const Mark& last = stops_.back().mark;
    const CallId call = maker(last);
    if (call == kNoCall || maker(mark) == kNoCall) return false;
    if (call != maker(mark)) return evidence_.trace.calls[call].last_step < mark.step;
    return evidence_.line_at(last.step) == evidence_.line_at(mark.step) && last.step != mark.step;
  }

  void judge_placing(const Mark& mark) {
    if (stops_.empty()) {
      if (!board_.has(mark.square)) note(Kind::OffBoard, mark);
      return;
    }
    const Mark& last = stops_.back().mark;
    const auto number = evidence_.integer(mark.value);
    const auto last_number = evidence_.integer(last.value);
    const Leap leap{mark.square.x - last.square.x, mark.square.y - last.square.y};
    const bool leaps = std::ranges::count(board_.order, leap) > 0 || board_.leap_between(last.square, mark.square);
    if (mark.square == last.square && maker(mark) == maker(last) && maker(mark) != kNoCall &&
        evidence_.line_at(mark.step) != evidence_.line_at(last.step)) {
      note(Kind::WrongClear, mark, last.square);
    } else if (last_is_stale(mark)) {
      note(Kind::NotCleared, mark, last.square);
    } else if (!leaps) {
      note(Kind::WrongLeap, mark);
    } else if (!board_.has(mark.square)) {
      note(Kind::OffBoard, mark);
    } else if (!is_free(mark.square)) {
      note(Kind::Revisit, mark);
    } else if (number && last_number && *number != *last_number + 1 && *number != *last_number) {
      note(Kind::WrongNumber, mark);
    }
  }

  void push(const Mark& mark, std::uint64_t tried) {
    std::vector<Trail::Node>& nodes = replay_.trail.nodes;
    nodes.push_back({mark.square, stops_.empty() ? Trail::kEmpty : stops_.back().node});
    stops_.push_back({mark, static_cast<int>(nodes.size()) - 1, tried});
  }

  void place(const Mark& mark) {
    // The start may be marked both before the search and by it.
    if (stops_.size() == 1 && mark.square == stops_[0].mark.square && mark.value == stops_[0].mark.value) return;
    judge_placing(mark);
    for (std::size_t leap = 0; leap < board_.order.size() && !stops_.empty(); ++leap) {
      if (board_.landing(stops_.back().mark.square, board_.order[leap]) == mark.square)
        stops_.back().tried |= 1ULL << leap;
    }
    push(mark, 0);
    if (board_.has(mark.square)) ++visits_[board_.cell(mark.square)];
    if (std::ssize(stops_) == board_.square_count() && replay_.whole_at == 0) replay_.whole_at = mark.step;
  }

  void judge_clearing(const Mark& mark) {
    const Stop& last = stops_.back();
    if (mark.square != last.mark.square) {
      if (maker(mark) != kNoCall) note(Kind::WrongClear, mark, last.mark.square);
      return;
    }
    if (std::ssize(stops_) == board_.square_count()) note(Kind::PassesTour, mark);
    for (std::size_t leap = 0; leap < board_.order.size(); ++leap) {
      const auto next = board_.landing(mark.square, board_.order[leap]);
      if (next && is_free(*next) && (last.tried >> leap & 1U) == 0) note(Kind::Untried, mark, *next);
    }
  }

  void clear(const Mark& mark) {
    if (stops_.empty()) return;
    judge_clearing(mark);
    const auto reach = stops_.rbegin() + std::min<int>(std::ssize(stops_), kDeepestClear);
    const auto found =
        std::find_if(stops_.rbegin(), reach, [&](const Stop& stop) { return stop.mark.square == mark.square; });
    if (found == reach) return;
    const std::vector<Stop> later(found.base(), stops_.end());
    stops_.resize(stops_.size() - later.size() - 1);
    for (const Stop& stop : later) push(stop.mark, stop.tried);
    if (board_.has(mark.square)) --visits_[board_.cell(mark.square)];
  }

  const Evidence& evidence_;
  const Board& board_;
  std::vector<CallId> enclosing_;
  std::vector<int> visits_;
  std::vector<Stop> stops_;
  Replay replay_;
};

}  // namespace

Replay replay(const Evidence& evidence, const Board& board, const Marks& marks) {
  return Replayer(evidence, board).run(marks);
}

}  // namespace tt::knight::mistakes
