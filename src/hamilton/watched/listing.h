// The watched searches as programs. `onward(path)` gives the legal steps from the path's end, `exits(path, v)` counts
// those that would lead on from `v`, `way_home(path)` is the opposite of `no_way_home`, and `starts` holds the path
// that is given, or else each vertex alone.
#pragma once

#include "base/listing.h"
#include "hamilton/watched/watched_search.h"

namespace tt::hamilton {

/// A place in a search's text.
enum class SearchSite : char {
  Header = 'h',
  /// The first call, on which the bottom of the stack waits.
  Start = 's',
  Advance = 'a',
  /// The call on which the rest of the stack waits.
  Recurse = 'r',
  BackUp = 'u',
  Found = 'f',
  /// The last line of a search that fails.
  GiveUp = 'x',
};

/// The function is `extend(path)`. A line may be at two sites, so look a site up with `line_of`.
struct SearchListing {
  /// `Auto` has no lines.
  SearchListing(Method method, bool closed, trace::Language language);

  /// An index into `lines`, or -1 if there are none.
  int line_of(SearchSite site) const;

  std::vector<trace::CodeLine<SearchSite>> lines;
};

/// Where the search's latest step is in its text.
SearchSite site_of(const WatchedSearch& search);

}  // namespace tt::hamilton
