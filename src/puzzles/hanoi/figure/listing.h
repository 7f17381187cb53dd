#pragma once

#include "figure/calls.h"
#include "puzzles/hanoi/figure/author_listing.h"
#include "puzzles/hanoi/interface/settings.h"

namespace tt::figure {

/// The code that a tower's recursion is shown with: ours, or the author's `listing` with the author's names.
class TowerListing {
 public:
  TowerListing(const Options& options, hanoi::Program program);

  std::vector<CodeLine> lines(const Options& options, hanoi::Site running = {}, hanoi::Site waiting = {}) const;
  /// Nothing for the author's listing.
  std::optional<trace::Language> language(const Options& options) const;
  /// Takes a call with its count, source, target and spare, in that order.
  void rename(CallFace& face) const;
  std::string_view count_name() const;
  const Texts& warnings() const { return author_.warnings; }

 private:
  hanoi::Program program_;
  hanoi::AuthorListing author_;
};

/// `recursion`, or else the form that the author's listing has.
hanoi::Program recursion_of(const Options& options);

}  // namespace tt::figure
