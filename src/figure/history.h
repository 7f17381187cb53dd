#pragma once

#include "figure/action.h"

namespace tt::figure {

/// The figures before and after the reader's edits.
class History {
 public:
  struct Entry {
    /// The action that goes back to it.
    Restore restore;
    /// What came next was another figure altogether, such as a preset, and not an edit of this one.
    bool left = false;
  };
  enum class Way { Back, Forward };

  explicit History(const schema::Schema& schema) : schema_(schema) {}

  /// Forgets what was undone.
  void record(Entry before);
  /// Null if there is nothing that way.
  const Entry* next(Way way) const;
  /// Gives the action for the next entry, and keeps `now` for the way back.
  Restore go(Way way, Options now);
  /// The oldest first.
  std::vector<Entry> past() const;

 private:
  struct Stored {
    Entry entry;
    /// Of the texts that it does not share with the entry after it.
    std::size_t bytes = 0;
  };
  void add(Way way, Entry entry);

  const schema::Schema& schema_;
  std::array<std::vector<Stored>, 2> lists_;
};

}  // namespace tt::figure
