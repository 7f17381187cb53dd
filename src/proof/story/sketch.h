// The picture that a reader has before them, and one step of a proof as they would see it there.
#pragma once

#include <optional>

#include "proof/network.h"
#include "proof/story/narrator.h"

namespace tt::proof {

class Sketch {
 public:
  Sketch(const Network& network, const Narrator& narrator);

  bool holds(const Fact& fact) const;
  /// Draws those that are new, and gives their marks.
  std::vector<Mark> draw(const std::vector<Fact>& facts, bool supposed = false);
  int length() const { return static_cast<int>(drawn_.size()); }
  void erase_to(int length);

  Mark mark_of(const Fact& fact) const;
  /// Those that are edges.
  std::vector<hamilton::Edge> edges_of(const std::vector<Fact>& facts) const;
  /// Each once, and without the outside.
  std::vector<Vertex> vertices_of(const Nodes& nodes) const;
  /// The links that leave a set.
  std::vector<int> border_of(const Nodes& nodes) const;

  /// Of a step of the rule Degree that concludes something. Nothing if the picture does not yet show why.
  std::optional<Situation> situation_of(const Step& step) const;
  /// Draws any step but one that cites a case, or one that has a situation.
  hamilton::StoryStep show(const Step& step);

 private:
  /// The links of a node or a border that are not dropped, by what they look like.
  struct Tally {
    int edges = 0;
    int used_edges = 0;
    int ends = 0;
    int used = 0;
    int given = 0;

    int left() const { return edges + ends + given; }
  };

  Tally tally(const std::vector<int>& links) const;
  Tally tally_at(Node node) const;
  bool is_edge(int link) const;
  std::vector<hamilton::Edge> edges_left(const std::vector<int>& links) const;
  std::vector<int> piece(const Nodes& nodes) const;
  Fault fault_at(Node node) const;
  void show_loop(const Step& step, hamilton::StoryStep& shown) const;
  void show_count(const Step& step, hamilton::StoryStep& shown) const;
  void show_faces(const Step& step, hamilton::StoryStep& shown) const;

  const Network& network_;
  const Narrator& narrator_;
  /// For each link the literal that is drawn, or -1.
  std::vector<Literal> value_;
  std::vector<int> drawn_;
};

}  // namespace tt::proof
