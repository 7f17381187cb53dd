// The question "is there a Hamiltonian path or cycle?", and its three answers.
#pragma once

#include <string_view>
#include <vector>

#include "graph/graph.h"

namespace tt::hamilton {

using graph::Edge;
using graph::Graph;
using graph::kNoVertex;
using graph::Vertex;

/// Each vertex once, in the order visited. A cycle does not repeat its first vertex.
using Path = std::vector<Vertex>;

struct Clue {
  Vertex vertex = 0;
  /// In the tour, from 0.
  int place = 0;

  bool operator==(const Clue& other) const = default;
};

/// What is asked of a tour besides its ends.
struct Constraints {
  std::vector<Clue> clues;
  /// These come in this order.
  Path through;
  std::vector<Edge> use;
  /// A problem's graph is without these already.
  std::vector<Edge> avoid;

  bool operator==(const Constraints& other) const = default;
  /// Then it matters where a closed tour begins, and which way it goes.
  bool order_stops() const { return !clues.empty() || !through.empty(); }
  /// Only the solver's methods for clues heed these. All others answer as if there were none.
  bool narrow_tours() const { return order_stops() || !use.empty(); }
  bool empty() const { return !narrow_tours() && avoid.empty(); }
};
/// The most vertices of a problem that has `clues` or `through`.
constexpr int kMostNumberedVertices = 1024;

struct Question {
  /// The last vertex must be one step from the first. That needs three vertices, or two if the graph is directed.
  bool closed = false;
  /// The first vertices, as a legal walk without repeats: none for a free start, one for a given start.
  Path prefix;
  /// The last vertex, or none.
  Vertex end = kNoVertex;
  Constraints constraints;
};

struct Problem {
  Graph graph;
  Question question;
};

enum class Method { Auto, Warnsdorff, Greedy, Backtrack };
/// The limit on the setting `moves` of a board or a graph.
constexpr int kMostMovesMegabytes = 32;
constexpr std::string_view kMethodKeywords = "auto warnsdorff greedy backtrack";

enum class Verdict { Unknown, Found, Impossible };
constexpr std::string_view kVerdictKeywords = "unknown found impossible";

/// In the order of Reason::Kind.
constexpr std::string_view kReasonKeywords =
    "none too-small ends disconnected one-way dead-ends cut colours two-colourings forced-edges no-cover parity "
    "exhausted time-limit memory-limit stuck clues";

/// Why there is no tour, or why the search stopped. It speaks of the problem's own vertices, so it can be drawn.
/// After given moves it is about the vertices that are left (see stretch.h), and the others are in no group.
struct Reason {
  enum class Kind {
    None,
    /// Too few vertices for a path or a cycle.
    TooSmall,
    /// The given ends or first moves contradict each other. `vertices` are those at fault.
    Ends,
    /// `groups` are the pieces, and `vertices` the smallest of them.
    Disconnected,
    /// In a directed graph no walk leads from the first of two `vertices` to the second, nor, for a path, back.
    /// `groups` are the parts within which every vertex can reach every other.
    OneWay,
    /// `vertices` have too few ways in and out to be passed through. If there are `groups`, each is a whole region
    /// that is a dead end, and `vertices` are their only entrances.
    DeadEnds,
    /// Removing `vertices` leaves too many pieces, which are `groups`. With one vertex it is a cut vertex.
    Cut,
    /// Every step changes colour, and the two `groups` have the wrong sizes for this question.
    Colours,
    /// No step stays within `vertices`, which are half of all; they would all have to have one of the two colours,
    /// which are `groups`. This is the proof for a board with a side of 4.
    TwoColourings,
    /// `edges` are forced, each by those before it. They leave the one of `vertices` too few steps, or else they
    /// close `vertices` off from the rest.
    ForcedEdges,
    /// The vertices cannot even be covered by separate cycles: `vertices` need more steps than their neighbours have.
    NoCover,
    /// In a directed graph, `edges` cover all vertices by an even number of cycles, which are `groups`. Every other
    /// cover differs from it by odd rings of vertices that each take their second arc, as `vertices` could, and so is
    /// even too. It is about the whole graph, whatever moves are given.
    Parity,
    /// A complete search found none.
    Exhausted,
    /// With the verdict unknown.
    OutOfTime,
    OutOfMemory,
    /// With the verdict unknown: the greedy rule got stuck, which proves nothing.
    Stuck,
    /// The clues and the stops to pass through that are `vertices`, and the used `edges`, cannot all be kept.
    Clues,
  };
  /// How that is known.
  enum class Conflict {
    Search,
    /// Two clues are `amount` steps apart, which is more than their numbers allow.
    Distance,
    /// Every step changes colour, and two clues have the wrong colours for their numbers.
    Colours,
    /// What they force leaves some number or some vertex with no place.
    Forcing,
  };
  Kind kind = Kind::None;
  std::vector<Vertex> vertices;
  std::vector<Edge> edges;
  /// For each vertex its piece or colour, from 0, or -1 if it has none. Empty if the reason has no groups.
  std::vector<int> groups;
  Conflict conflict = Conflict::Search;
  int amount = 0;
};

struct Answer {
  Verdict verdict = Verdict::Unknown;
  Path path;
  /// Of a longest path that is no tour: why nothing longer exists, or why that is not known.
  Reason reason;
  /// With constraints: a second tour, or that a complete search found none.
  Path other;
  bool is_only = false;
  /// Of a longest path: none has more vertices than this.
  int bound = 0;
};

inline void transfer(Wire& wire, Constraints& all) { wire(all.clues, all.through, all.use, all.avoid); }
inline void transfer(Wire& wire, Question& question) {
  wire(question.closed, question.prefix, question.end, question.constraints);
}
inline void transfer(Wire& wire, Problem& problem) { wire(problem.graph, problem.question); }
inline void transfer(Wire& wire, Reason& reason) {
  wire(reason.kind, reason.vertices, reason.edges, reason.groups, reason.conflict, reason.amount);
}
inline void transfer(Wire& wire, Answer& answer) {
  wire(answer.verdict, answer.path, answer.reason, answer.other, answer.is_only, answer.bound);
}

}  // namespace tt::hamilton
