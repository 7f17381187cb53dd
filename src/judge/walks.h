// Which of the squares or vertices that a text names are its walk, on a board or a graph alike.
//
// The lines of a walk have the same words around their stops, which tells them from prompts and footers. A line in
// other words belongs to it if it names what they leave out, as "Start at a1" does above "Move to c2".
#pragma once

#include "paste/search_log.h"

namespace tt {

struct Stop : paste::Mention {
  /// An index among the lines of the text that say something.
  int line = 0;
  /// That of its line: 0 if it has no words.
  std::uint32_t wording = 0;
};
using Stops = std::vector<Stop>;

struct WalkRules {
  /// How many stops a whole tour has, if these are some of them.
  std::function<std::int64_t(const Stops&)> whole;
  /// A number near the walk is too often a count or a size to be taken for a stop.
  bool are_numbers = false;
  bool takes_doubtful_lines = false;
};

struct Walks {
  /// Each answer that the text gives.
  std::vector<Stops> answers;
  /// The first stop on a line that may or may not belong.
  std::optional<Stop> doubt;
};

Walks walks_in(std::string_view text, const Stops& stops, const WalkRules& rules);

}  // namespace tt
