// A program's run as the code, stack and tree views show it, whether it comes from a formula, a search or a record.
#pragma once

#include "figure/spot.h"

namespace tt::figure {

/// One call, or one move that a call makes. It is small, so that a trace can hand out many.
struct CallNode {
  /// The steps at which it begins and ends.
  Count first;
  Count last;
  /// The width of its whole subtree, in calls, and its height.
  float leaves = 1;
  int levels = 1;
  bool is_move = false;
  /// What its trace knows it by.
  int id = 0;
  Count moves_before;
};

struct Argument {
  std::string name;
  std::string value;
  /// Values of one colour are one thing, such as a peg, which the eye can follow from call to call. -1 for none.
  int colour = -1;
};

/// A node in words, at some step.
struct CallFace {
  std::string name;
  std::vector<Argument> arguments;
  /// On the stack: "waits".
  std::string state;
  /// What came of it, in the longest form first.
  Texts results;
  Tone tone = Tone::Plain;
  /// An earlier call did the same work.
  bool is_repeat = false;
  /// How many things it does, and which of them is under way.
  int parts = 0;
  int active = -1;
};

struct CodeLine {
  enum class Mark { None, Running, Waiting, Fault };
  std::string_view text;
  Mark mark = Mark::None;
};

class CallTrace {
 public:
  virtual ~CallTrace() = default;

  /// The calls that are under way, the outermost first. One that returns at this step is still among them.
  virtual std::vector<CallNode> stack(const Count& step) const = 0;
  virtual std::vector<CallNode> children(const CallNode& node) const = 0;
  virtual CallFace face(const CallNode& node, const Count& step) const = 0;
  /// How many times the usual width a call's box needs.
  virtual float breadth() const { return 1; }
  /// Whether the tree leaves out the calls that have not begun.
  virtual bool hides_later_calls() const { return false; }
};

/// "hanoi(3, a, b, c)", or the name alone.
std::string call_text(const CallFace& face);
/// The innermost few calls, for a screen reader.
std::string spoken_stack(const CallTrace& trace, const Count& step);
/// Boxes are small, so names go by their first letters if those differ.
Texts initials(const Texts& names);

/// A trace whose calls are listed one by one, in the order in which they begin.
class ListedCalls : public CallTrace {
 public:
  std::vector<CallNode> stack(const Count& step) const override;
  std::vector<CallNode> children(const CallNode& node) const override;

 protected:
  struct Span {
    std::int64_t first = 0;
    std::int64_t last = INT64_MAX;
    int parent = -1;
    /// One past the last of the calls within it.
    int end = INT32_MAX;
    float leaves = 0;
    int levels = 1;
  };

  /// Begins a call within the innermost that is open, and ends that one.
  void begin_call(std::int64_t step);
  void end_call(std::int64_t step);
  bool has_open_call() const { return open_ >= 0; }
  const std::vector<Span>& spans() const { return spans_; }

 private:
  CallNode node_of(int index) const;

  std::vector<Span> spans_;
  int open_ = -1;
};

}  // namespace tt::figure
