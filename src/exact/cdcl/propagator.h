// Decisions on links and all that follows from them, kept so that they can be explained and taken back.
#pragma once

#include <utility>

#include "exact/model/kernel.h"
#include "exact/support/resumable.h"
#include "hamilton/forcing/forcing.h"

namespace tt::exact {

using hamilton::link_of;
using hamilton::Literal;
using hamilton::literal_of;
using hamilton::opposite;

class Propagator : public hamilton::Forcing {
 public:
  /// Starts with the forced links used.
  explicit Propagator(const Kernel& kernel);

  /// Whether the state of the link rests on no other.
  bool decided(int link) const { return cause_of(link).kind == Kind::Supposed || cause_of(link).kind == Kind::Given; }
  /// Where in the trail the literals above `level` begin.
  int end_of_level(int level) const { return level_starts_[level]; }

  void decide(Literal literal);
  /// Draws the consequences, or stops at a conflict and returns false.
  bool propagate();
  /// Literals of which one must hold in any tour, though all are false.
  std::span<const Literal> conflict() const { return conflict_; }
  /// False literals that together implied the state of a link that was no decision. Its own may be among them.
  /// Valid until the next call.
  std::span<const Literal> explain(int link);
  void backtrack(int to_level);

  /// Adds a clause whose first literal is open and whose others are false, the latest second; and makes the first hold.
  /// `glue` is the number of levels among them: the lower, the longer it is kept.
  void learn(std::span<const Literal> clause, int glue);
  /// At level 0, drops the clauses that have been of least use.
  void forget();

  std::int64_t clause_bytes() const { return std::int64_t{12} * std::ssize(clauses_); }
  Cost take_cost() { return {std::exchange(work_, 0)}; }

 private:
  /// A cause that is a `Nogood` is a clause, and its subject is where that starts.
  using Kind = hamilton::Cause::Kind;
  /// The words before a clause's literals.
  enum Header { Size, Glue, WasUsed, HeaderSize };

  struct Watch {
    /// If this holds, the clause need not be read.
    Literal blocker = 0;
    int clause = 0;
  };

  bool propagate_used(int index);
  bool propagate_dropped(int index);
  bool propagate_clauses(Literal falsified);
  void list_dropped(Vertex vertex, int before, std::vector<Literal>& literals);
  int other_used_link(Vertex vertex, int link) const;
  void cut_off_subtour();
  int add_clause(std::span<const Literal> literals, int glue);

  std::vector<std::int8_t> direction_;
  std::vector<int> level_starts_;
  /// A link that has closed a subtour.
  int closing_ = kNoLink;
  std::vector<int> clauses_;
  std::vector<std::vector<Watch>> watches_;
  std::vector<Literal> conflict_;
  std::vector<Literal> explanation_;
  std::vector<char> on_cycle_;
  std::int64_t work_ = 0;
};

}  // namespace tt::exact
