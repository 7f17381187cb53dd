// A reason is told as the facts that the picture shows, and then what follows from them. After given moves it speaks of
// "what is left" and "the rest of the way", which suit boards and graphs alike.
#include "hamilton/explain.h"

#include <algorithm>
#include <numeric>

#include "base/sentence.h"
#include "base/settings.h"
#include "hamilton/remainder/stretch.h"

namespace tt::hamilton {
namespace {

constexpr std::size_t kMostNamed = 6;

class Explainer {
 public:
  Explainer(const Problem& problem, const Reason& reason, const Wording& wording)
      : problem_(problem),
        reason_(reason),
        marked_(reason.vertices),
        wording_(wording),
        stretch_(stretch_of(problem.question)),
        board_(wording.terms == Terms::Board),
        closed_(problem.question.closed),
        under_way_(problem.question.prefix.size() > 1) {
    for (const int group : reason.groups) group_count_ = std::max(group_count_, group + 1);
    if (marked_.size() <= kMostNamed) {
      for (const Vertex vertex : marked_) names_.push_back(wording.name(vertex));
      listed_ = all_of(names_);
    }
    if (stretch_.first != kNoVertex) first_ = wording.name(stretch_.first);
    if (stretch_.last != kNoVertex) last_ = wording.name(stretch_.last);
  }

  Texts sentences() const {
    using enum Reason::Kind;
    switch (reason_.kind) {
      case None: return {};
      case TooSmall: return {too_small()};
      case Ends: return {ends()};
      case Disconnected: return marked_.size() == 1 ? Texts{cut_off()} : Texts{pieces(), smallest_piece()};
      case OneWay: return {one_way()};
      case DeadEnds: return {reason_.groups.empty() ? dead_ends() : dead_end_regions(), too_few_ends()};
      case Cut: return {pieces_after_removal(), too_many_pieces()};
      case Colours: return colours();
      case TwoColourings: return two_colourings();
      case ForcedEdges: return forced_edges();
      case NoCover: return no_cover();
      case Parity: return parity();
      case Exhausted: return {exhausted(), tr("No simpler reason was found.")};
      case Clues: return {tr("These cannot all hold: {list}.", conflicting()), why_they_conflict()};
      case OutOfTime: return {tr("The search ran out of time."), still_open()};
      case OutOfMemory: return {tr("The search reached its memory limit."), still_open()};
      case Stuck:
        return {names_.empty() ? tr("The greedy rule got stuck, and it never backs up.")
                               : tr("The greedy rule got stuck at {name}, and it never backs up.", listed_),
                still_open()};
    }
    return {};
  }

 private:
  std::string still_open() const {
    if (board_) return closed_ ? tr("There may still be a closed tour.") : tr("There may still be a tour.");
    return closed_ ? tr("There may still be a Hamiltonian cycle.") : tr("There may still be a Hamiltonian path.");
  }

  std::string exhausted() const {
    if (under_way_) return tr("A complete search tried every possibility and found no way to finish.");
    if (!stretch_.cycle && stretch_.free_ends() < 2) {
      if (stretch_.first == kNoVertex) {
        return tr("A complete search tried every possibility and found no way to end at {end}.", last_);
      }
      return stretch_.last == kNoVertex
                 ? tr("A complete search tried every possibility and found no way to finish from {start}.", first_)
                 : tr("A complete search tried every possibility and found no way to start at {start} and end at "
                      "{end}.",
                      first_, last_);
    }
    if (board_) {
      return closed_ ? tr("A complete search tried every possibility and found no closed tour.")
                     : tr("A complete search tried every possibility and found no tour.");
    }
    return closed_ ? tr("A complete search tried every possibility and found no Hamiltonian cycle.")
                   : tr("A complete search tried every possibility and found no Hamiltonian path.");
  }

  std::string too_small() const {
    const int size = problem_.graph.size();
    if (!closed_) {
      return board_ ? tr("A tour needs at least 1 square, and the board has 0.")
                    : tr("A Hamiltonian path needs at least 1 vertex, and the graph has 0.");
    }
    return board_ ? tr("A closed tour needs at least 3 squares, and the board has {size}.", size)
                  : tr("A Hamiltonian cycle needs at least {fewest} vertices, and the graph has {size}.",
                       problem_.graph.directed() ? 2 : 3, size);
  }

  std::string ends() const {
    if (marked_.size() > 1) {
      return board_ ? tr("A closed tour must end one move from its start, and no move leads from {end} to {start}.",
                         names_[0], names_[1])
                    : tr("A Hamiltonian cycle must end one edge from its start, and no edge leads from {end} to "
                         "{start}.",
                         names_[0], names_[1]);
    }
    if (board_) {
      return tr("The tour cannot end at {end}: it has been there already, and visits each square only once.", listed_);
    }
    return closed_ ? tr("The Hamiltonian cycle cannot end at {end}: it has been there already, and visits each vertex "
                        "only once.",
                        listed_)
                   : tr("The Hamiltonian path cannot end at {end}: it has been there already, and visits each vertex "
                        "only once.",
                        listed_);
  }

  std::string pieces() const {
    if (under_way_) {
      return trn("What is left falls into {n} separate piece.", "What is left falls into {n} separate pieces.",
                 group_count_);
    }
    return board_ ? trn("The board falls into {n} separate piece.", "The board falls into {n} separate pieces.",
                        group_count_)
                  : trn("The graph falls into {n} separate piece.", "The graph falls into {n} separate pieces.",
                        group_count_);
  }

  std::string smallest_piece() const {
    if (names_.empty()) {
      return board_ ? tr("No move joins the marked squares to the rest.")
                    : tr("No edge joins the marked vertices to the rest.");
    }
    return board_ ? tr("No move joins {names} to the rest.", listed_)
                  : tr("No edge joins {names} to the rest.", listed_);
  }

  std::string cut_off() const {
    if (!under_way_) {
      return board_ ? tr("No move joins {name} to any other square, so it is cut off.", listed_)
                    : tr("No edge joins {name} to any other vertex, so it is cut off.", listed_);
    }
    if (marked_[0] == stretch_.first) {
      return board_ ? tr("No move leads from {name} to an unvisited square.", listed_)
                    : tr("No edge leads from {name} to an unvisited vertex.", listed_);
    }
    if (closed_ && marked_[0] == stretch_.last) {
      return board_ ? tr("No way home is left: every square that leads to {start} has been visited.", listed_)
                    : tr("No way home is left: every vertex that leads to {start} has been visited.", listed_);
    }
    return board_ ? tr("No move joins {name} to an unvisited square, so it is cut off.", listed_)
                  : tr("No edge joins {name} to an unvisited vertex, so it is cut off.", listed_);
  }

  std::string one_way() const {
    if (stretch_.cycle) {
      return tr("Following the arrows, there is no way from {from} to {to}. A Hamiltonian cycle would be one.",
                names_[0], names_[1]);
    }
    for (const std::size_t from : {0, 1}) {
      if (marked_[from] != stretch_.first && marked_[1 - from] != stretch_.last) continue;
      return tr("Following the arrows, there is no way from {from} to {to} that the path could take.", names_[from],
                names_[1 - from]);
    }
    return tr(
        "Following the arrows, there is no way from {from} to {to}, or back, that the path could take. It cannot visit "
        "both.",
        names_[0], names_[1]);
  }

  std::string dead_ends() const {
    if (names_.empty()) {
      return trn("{n} dead end is marked, with only one neighbour to use.",
                 "{n} dead ends are marked, each with only one neighbour to use.", marked_.size());
    }
    if (marked_.size() == 1) {
      return under_way_ ? tr("There is a dead end at {name}, which has only one neighbour left.", listed_)
                        : tr("There is a dead end at {name}, which has only one neighbour.", listed_);
    }
    return under_way_ ? tr("There are dead ends at {names}, which each have only one neighbour left.", listed_)
                      : tr("There are dead ends at {names}, which each have only one neighbour.", listed_);
  }

  std::string dead_end_regions() const {
    if (names_.empty()) {
      return trn("{n} region is a dead end, with only one entrance, which is marked.",
                 "{n} regions are dead ends, each with only one entrance, which is marked.", group_count_);
    }
    return trn("A region is a dead end, with only one entrance: {names}.",
               "{n} regions are dead ends, each with only one entrance: {names}.", group_count_, listed_);
  }

  std::string too_few_ends() const {
    if (stretch_.cycle) {
      return board_ ? tr("A closed tour has to leave by another way than it came.")
                    : tr("A Hamiltonian cycle has to leave by another way than it came.");
    }
    if (stretch_.free_ends() == 2) {
      return board_ ? tr("Each would have to be an end of the tour, which has only two.")
                    : tr("Each would have to be an end of the Hamiltonian path, which has only two.");
    }
    if (stretch_.free_ends() == 0) {
      return board_ ? tr("The tour could go in but not out, and it has to end at {end}.", last_)
                    : tr("The path could go in but not out, and it has to end at {end}.", last_);
    }
    if (stretch_.first == kNoVertex) {
      return board_ ? tr("A tour to {end} can start in only one of them.", last_)
                    : tr("A Hamiltonian path to {end} can start in only one of them.", last_);
    }
    if (under_way_) return tr("The rest of the way from {start} can end in only one of them.", first_);
    return board_ ? tr("A tour from {start} can end in only one of them.", first_)
                  : tr("A Hamiltonian path from {start} can end in only one of them.", first_);
  }

  std::string pieces_after_removal() const {
    if (names_.empty()) {
      return board_ ? trn("Removing the marked squares leaves {n} piece.",
                          "Removing the marked squares leaves {n} pieces.", group_count_)
                    : trn("Removing the marked vertices leaves {n} piece.",
                          "Removing the marked vertices leaves {n} pieces.", group_count_);
    }
    if (under_way_) {
      return trn("Removing {names} breaks what is left into {n} piece.",
                 "Removing {names} breaks what is left into {n} pieces.", group_count_, listed_);
    }
    return board_ ? trn("Removing {names} breaks the board into {n} piece.",
                        "Removing {names} breaks the board into {n} pieces.", group_count_, listed_)
                  : trn("Removing {names} breaks the graph into {n} piece.",
                        "Removing {names} breaks the graph into {n} pieces.", group_count_, listed_);
  }

  /// How many pieces a tour falls into at most. Taking out one of its given ends adds none.
  std::string too_many_pieces() const {
    if (marked_.size() == 1 && marked_[0] == stretch_.first) {
      return board_ ? tr("From {start} the tour can enter only one of them, and cannot come back.", first_)
                    : tr("From {start} the path can enter only one of them, and cannot come back.", first_);
    }
    const std::size_t count = marked_.size();
    const auto ends = std::ranges::count_if(marked_, [&](Vertex vertex) { return stretch_.is_end(vertex); });
    if (stretch_.cycle) {
      return board_
                 ? trn("Taking that square out of a closed tour would leave at most {n} piece.",
                       "Taking those {n} squares out of a closed tour would leave at most {n} pieces.", count)
                 : trn("Taking that vertex out of a Hamiltonian cycle would leave at most {n} piece.",
                       "Taking those {n} vertices out of a Hamiltonian cycle would leave at most {n} pieces.", count);
    }
    if (std::cmp_less_equal(group_count_, count + 1)) {
      return trn("Removing an end adds no piece, so one unbroken route would fall into at most {n} piece.",
                 "Removing an end adds no piece, so one unbroken route would fall into at most {n} pieces.",
                 count + 1 - ends);
    }
    if (under_way_ || closed_) {
      return trn("The rest of the way would fall into at most {n} piece.",
                 "The rest of the way would fall into at most {n} pieces.", count + 1);
    }
    return board_ ? trn("Taking that square out of a tour would leave at most {most} pieces.",
                        "Taking those {n} squares out of a tour would leave at most {most} pieces.", count, count + 1)
                  : trn("Taking that vertex out of a Hamiltonian path would leave at most {most} pieces.",
                        "Taking those {n} vertices out of a Hamiltonian path would leave at most {most} pieces.", count,
                        count + 1);
  }

  std::string colour_counts(std::ptrdiff_t larger, std::ptrdiff_t smaller) const {
    if (under_way_) {
      return tr("Every step changes colour, and what is left has {larger} of one colour and {smaller} of the other.",
                larger, smaller);
    }
    return board_ ? trn("Every move changes colour, and the board has {n} square of one colour and {smaller} of the "
                        "other.",
                        "Every move changes colour, and the board has {n} squares of one colour and {smaller} of the "
                        "other.",
                        larger, smaller)
                  : trn("Every edge changes colour, and the graph has {n} vertex of one colour and {smaller} of the "
                        "other.",
                        "Every edge changes colour, and the graph has {n} vertices of one colour and {smaller} of the "
                        "other.",
                        larger, smaller);
  }

  std::string colours_needed(bool even) const {
    if (stretch_.cycle) {
      return board_ ? tr("A closed tour needs the same number of each.")
                    : tr("A Hamiltonian cycle needs the same number of each.");
    }
    if (marked_.empty()) return tr("Where colours alternate, the two numbers can differ by one at most.");
    if (even) return tr("So the two ends must differ in colour, but {names} have the same.", listed_);
    if (marked_.size() > 1)
      return tr("So both ends must be on the colour with more, but {names} have the other.", listed_);
    if (under_way_ || closed_) {
      return tr("So the rest of the way must start and end on the colour with more, but {name} has the other.",
                listed_);
    }
    return board_ ? tr("So a tour must start and end on the colour with more, but {name} has the other.", listed_)
                  : tr("So a Hamiltonian path must start and end on the colour with more, but {name} has the other.",
                       listed_);
  }

  Texts colours() const {
    const auto one = std::ranges::count(reason_.groups, 0);
    const auto other = std::ranges::count(reason_.groups, 1);
    return {colour_counts(std::max(one, other), std::min(one, other)), colours_needed(one == other)};
  }

  Texts two_colourings() const {
    const auto outside = [&](Vertex end) { return end != kNoVertex && std::ranges::count(marked_, end) == 0; };
    const std::string half = board_
                                 ? tr("The marked squares are half of those to visit, and no move joins two of them.")
                                 : tr("The marked vertices are half of those to visit, and no edge joins two of them.");
    const std::string pace =
        stretch_.cycle
            ? tr("So every second step must land on one of them.")
            : tr("So, with an end at {end}, which is not marked, every second step must land on one of them.",
                 outside(stretch_.first) ? first_ : last_);
    return {half, pace, tr("But every step changes colour, so they would all have the same colour, and they do not.")};
  }

  Texts forced_edges() const {
    const std::size_t count = reason_.edges.size();
    Texts sentences;
    if (stretch_.free_ends() > 0) sentences.push_back(tr("The dead ends fix where both ends are."));
    sentences.push_back(
        board_
            ? trn("A square with no move to spare must use those it has, which forces the marked move.",
                  "A square with no move to spare must use those it has, which forces the {n} marked moves.", count)
            : trn("A vertex with no edge to spare must use those it has, which forces the marked edge.",
                  "A vertex with no edge to spare must use those it has, which forces the {n} marked edges.", count));
    sentences.push_back(
        marked_.size() == 1
            ? tr("That uses up the neighbours of {name}, and leaves it too few ways in and out.", listed_)
        : names_.empty() ? tr("That closes the marked part off from the rest.")
                         : tr("That closes {names} off from the rest.", listed_));
    return sentences;
  }

  Texts no_cover() const {
    if (problem_.graph.directed()) {
      return {names_.empty() ? tr("Too few vertices can follow the marked ones: each needs a next one of its own.")
                             : tr("Too few vertices can follow {names}: each needs a next one of its own.", listed_)};
    }
    // A neighbour is passed once, so it serves two of the marked at most.
    std::vector<int> served(problem_.graph.size());
    for (const Vertex vertex : marked_) {
      for (const Vertex other : problem_.graph.neighbours(vertex)) served[other] = std::min(served[other] + 1, 2);
    }
    const Path& walked = problem_.question.prefix;
    for (const Vertex vertex : walked)
      served[vertex] = std::min(served[vertex], stretch_.cycle ? 2 : stretch_.is_end(vertex) ? 1 : 0);
    if (stretch_.last != kNoVertex && !stretch_.cycle) served[stretch_.last] = std::min(served[stretch_.last], 1);
    const auto ends = stretch_.cycle ? 0 : stretch_.free_ends() + std::ranges::count_if(marked_, [&](Vertex one) {
                                             return stretch_.is_end(one);
                                           });
    return {tr("Each of the {count} that are marked needs a way in and a way out, unless it is an end: at least "
               "{needed} ways in all.",
               marked_.size(), 2 * std::ssize(marked_) - ends),
            tr("Each neighbour is passed only once, so together they can give only {offered}.",
               std::accumulate(served.begin(), served.end(), 0))};
  }

  int number_of(Vertex vertex) const {
    const std::vector<Clue>& clues = problem_.question.constraints.clues;
    const auto clue = std::ranges::find(clues, vertex, &Clue::vertex);
    return clue == clues.end() ? 0 : clue->place + 1;
  }

  std::string conflicting() const {
    Texts items;
    if (under_way_) items.push_back(tr("the moves so far"));
    Texts order;
    const Path& through = problem_.question.constraints.through;
    for (const Vertex vertex : marked_) {
      if (number_of(vertex) > 0)
        items.push_back(tr("{number} at {name}", cat(number_of(vertex)), wording_.name(vertex)));
    }
    for (const Vertex vertex : through) {
      if (std::ranges::count(marked_, vertex) > 0) order.push_back(wording_.name(vertex));
    }
    if (order.size() > 1) items.push_back(tr("the order {names}", join(order, " → ")));
    for (const Edge edge : reason_.edges)
      items.push_back(tr("the step between {from} and {to}", wording_.name(edge.from), wording_.name(edge.to)));
    return items.size() > 2 * kMostNamed ? tr("those that are marked") : all_of(items);
  }

  std::string why_they_conflict() const {
    using enum Reason::Conflict;
    if (reason_.conflict == Search) return tr("That rests on a complete search.");
    if (reason_.conflict == Forcing)
      return tr("Filling in all that follows from them leaves some number with no place.");
    const int steps = std::abs(number_of(marked_[0]) - number_of(marked_[1]));
    if (reason_.conflict == Distance)
      return tr("The shortest way between them has {least} steps, and their numbers allow {steps}.", reason_.amount,
                steps);
    return steps % 2 == 0
               ? tr("Every step changes colour. Their numbers differ by {steps}, so they need the same colour.", steps)
               : tr("Every step changes colour. Their numbers differ by {steps}, so they need different colours.",
                    steps);
  }

  Texts parity() const {
    return {trn("The marked arrows cover the graph with {n} cycle.",
                "The marked arrows cover the graph with {n} separate cycles, an even number.", group_count_),
            tr("Any other cover comes from rings of vertices that all switch to their other arrow. Every such ring has "
               "an odd number of vertices, which keeps the number of cycles even."),
            tr("A Hamiltonian cycle would be a cover by just one.")};
  }

  const Problem& problem_;
  const Reason& reason_;
  const std::vector<Vertex>& marked_;
  const Wording& wording_;
  Stretch stretch_;
  bool board_;
  bool closed_;
  bool under_way_;
  int group_count_ = 0;
  /// The marked vertices, one by one and as "a1 and b3". Empty if there are too many to name.
  Texts names_;
  std::string listed_;
  /// The names of the stretch's given ends.
  std::string first_;
  std::string last_;
};

}  // namespace

Texts sentences_of(const Problem& problem, const Reason& reason, const Wording& wording) {
  return Explainer(problem, reason, wording).sentences();
}

std::string explain(const Problem& problem, const Reason& reason, const Wording& wording) {
  return join(sentences_of(problem, reason, wording), " ");
}

std::string explain_longest(const Problem& problem, const Answer& answer, const Wording& wording) {
  using enum Reason::Kind;
  const Reason& reason = answer.reason;
  const int size = problem.graph.size();
  if (answer.bound > std::ssize(answer.path)) {
    return tr("The search stopped early. There may be a longer one, but none has more than {bound}.", answer.bound);
  }
  if (answer.bound + 1 == size && reason.kind != Exhausted) return explain(problem, reason, wording);
  if (reason.kind == Disconnected)
    return tr("Nothing longer exists: the largest piece that it could lie in has only {bound}.", answer.bound);
  if (reason.kind == Colours) {
    const auto fewer = std::min(std::ranges::count(reason.groups, 0), std::ranges::count(reason.groups, 1));
    return tr("Nothing longer exists: every step changes colour, and one colour has only {fewer}.", fewer);
  }
  if (reason.kind != NoCover) return tr("A complete search found nothing longer.");
  return tr("Nothing longer exists: there are too few ways in and out, unless {missed} are left out.",
            size - answer.bound);
}

std::string_view keyword_of(Reason::Kind kind) { return keyword_at(static_cast<int>(kind), kReasonKeywords); }
std::string_view keyword_of(Verdict verdict) { return keyword_at(static_cast<int>(verdict), kVerdictKeywords); }

}  // namespace tt::hamilton
