#include "judge/knight/mistakes/blame.h"

#include <algorithm>

#include "judge/knight/mistakes/pairs.h"
#include "judge/knight/mistakes/suspects.h"
#include "puzzles/knight/rules/theorems.h"

namespace tt::knight::mistakes {
namespace {

using namespace trace;
using Kind = Symptom::Kind;

int first_of(std::initializer_list<int> lines) {
  const auto* const found = std::ranges::find_if(lines, [](int line) { return line > 0; });
  return found == lines.end() ? 0 : *found;
}

std::string pair_text(Leap pair) { return cat('(', pair.dx, ", ", pair.dy, ')'); }

class Blamer {
 public:
  Blamer(const Evidence& evidence, const Board& board, Labels labels, const Marks& marks, const Replay& replay)
      : evidence_(evidence),
        trace_(evidence.trace),
        board_(board),
        labels_(labels),
        marks_(marks),
        replay_(replay),
        symptom_(replay.symptom),
        function_(evidence.recursive_function()),
        enclosing_(evidence.enclosing_calls(function_)),
        entry_(wrong_entry(evidence, board_)),
        odd_bounds_(odd_bounds_test(evidence, board_, marks.origin)),
        odd_pair_(odd_pair(evidence)) {}

  Fault run() const {
    if (entry_.line > 0 && !entry_.repeated) return wrong_table();
    if (const Fault fault = wrong_setting(); !fault.text.empty()) return fault;
    const bool whole = replay_.whole_at > 0;
    // A search that had found its tour is not backing up: it has lost its answer.
    if (whole && symptom_.kind != Kind::None && symptom_.mark.step > replay_.whole_at) return passes_tour();
    switch (symptom_.kind) {
      case Kind::OffBoard: return off_board();
      case Kind::Revisit: return revisit();
      case Kind::WrongLeap: return wrong_leap();
      case Kind::WrongNumber: return wrong_number();
      case Kind::NotCleared: return not_cleared();
      case Kind::WrongClear: return wrong_clear();
      default: break;
    }
    const Ending ending = evidence_.recording.ending;
    if (whole) return std::ssize(replay_.path) < board_.square_count() ? passes_tour() : Fault{};
    if (entry_.line > 0) return wrong_table();
    if (const int loop = odd_loop(evidence_, board_); loop > 0) {
      const int step = symptom_.kind == Kind::None ? trace_.last_step() : symptom_.mark.step;
      return at_step(step, loop, tr("The loop on line {line} should go through each of the piece's leaps once.", loop));
    }
    if (ending == Ending::Error) return failed();
    if (symptom_.kind == Kind::Untried) return untried(symptom_.mark, symptom_.other);
    if (ending == Ending::Finished) return stops_early();
    if (ending != Ending::Time || marks_.leaps == 0) return {};
    return {.line = first_of({odd_pair_, marking_line()}),
            .step = trace_.last_step(),
            .text = tr("The search breaks no rule in the steps that were recorded, so it may only be slow. Try a "
                       "smaller board, or "
                       "try first the squares with the fewest ways on.")};
  }

 private:
  std::string name(Square square) const { return square_label(board_, square, labels_); }
  int line_of(const Mark& mark) const { return evidence_.line_at(mark.step); }
  CallId maker(const Mark& mark) const { return enclosing_[trace_.steps[mark.step].call]; }
  Fault at_step(int step, int line, std::string text) const {
    return {.line = line, .step = step, .call = trace_.steps[step].call, .text = std::move(text)};
  }
  Fault at_mark(int line, std::string text) const { return at_step(symptom_.mark.step, line, std::move(text)); }

  /// Where the two indexes have a test each, the second is on the later line.
  int bounds_test(bool second_index) const {
    const std::vector<int> lines = bounds_tests(evidence_);
    return lines.empty() ? 0 : lines[second_index && lines.size() > 1 && lines[1] <= lines[0] + 2 ? 1 : 0];
  }

  /// The line with which the search marks a square.
  int marking_line() const {
    const auto later =
        std::find_if(marks_.marks.begin() + 1, marks_.marks.end(), [](const Mark& mark) { return !mark.clears; });
    return line_of(later == marks_.marks.end() ? marks_.marks[0] : *later);
  }

  Fault wrong_table() const {
    const int step = symptom_.kind == Kind::None ? trace_.last_step() : symptom_.mark.step;
    return at_step(step, entry_.line,
                   entry_.repeated
                       ? tr("The list of leaps on line {line} has {leap} twice, so another leap is never tried.",
                            entry_.line, pair_text(entry_.leap))
                       : tr("The list of leaps on line {line} has {leap}, which is not a leap of this piece.",
                            entry_.line, pair_text(entry_.leap)));
  }

  /// The board's size, the start, or what stands for a free square.
  Fault wrong_setting() const {
    const Mark& start = marks_.marks[0];
    if (const Literal size = wrong_size(evidence_, board_); size.line > 0) {
      return at_step(start.step, size.line,
                     tr("The board is {size}, but line {line} has {number}.", size_text(board_), size.line, size.text));
    }
    const int start_line = odd_pair_ == line_of(start) ? odd_pair_ : source_of_square(start);
    // The first square that is marked may not be the start: a search that marks its next square may be given that.
    const bool is_start = maker(start) == kNoCall ? function_ > 0 || line_of(start) != marking_line() ||
                                                        marks_.marks.size() == 1 || start.value == kNoValue
                                                  : is_given(maker(start), start.indexes);
    if (!is_start && marks_.leaps > 0 && marks_.empty != kNoValue && odd_pair_ == 0 && maker(start) != kNoCall) {
      return at_step(start.step, trace_.calls[maker(start)].from_line,
                     tr("The search begins, but its first square has not been marked."));
    }
    if (is_start && board_.plain() && board_.has(start.square) && !can_start(board_, start.square, false) &&
        can_start(board_, {}, false)) {
      return at_step(start.step, first_of({odd_pair_, start_line}),
                     tr("No tour of this board starts on {square}, so the search can only fail.", name(start.square)));
    }
    if (marks_.empty == kNoValue) return {};
    const std::string& empty = trace_.values[marks_.empty];
    const Literal tested = free_value_in(evidence_, visited_test(evidence_, marking_line()));
    const auto number = evidence_.integer(start.value);
    if (tested.line > 0 && tested.text != empty && evidence_.integer(marks_.empty)) {
      // Three lines say what is free: the one that fills the board, the test, and the one that clears a square.
      const auto clears_so = [&](const Token& token) {
        return token.line != tested.line && token.line != line_of(start) &&
               free_value_in(evidence_, token.line).text == tested.text;
      };
      const bool fill_is_odd =
          std::ranges::any_of(evidence_.tokens(), clears_so) || (number && tested.text == cat(*number - 1));
      return at_step(start.step, fill_is_odd ? first_of({filling_line(), tested.line}) : tested.line,
                     tr("The board is filled with {filled}, but line {line} takes {tested} to mean a free square.",
                        empty, tested.line, tested.text));
    }
    if (!number || ((*number == 0 || *number == 1) && start.value != marks_.empty)) return {};
    return at_step(start.step, line_of_number(start),
                   tr("The first square gets the number {number}, where a free one has {free}.", cat(*number), empty));
  }

  /// The first line that gives the marked grid a value.
  int filling_line() const {
    const std::string_view grid = changed_on(evidence_, line_of(marks_.marks[0]));
    const Tokens tokens = evidence_.tokens();
    const auto found = std::ranges::adjacent_find(
        tokens, [&](const Token& one, const Token& next) { return one.text == grid && next.text == "="; });
    return found == tokens.end() ? 0 : found->line;
  }

  /// Where a test of the edges looks right: what it does when it fails, or else the line that relies on it.
  int line_around_bounds(int line, int step) const {
    for (; step > 0 && line > 0; --step) {
      const CallId call = trace_.steps[step].call;
      const Function& function = trace_.function_of(call);
      if (trace_.steps[step].event != Event::Return || function.first_line > line || function.last_line < line)
        continue;
      if (keyword_index(trace_.values[trace_.calls[call].result], "True False true false") < 0 ||
          trace_.calls[call].function == function_)
        break;
      const int last = evidence_.line_at(step);
      const int test = evidence_.line_at(evidence_.previous_line_step(step));
      const bool under_test = evidence_.indentation(last) > evidence_.indentation(test) &&
                              std::ranges::count(bounds_tests(evidence_), test) > 0;
      return under_test && !evidence_.is_test(last) && !evidence_.is_false(trace_.calls[call].result)
                 ? last
                 : trace_.calls[call].from_line;
    }
    return line;
  }

  Fault off_board() const {
    const Leap indexes = symptom_.mark.indexes;
    const bool second = indexes.dy < marks_.origin || indexes.dy >= marks_.origin + board_.width;
    const int line =
        symptom_.length == 0
            ? source_of_square(symptom_.mark)
            : first_of({odd_bounds_, odd_pair_, line_around_bounds(bounds_test(second), symptom_.mark.step),
                        line_of(symptom_.mark)});
    if (std::min(indexes.dx, indexes.dy) >= 0)
      return at_mark(line, tr("The square {square} is off the board, but it is used.", pair_text(indexes)));
    return at_mark(
        line, tr("The square {square} is off the board. Its negative index raises no error, so it must be tested for.",
                 pair_text(indexes)));
  }

  /// A call that marks its own arguments got its square from its caller, and variables got it where they were set.
  int source_of_square(const Mark& mark) const {
    const CallId call = trace_.steps[mark.step].call;
    if (call != kMain && is_given(call, mark.indexes)) return trace_.calls[call].from_line;
    int line = 0;
    for (const Token& token : evidence_.tokens_on(line_of(mark))) {
      const int source = evidence_.assignment_of(token.text, line_of(mark), call);
      const bool has_index =
          mentions(evidence_.tokens_on(source), cat(std::max(std::abs(mark.indexes.dx), std::abs(mark.indexes.dy))));
      if (has_index && token.text != changed_on(evidence_, line_of(mark))) line = source;
    }
    return first_of({line, line_of(mark)});
  }

  bool is_given(CallId call, Leap indexes) const {
    std::vector<int> numbers;
    for (const ValueId argument : trace_.arguments_of(call)) {
      const std::vector<int> own = evidence_.integers(argument);
      if (own.size() <= 2) numbers.insert(numbers.end(), own.begin(), own.end());
    }
    return !std::ranges::search(numbers, std::array{indexes.dx, indexes.dy}).empty() ||
           !std::ranges::search(numbers, std::array{indexes.dy, indexes.dx}).empty();
  }

  Fault revisit() const {
    const int test = visited_test(evidence_, line_of(symptom_.mark));
    return at_mark(first_of({odd_pair_, test, line_of(symptom_.mark)}),
                   tr("{square} is on the path already, but it is visited again.", name(symptom_.mark.square)));
  }

  /// Of the lines that work out the two indexes, the one whose index changes by a wrong amount.
  int line_of_index(int line, CallId call) const {
    const auto is_part = [&](int change) { return std::ranges::count(board_.order, change, &Leap::dx) > 0; };
    std::vector<int> lines;
    const Function& function = trace_.function_of(call);
    for (const Token& token : evidence_.tokens_on(line)) {
      const int source = token.kind == Token::Kind::Name ? evidence_.assignment_of(token.text, line, call) : 0;
      const bool adds = mentions(evidence_.tokens_on(source), "+") || mentions(evidence_.tokens_on(source), "-") ||
                        mentions(evidence_.tokens_on(source), "+=");
      if (adds && source >= function.first_line && source < line && source + 6 > line) lines.push_back(source);
    }
    if (lines.empty()) return 0;
    return is_part(symptom_.mark.indexes.dx - symptom_.last.indexes.dx) ? lines.back() : lines.front();
  }

  Fault wrong_leap() const {
    const Mark& mark = symptom_.mark;
    const CallId call = trace_.steps[mark.step].call;
    const bool given = call != kMain && is_given(call, mark.indexes);
    // A call that works from another square than the last was sent there by its caller.
    const bool misled = !given && maker(mark) != kNoCall && !is_given(maker(mark), symptom_.last.indexes);
    const int from_line = trace_.calls[misled ? maker(mark) : call].from_line;
    const int line = misled  ? from_line
                     : given ? first_of({line_of_index(from_line, trace_.calls[call].parent), from_line})
                             : first_of({line_of_index(line_of(mark), call), line_of(mark)});
    return at_mark(first_of({odd_pair_, odd_bounds_, line}),
                   tr("The path goes from {from} to {to}, which is not a leap of this piece.",
                      pair_text(symptom_.last.indexes), pair_text(mark.indexes)));
  }

  /// A call that marks a square with one of its parameters got the number from its caller.
  int line_of_number(const Mark& mark) const {
    const CallId call = trace_.steps[mark.step].call;
    const Tokens line = evidence_.tokens_on(line_of(mark));
    const Texts& parameters = trace_.function_of(call).parameters;
    const auto sign = std::ranges::find(line, "=", &Token::text);
    if (line.end() - sign < 2) return line_of(mark);
    const auto place = std::ranges::find(parameters, sign[1].text) - parameters.begin();
    const bool passed_in = place < std::ssize(parameters) && trace_.arguments_of(call)[place] == mark.value;
    const bool is_coordinate = mentions({line.begin(), sign}, sign[1].text);
    if (passed_in && !is_coordinate) return trace_.calls[call].from_line;
    const auto is_loop = [&](int number) {
      return mentions(evidence_.tokens_on(number), "for") && mentions(evidence_.tokens_on(number), sign[1].text);
    };
    for (int number = line_of(mark); number > trace_.function_of(call).first_line && !is_coordinate; --number) {
      if (sign[1].kind == Token::Kind::Name && is_loop(number)) return number;
    }
    return line_of(mark);
  }

  Fault wrong_number() const {
    const Mark& mark = symptom_.mark;
    const Mark& start = marks_.marks[0];
    const bool odd_start = symptom_.length == 1 && evidence_.integer(marks_.empty) &&
                           evidence_.integer(start.value) != *evidence_.integer(marks_.empty) + 1;
    return at_mark(first_of({odd_pair_, line_of_number(odd_start ? start : mark)}),
                   tr("{square} gets the number {number}, but the square before it has {before}.", name(mark.square),
                      trace_.values[mark.value], trace_.values[symptom_.last.value]));
  }

  Fault not_cleared() const {
    return at_mark(evidence_.end_of_block(line_of(symptom_.last)),
                   tr("The search has backed up from {square}, but has not cleared it. It must be made free again "
                      "before another square is tried.",
                      name(symptom_.other)));
  }

  Fault wrong_clear() const {
    const Mark& mark = symptom_.mark;
    if (line_of(mark) == line_of(symptom_.last) && mark.value != kNoValue) return wrong_number();
    // Clearing its own square is right: it is the call that it made that left one marked.
    if (mark.clears && maker(mark) != maker(symptom_.last) && is_given(maker(mark), mark.indexes) && odd_pair_ == 0)
      return not_cleared();
    return at_mark(first_of({odd_pair_, line_of(mark)}),
                   tr("On backing up, this should make {square} free again, but it does not.", name(symptom_.other)));
  }

  Fault failed() const {
    const std::string& message = evidence_.recording.text;
    const bool of_index =
        message.starts_with("IndexError") || (message.starts_with("TypeError") && message.contains("of undefined"));
    const int failed_line = evidence_.recording.line;
    const bool on_board = !changed_on(evidence_, marking_line()).empty() &&
                          mentions(evidence_.tokens_on(failed_line), changed_on(evidence_, marking_line()));
    const int line = first_of({odd_bounds_, odd_pair_});
    if (of_index && (line > 0 || on_board)) {
      return at_step(trace_.last_step(),
                     first_of({line, line_around_bounds(bounds_test(false), trace_.last_step()), failed_line}),
                     tr("An index that is off the board gets past the test for it."));
    }
    // A rule that takes the best way on fails where there is none.
    const bool stuck = line > 0 && !message.starts_with("NameError") && !message.starts_with("ReferenceError");
    return stuck ? at_step(trace_.last_step(), line,
                           tr("The path has {count} of the {all} squares, and line {line} treats the two coordinates "
                              "unlike the other lines.",
                              replay_.path.size(), board_.square_count(), line))
                 : Fault{};
  }

  /// The test that led to a return, if the return is under one; else the return itself.
  int reason_for(int return_step) const {
    const int line = evidence_.line_at(return_step);
    const int before = evidence_.line_at(evidence_.previous_line_step(return_step));
    return evidence_.is_test(before) && evidence_.indentation(before) < evidence_.indentation(line) ? before : line;
  }

  /// The first step after this one at which a call of the search returns such a result.
  int next_return(int step, bool success) const {
    for (; step < trace_.last_step(); ++step) {
      const Call& call = trace_.calls[trace_.steps[step].call];
      if (trace_.steps[step].event == Event::Return && call.function == function_ &&
          evidence_.is_false(call.result) != success)
        return step;
    }
    return 0;
  }

  Fault passes_tour() const {
    const int whole = replay_.whole_at;
    const int success = next_return(whole, true);
    const int failure = next_return(whole, false);
    if (success > 0 && (failure == 0 || success < failure)) {
      const int call_line = trace_.calls[trace_.steps[success].call].from_line;
      int step = success;
      while (step < trace_.last_step() &&
             (trace_.steps[step].call == trace_.steps[success].call || evidence_.line_at(step) == call_line))
        ++step;
      const bool in_branch = evidence_.indentation(evidence_.line_at(step)) > evidence_.indentation(call_line);
      return at_step(step, in_branch ? evidence_.line_at(step) : call_line,
                     tr("The tour has been found, but this call goes on as if it had not."));
    }
    const bool at_once = failure > 0 && reason_for(failure) != evidence_.line_at(failure);
    int test = whole + 1;
    while (test < trace_.last_step() &&
           (!evidence_.is_test(evidence_.line_at(test)) ||
            mentions(evidence_.tokens_on(evidence_.line_at(test)), trace_.functions[function_].name)))
      ++test;
    const int next = evidence_.line_at(std::min(test + 1, trace_.last_step()));
    const bool entered = evidence_.indentation(next) > evidence_.indentation(evidence_.line_at(test));
    return at_step(test, at_once || entered ? next : evidence_.line_at(test),
                   tr("Every square has been visited, but the search does not stop with success."));
  }

  Fault untried(const Mark& from, Square square) const {
    const int visited = visited_test(evidence_, marking_line());
    const int line = first_of({odd_bounds_, odd_pair_, visited, bounds_test(false), line_of(from)});
    return at_step(from.step, line,
                   tr("The search gives up on {from} without trying {square}, which is free and one leap away.",
                      name(from.square), name(square)));
  }

  Fault stops_early() const {
    if (replay_.path.empty()) return {};
    const Mark& last = replay_.path.back();
    if (const int success = next_return(last.step, true); success > 0) {
      return at_step(
          success, reason_for(success),
          trn("The search reports success after {n} square of {all}.",
              "The search reports success after {n} squares of {all}.", replay_.path.size(), board_.square_count()));
    }
    if (function_ == 0 && marks_.leaps > 0) {
      int loop = line_of(last);
      while (loop > 0 &&
             (evidence_.tokens_on(loop).empty() || evidence_.indentation(loop) >= evidence_.indentation(line_of(last))))
        --loop;
      return at_step(last.step, first_of({odd_bounds_, odd_pair_, loop, line_of(last)}),
                     trn("The path ends after {n} square of {all}.", "The path ends after {n} squares of {all}.",
                         replay_.path.size(), board_.square_count()));
    }
    for (const Move move : board_.moves_from(last.square)) {
      if (replay_.path.size() == 1 && marks_.leaps == 0) return untried(last, move.to);
    }
    return {};
  }

  const Evidence& evidence_;
  const CallTrace& trace_;
  const Board& board_;
  Labels labels_;
  const Marks& marks_;
  const Replay& replay_;
  const Symptom& symptom_;
  int function_;
  std::vector<CallId> enclosing_;
  WrongEntry entry_;
  int odd_bounds_;
  int odd_pair_;
};

}  // namespace

Fault blame(const Evidence& evidence, const Board& board, Labels labels, const Marks& marks, const Replay& replay) {
  return Blamer(evidence, board, labels, marks, replay).run();
}

}  // namespace tt::knight::mistakes
