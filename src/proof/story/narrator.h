// Every sentence of a proof by cases.
#pragma once

#include "hamilton/storyboard.h"

namespace tt::proof {

using hamilton::Mark;
using hamilton::Vertex;

/// What a step of the rule Degree sees at a vertex. Steps that see the same can share a sentence.
enum class Situation : std::uint8_t {
  TwoLeft,
  OneLeft,
  MustBeEnd,
  OneWayOut,
  OneWayIn,
  MustBeLast,
  MustBeFirst,
  HasTwo,
  HasEnough,
  HasWayOut,
  HasWayIn,
  /// These are at the outside, and have no vertex.
  NoOtherEnd,
  EndsKnown,
  /// The marks say it all.
  Other,
};

/// What is wrong at a vertex.
enum class Fault : std::uint8_t {
  NoEdge,
  OneEdge,
  OneEdgeAndNoEnd,
  NoWayOut,
  NoWayIn,
  NoEnd,
  ThreeEdges,
  TwoAtAnEnd,
  TwoWaysOut,
  TwoWaysIn,
  TooMany,
  TooManyEnds
};

/// How an earlier case comes to be cited.
enum class Recall : std::uint8_t { Lemma, LemmaCopy, LemmaMirror, Case, CaseMirror };

class Narrator {
 public:
  /// Both must outlive it.
  Narrator(const hamilton::Problem& problem, const hamilton::Wording& wording);

  std::string opening() const;
  std::string verdict() const;
  std::string whole_title() const;

  std::string case_title(int number) const;
  std::string supposition(const Mark& supposed) const;
  std::string suppose(const Mark& mark) const;
  /// "So a–b is used."
  std::string so(const std::vector<Mark>& marks) const;
  std::string case_failed(const Mark& conclusion) const;
  std::string by_symmetry(const Mark& mark) const;

  std::string lemma_title(int number) const;
  /// `ways_in` is 0 for a lemma about the whole.
  std::string lemma_opening(int number, int ways_in) const;
  std::string suppose_all(const std::vector<Mark>& marks) const;
  /// `marks` are what it supposed.
  std::string lemma_proved(int number, const std::vector<Mark>& marks) const;
  /// With no marks, it is a contradiction.
  std::string recall(Recall how, int number, const std::vector<Mark>& marks) const;

  std::string forced(Situation situation, const std::vector<Vertex>& vertices, const std::vector<Mark>& marks) const;
  std::string fault(Fault fault, Vertex vertex, int used_edges) const;
  /// `length` is 0 if it would be a whole path that is too short.
  std::string loop(int length, const std::vector<Mark>& marks) const;
  /// `left` edges cross the border, or -1 if ends and given moves make the number misleading.
  std::string narrow_border(int left, const std::vector<Mark>& marks) const;
  std::string odd_border(const std::vector<Mark>& marks) const;
  /// With kNoVertex, the piece is cut off.
  std::string bottleneck(Vertex entrance) const;
  std::string end_colour(Vertex example) const;
  Texts faces_theorem() const;
  std::string faces(const std::vector<int>& sides, const std::vector<Mark>& marks) const;

 private:
  /// What a mark is about.
  enum class Role : std::uint8_t { Edge, End, First, Last };

  Role role_of(const Mark& mark) const;
  /// "a–b", or the name of the end.
  std::string label(const Mark& mark) const;
  std::string listed(const std::vector<Vertex>& vertices) const;
  std::string must_use(Situation situation, const std::vector<Vertex>& vertices, const std::vector<Mark>& marks) const;
  std::string must_drop(Situation situation, const std::vector<Vertex>& vertices, const std::vector<Mark>& marks) const;

  const hamilton::Problem& problem_;
  const hamilton::Wording& wording_;
  bool board_;
  bool closed_;
  bool under_way_;
};

}  // namespace tt::proof
