#include "figure/history.h"

namespace tt::figure {
namespace {

constexpr std::size_t kMostEntries = 100;
constexpr std::size_t kMostBytes = 8 << 20;

}  // namespace

void History::add(Way way, Entry entry) {
  std::vector<Stored>& list = lists_[static_cast<int>(way)];
  const Options earlier = list.empty() ? entry.restore.figure : list.back().entry.restore.figure;
  std::size_t own_bytes = 0;
  for (const schema::Row* row : schema_.rows()) {
    if (!row->member->same(earlier, entry.restore.figure)) own_bytes += row->member->write(*row, earlier).view().size();
  }
  if (!list.empty()) list.back().bytes = own_bytes;
  list.push_back({std::move(entry)});
  std::size_t bytes = 0;
  for (std::size_t kept = 1; kept < list.size(); ++kept) {
    const auto later = list.end() - static_cast<std::ptrdiff_t>(kept);
    bytes += later[-1].bytes;
    if (kept == kMostEntries || bytes > kMostBytes) list.erase(list.begin(), later);
  }
}

void History::record(Entry before) {
  add(Way::Back, std::move(before));
  lists_[1].clear();
}

const History::Entry* History::next(Way way) const {
  const std::vector<Stored>& list = lists_[static_cast<int>(way)];
  return list.empty() ? nullptr : &list.back().entry;
}

Restore History::go(Way way, Options now) {
  std::vector<Stored>& list = lists_[static_cast<int>(way)];
  Entry entry = std::move(list.back().entry);
  list.pop_back();
  add(way == Way::Back ? Way::Forward : Way::Back, {{std::move(now), {}, entry.restore.edits}, entry.left});
  return std::move(entry.restore);
}

std::vector<History::Entry> History::past() const {
  std::vector<Entry> entries;
  for (const Stored& stored : lists_[0]) entries.push_back(stored.entry);
  return entries;
}

}  // namespace tt::figure
