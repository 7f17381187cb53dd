#include "proof/story/narrator.h"

#include <algorithm>

#include "base/sentence.h"

namespace tt::proof {
namespace {

using hamilton::kNoVertex;

constexpr std::size_t kMostNamed = 4;

std::string in_turn(const std::string& first, const std::string& second) { return cat(first, ' ', second); }

}  // namespace

Narrator::Narrator(const hamilton::Problem& problem, const hamilton::Wording& wording)
    : problem_(problem),
      wording_(wording),
      board_(wording.terms == hamilton::Terms::Board),
      closed_(problem.question.closed),
      under_way_(problem.question.prefix.size() > 1) {}

Narrator::Role Narrator::role_of(const Mark& mark) const {
  if (mark.is_edge()) return Role::Edge;
  if (problem_.graph.directed()) return mark.edge.to == kNoVertex ? Role::Last : Role::First;
  if (!problem_.question.prefix.empty()) return Role::Last;
  return problem_.question.end == kNoVertex ? Role::End : Role::First;
}

std::string Narrator::label(const Mark& mark) const {
  if (!mark.is_edge()) return wording_.name(std::max(mark.edge.from, mark.edge.to));
  return cat(wording_.name(mark.edge.from), problem_.graph.directed() ? "→" : "–", wording_.name(mark.edge.to));
}

std::string Narrator::listed(const std::vector<Vertex>& vertices) const {
  Texts names;
  for (const Vertex vertex : vertices) names.push_back(wording_.name(vertex));
  return all_of(names);
}

std::string Narrator::opening() const {
  if (problem_.graph.directed()) {
    return closed_ ? tr("A Hamiltonian cycle would enter and leave each vertex exactly once.")
                   : tr("A Hamiltonian path would enter each vertex but the first, and leave each but the last.");
  }
  if (under_way_) {
    return board_ ? tr("To finish the tour, each square on the way needs one move in and one move out.")
                  : tr("To finish, each vertex on the way needs one edge in and one edge out.");
  }
  if (board_) {
    return closed_ ? tr("A closed tour would use exactly two moves at each square.")
                   : tr("A tour would use one move at each of its ends, and two at every other square.");
  }
  return closed_ ? tr("A Hamiltonian cycle would use exactly two edges at each vertex.")
                 : tr("A Hamiltonian path would use one edge at each of its ends, and two at every other vertex.");
}

std::string Narrator::verdict() const {
  if (under_way_) return board_ ? tr("So the tour cannot be finished.") : tr("So there is no way to finish.");
  const bool any = problem_.question.prefix.empty() && problem_.question.end == kNoVertex;
  if (board_)
    return !any      ? tr("So there is no such tour.")
           : closed_ ? tr("So there is no closed tour.")
                     : tr("So there is no tour.");
  if (closed_) return any ? tr("So there is no Hamiltonian cycle.") : tr("So there is no such cycle.");
  return any ? tr("So there is no Hamiltonian path.") : tr("So there is no such path.");
}

std::string Narrator::whole_title() const { return tr("The proof"); }

std::string Narrator::case_title(int number) const { return tr("Case {number}", number); }

std::string Narrator::supposition(const Mark& supposed) const {
  const std::string name = label(supposed);
  if (supposed.is_edge()) return supposed.used ? tr("{edge} used", name) : tr("{edge} not used", name);
  return supposed.used ? tr("an end at {name}", name) : tr("no end at {name}", name);
}

std::string Narrator::suppose(const Mark& mark) const {
  const std::string name = label(mark);
  switch (role_of(mark)) {
    case Role::End:
      return mark.used ? tr("Suppose {name} is an end.", name) : tr("Suppose {name} is not an end.", name);
    case Role::First:
      return mark.used ? tr("Suppose {name} comes first.", name) : tr("Suppose {name} does not come first.", name);
    case Role::Last:
      return mark.used ? tr("Suppose {name} comes last.", name) : tr("Suppose {name} does not come last.", name);
    case Role::Edge: break;
  }
  if (board_)
    return mark.used ? tr("Suppose the tour uses {edge}.", name) : tr("Suppose the tour does not use {edge}.", name);
  if (closed_)
    return mark.used ? tr("Suppose the cycle uses {edge}.", name) : tr("Suppose the cycle does not use {edge}.", name);
  return mark.used ? tr("Suppose the path uses {edge}.", name) : tr("Suppose the path does not use {edge}.", name);
}

std::string Narrator::so(const std::vector<Mark>& marks) const {
  Texts sentences;
  for (const Mark& mark : marks) {
    const std::string name = label(mark);
    std::string& text = sentences.emplace_back();
    switch (role_of(mark)) {
      case Role::Edge: text = mark.used ? tr("So {edge} is used.", name) : tr("So {edge} is not used.", name); break;
      case Role::End: text = mark.used ? tr("So {name} is an end.", name) : tr("So {name} is not an end.", name); break;
      case Role::First:
        text = mark.used ? tr("So {name} comes first.", name) : tr("So {name} does not come first.", name);
        break;
      case Role::Last:
        text = mark.used ? tr("So {name} comes last.", name) : tr("So {name} does not come last.", name);
        break;
    }
  }
  return join(sentences, " ");
}

std::string Narrator::case_failed(const Mark& conclusion) const {
  if (!conclusion.is_edge()) return in_turn(tr("That case fails."), so({conclusion}));
  return conclusion.used ? tr("That case fails, so {edge} is used.", label(conclusion))
                         : tr("That case fails, so {edge} is not used.", label(conclusion));
}

std::string Narrator::by_symmetry(const Mark& mark) const {
  if (!mark.is_edge()) return in_turn(tr("The same, by symmetry."), so({mark}));
  return mark.used ? tr("The same, by symmetry: {edge} is used.", label(mark))
                   : tr("The same, by symmetry: {edge} is not used.", label(mark));
}

std::string Narrator::lemma_title(int number) const { return tr("Lemma {number}", number); }

std::string Narrator::lemma_opening(int number, int ways_in) const {
  if (ways_in == 0) return tr("Lemma {number} rules out a pattern that will come up later.", number);
  return board_ ? trn("For lemma {number}, look at the shaded part, which only {n} move joins to the rest.",
                      "For lemma {number}, look at the shaded part, which only {n} moves join to the rest.", ways_in,
                      number)
                : trn("For lemma {number}, look at the shaded part, which only {n} edge joins to the rest.",
                      "For lemma {number}, look at the shaded part, which only {n} edges join to the rest.", ways_in,
                      number);
}

std::string Narrator::suppose_all(const std::vector<Mark>& marks) const {
  if (marks.size() == 1) return suppose(marks[0]);
  if (marks.size() > kMostNamed || !std::ranges::all_of(marks, &Mark::is_edge))
    return tr("Suppose all that is marked here.");
  Texts used;
  Texts dropped;
  for (const Mark& mark : marks) (mark.used ? used : dropped).push_back(label(mark));
  if (dropped.empty()) return tr("Suppose {edges} are used.", all_of(used));
  if (used.empty()) return tr("Suppose {edges} are not used.", all_of(dropped));
  return trn("Suppose {used} is used, but not {dropped}.", "Suppose {used} are used, but not {dropped}.", used.size(),
             all_of(used), one_of(dropped));
}

std::string Narrator::lemma_proved(int number, const std::vector<Mark>& marks) const {
  if (marks.empty()) return tr("That proves lemma {number}: there is no way through the shaded part.", number);
  if (marks.size() > 1 || !marks[0].is_edge())
    return tr("That proves lemma {number}: this pattern is impossible.", number);
  return marks[0].used ? tr("That proves lemma {number}: {edge} is never used.", number, label(marks[0]))
                       : tr("That proves lemma {number}: {edge} must be used.", number, label(marks[0]));
}

std::string Narrator::recall(Recall how, int number, const std::vector<Mark>& marks) const {
  if (marks.empty()) {
    switch (how) {
      case Recall::Lemma: return tr("Now this is what lemma {number} rules out.", number);
      case Recall::LemmaCopy: return tr("Now the shaded part is a copy of what lemma {number} rules out.", number);
      case Recall::LemmaMirror: return tr("Now, by symmetry, this is what lemma {number} rules out.", number);
      case Recall::Case: return tr("Now this fails just as case {number} did.", number);
      case Recall::CaseMirror: return tr("Now, by symmetry, this fails just as case {number} did.", number);
    }
  }
  switch (how) {
    case Recall::Lemma: return in_turn(tr("Lemma {number} applies here.", number), so(marks));
    case Recall::LemmaCopy:
      return in_turn(tr("The shaded part has the same shape as in lemma {number}.", number), so(marks));
    case Recall::LemmaMirror: return in_turn(tr("Lemma {number} applies here, by symmetry.", number), so(marks));
    case Recall::Case: return in_turn(tr("The argument of case {number} works here too.", number), so(marks));
    case Recall::CaseMirror: break;
  }
  return in_turn(tr("By symmetry, the argument of case {number} works here too.", number), so(marks));
}

std::string Narrator::forced(Situation situation, const std::vector<Vertex>& vertices,
                             const std::vector<Mark>& marks) const {
  return marks[0].used ? must_use(situation, vertices, marks) : must_drop(situation, vertices, marks);
}

std::string Narrator::must_use(Situation situation, const std::vector<Vertex>& vertices,
                               const std::vector<Mark>& marks) const {
  const bool one = vertices.size() == 1;
  if (vertices.size() > kMostNamed) {
    return board_ ? tr("The marked squares have no move to spare, so they use all those that are left.")
                  : tr("The marked vertices have no edge to spare, so they use all those that are left.");
  }
  const std::string names = listed(vertices);
  switch (situation) {
    case Situation::TwoLeft:
      if (board_) {
        return one ? tr("{name} has only two moves left, so both are used.", names)
                   : tr("{names} each have only two moves left, so those are all used.", names);
      }
      return one ? tr("{name} has only two edges left, so both are used.", names)
                 : tr("{names} each have only two edges left, so those are all used.", names);
    case Situation::OneLeft:
      return board_ ? tr("{name} has only one move left, so {edge} is used.", names, label(marks[0]))
                    : tr("{name} has only one edge left, so {edge} is used.", names, label(marks[0]));
    case Situation::MustBeEnd:
      return board_ ? tr("{name} has only one move left, so the tour must use it and have an end there.", names)
                    : tr("{name} has only one edge left, so the path must use it and have an end there.", names);
    case Situation::OneWayOut:
      return one ? tr("{name} has only one way out left, so {edge} is used.", names, label(marks[0]))
                 : tr("{names} each have only one way out left, so those are used.", names);
    case Situation::OneWayIn:
      return one ? tr("{name} has only one way in left, so {edge} is used.", names, label(marks[0]))
                 : tr("{names} each have only one way in left, so those are used.", names);
    case Situation::MustBeLast: return tr("{name} has no way out left, so it must come last.", names);
    case Situation::MustBeFirst: return tr("{name} has no way in left, so it must come first.", names);
    case Situation::NoOtherEnd: return in_turn(tr("No other place is left for an end."), so(marks));
    default: return in_turn(tr("{name} has no other choice left.", names), so(marks));
  }
}

std::string Narrator::must_drop(Situation situation, const std::vector<Vertex>& vertices,
                                const std::vector<Mark>& marks) const {
  const bool one = vertices.size() == 1;
  if (vertices.size() > kMostNamed) {
    return board_ ? tr("The marked squares have the moves that they need, so their other moves are dropped.")
                  : tr("The marked vertices have the edges that they need, so their spare edges are dropped.");
  }
  const std::string names = listed(vertices);
  switch (situation) {
    case Situation::HasTwo:
      if (!one) {
        return board_ ? tr("{names} each have their two moves, so their other moves are dropped.", names)
                      : tr("{names} each have their two edges, so their other edges are dropped.", names);
      }
      if (std::ranges::count_if(marks, &Mark::is_edge) == 1) {
        const std::string edge = label(*std::ranges::find_if(marks, &Mark::is_edge));
        return board_ ? tr("{name} has its two moves, so {edge} is dropped.", names, edge)
                      : tr("{name} has its two edges, so {edge} is dropped.", names, edge);
      }
      return board_ ? tr("{name} has its two moves, so its others are dropped.", names)
                    : tr("{name} has its two edges, so its others are dropped.", names);
    case Situation::HasEnough:
      return board_ ? tr("{name} needs no more moves, so its others are dropped.", names)
                    : tr("{name} needs no more edges, so its others are dropped.", names);
    case Situation::HasWayOut:
      return one ? tr("{name} needs no other way out, so the rest are dropped.", names)
                 : tr("{names} need no other ways out, so the rest are dropped.", names);
    case Situation::HasWayIn:
      return one ? tr("{name} needs no other way in, so the rest are dropped.", names)
                 : tr("{names} need no other ways in, so the rest are dropped.", names);
    case Situation::EndsKnown:
      if (role_of(marks[0]) == Role::End) return tr("Both ends are known, so there can be no other.");
      return role_of(marks[0]) == Role::First ? tr("The start is known, so nothing else can come first.")
                                              : tr("The end is known, so nothing else can come last.");
    default: return in_turn(tr("{name} has all that it needs.", names), so(marks));
  }
}

std::string Narrator::fault(Fault fault, Vertex vertex, int used_edges) const {
  const std::string name = vertex == kNoVertex ? "" : wording_.name(vertex);
  switch (fault) {
    case Fault::NoEdge:
      return board_ ? tr("Now {name} is stranded, with no move left.", name)
                    : tr("Now {name} is stranded, with no edge left.", name);
    case Fault::OneEdge:
      return board_ ? tr("Now {name} is stranded, with only one move left.", name)
                    : tr("Now {name} is stranded, with only one edge left.", name);
    case Fault::OneEdgeAndNoEnd:
      return board_ ? tr("Now {name} is stranded: it has only one move left, and cannot be an end.", name)
                    : tr("Now {name} is stranded: it has only one edge left, and cannot be an end.", name);
    case Fault::NoWayOut: return tr("Now {name} is stranded, with no way out.", name);
    case Fault::NoWayIn: return tr("Now {name} is stranded, with no way in.", name);
    case Fault::NoEnd: return tr("Now no place is left for an end.");
    case Fault::ThreeEdges:
      return board_ ? trn("Now {n} move is used at {name}, but only two can be.",
                          "Now {n} moves are used at {name}, but only two can be.", used_edges, name)
                    : trn("Now {n} edge is used at {name}, but only two can be.",
                          "Now {n} edges are used at {name}, but only two can be.", used_edges, name);
    case Fault::TwoAtAnEnd:
      return board_ ? tr("Now more than one move is used at {name}, which has room for only one.", name)
                    : tr("Now more than one edge is used at {name}, which has room for only one.", name);
    case Fault::TwoWaysOut:
      return tr("Now more than one way out of {name} is used, but it can be left only once.", name);
    case Fault::TwoWaysIn:
      return tr("Now more than one way into {name} is used, but it can be entered only once.", name);
    case Fault::TooMany:
      return board_ ? tr("Now {name} has more moves than one visit can use.", name)
                    : tr("Now {name} has more edges than one visit can use.", name);
    case Fault::TooManyEnds: break;
  }
  return tr("Now there are too many ends.");
}

std::string Narrator::loop(int length, const std::vector<Mark>& marks) const {
  if (length == 0 && marks.empty()) {
    return board_ ? tr("Now the tour runs from end to end, but misses some squares.")
                  : tr("Now the path runs from end to end, but misses some vertices.");
  }
  if (marks.empty()) {
    return board_ ? trn("Now the used moves close a loop of only {n} square.",
                        "Now the used moves close a loop of only {n} squares.", length)
                  : trn("Now the used edges close a loop of only {n} vertex.",
                        "Now the used edges close a loop of only {n} vertices.", length);
  }
  const std::string name = label(marks[0]);
  if (!marks[0].is_edge()) return tr("An end at {name} would come too soon, so there is none.", name);
  if (length == 0) return tr("{edge} would join the two ends too soon, so it is dropped.", name);
  return board_ ? trn("{edge} would close a loop of only {n} square, so it is dropped.",
                      "{edge} would close a loop of only {n} squares, so it is dropped.", length, name)
                : trn("{edge} would close a loop of only {n} vertex, so it is dropped.",
                      "{edge} would close a loop of only {n} vertices, so it is dropped.", length, name);
}

std::string Narrator::narrow_border(int left, const std::vector<Mark>& marks) const {
  if (!marks.empty() && left != 2) return in_turn(tr("The marked piece needs a way in and a way out."), so(marks));
  if (!marks.empty()) {
    return board_ ? tr("Only two moves into the marked piece are left, so both are used.")
                  : tr("Only two edges into the marked piece are left, so both are used.");
  }
  if (left == 0) return bottleneck(kNoVertex);
  if (left != 1) return tr("Now the marked piece has too few ways in and out.");
  return board_ ? tr("Now only one move leads into the marked piece, so there is no way back out.")
                : tr("Now only one edge leads into the marked piece, so there is no way back out.");
}

std::string Narrator::odd_border(const std::vector<Mark>& marks) const {
  return marks.empty() ? tr("Now the ways into and out of the marked piece do not pair up: their number is odd.")
                       : in_turn(tr("Every way into the marked piece must pair with a way out."), so(marks));
}

std::string Narrator::bottleneck(Vertex entrance) const {
  if (entrance == kNoVertex) return tr("Now the marked piece is cut off from the rest.");
  return tr("Now every way into or out of the marked piece passes {name}, which can be visited only once.",
            wording_.name(entrance));
}

std::string Narrator::end_colour(Vertex example) const {
  const bool both_free = problem_.question.prefix.empty() && problem_.question.end == kNoVertex;
  return both_free ? tr("The colours alternate, so both ends must have the colour of {name}, which has more.",
                        wording_.name(example))
                   : tr("The colours alternate, so by counting them the other end must have the colour of {name}.",
                        wording_.name(example));
}

Texts Narrator::faces_theorem() const {
  return {
      tr("This graph can be drawn with no crossings, and a cycle would have each face either inside or outside it."),
      tr("Give each face a score: its number of sides less 2. A triangle scores 1, and a pentagon 3."),
      tr("Grinberg's theorem says that the faces inside the cycle and those outside it have the same total score."),
      tr("The faces on the two sides of a used edge are one inside and one outside. A dropped edge has both alike.")};
}

std::string Narrator::faces(const std::vector<int>& sides, const std::vector<Mark>& marks) const {
  if (sides.size() == 1) {
    return tr(
        "The marked face has {sides} sides, and scores {score}. Every other face scores a multiple of 3, so only "
        "one of the two totals is a multiple of 3, and they cannot be equal.",
        sides[0], sides[0] - 2);
  }
  Texts scores;
  for (const int count : sides) scores.push_back(cat(count - 2));
  const std::string rule =
      tr("The marked faces score {scores}, and all others a multiple of 3. So the marked ones inside "
         "and those outside must differ by a multiple of 3.",
         join(scores, ", "));
  return in_turn(rule, marks.empty() ? tr("The edges so far allow no such split.") : so(marks));
}

}  // namespace tt::proof
