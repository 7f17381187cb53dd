#pragma once

#include "figure/calls.h"
#include "puzzles/hanoi/rules/author_listing.h"
#include "schema/schema.h"

namespace tt::figure {

/// The code that a tower's recursion is shown with: ours, or the author's `listing` with the author's names.
class TowerListing {
 public:
  TowerListing(const schema::Options& options, hanoi::Program program);

  std::vector<CodeLine> lines(const schema::Options& options, hanoi::Site running = {}, hanoi::Site waiting = {}) const;
  /// Takes a call with its count, source, target and spare, in that order.
  void rename(CallFace& face) const;
  std::string_view count_name() const;
  const Texts& warnings() const { return author_.warnings; }

 private:
  hanoi::Program program_;
  hanoi::AuthorListing author_;
};

/// `recursion`, or else the form that the author's listing has.
hanoi::Program recursion_of(const schema::Options& options);

}  // namespace tt::figure
