#include "exact/counting/state_table.h"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

namespace tt::exact::counting {
namespace {

constexpr std::int64_t kShardWords = 1 << 19;
constexpr std::int64_t kMostShards = 512;
constexpr std::int64_t kLargestFirstWords = 1 << 22;
constexpr int kOverlap = 32;

Word hash(const Word* key, int words) {
  Word mixed = 0;
  for (int word = 0; word < words; ++word) {
    mixed = (mixed ^ key[word]) * 0x9e3779b97f4a7c15U;
    mixed ^= mixed >> 29U;
  }
  return mixed * 0xbf58476d1ce4e5b9U;
}

}  // namespace

StateTable::StateTable(int key_words, int count_words, std::int64_t expected, std::int64_t most)
    : key_words_(key_words), count_words_(count_words) {
  const auto shards = static_cast<std::uint32_t>(std::clamp(most * record_words() / kShardWords, {1}, kMostShards));
  shards_.resize(std::bit_floor(shards));
  // A large table starts short of room, because the table that feeds it still holds its own memory.
  const std::int64_t capacity = std::min(2 * expected, std::max(expected / 2, kLargestFirstWords / record_words()));
  first_capacity_ = static_cast<std::uint32_t>(capacity / shard_count()) + 8;
}

bool StateTable::allocate() {
  if (allocated_ == shard_count()) return false;
  grow(shards_[allocated_++]);
  return true;
}

/// `KeyWords` lets the compiler unroll the usual cases; 0 stands for any number.
template <int KeyWords>
void StateTable::add_batch(const Word* keys, std::span<const Word* const> counts, int count_size) {
  const int words = KeyWords > 0 ? KeyWords : key_words_;
  std::array<Word, kOverlap> hashes{};
  for (std::size_t index = 0; index < counts.size(); ++index) hashes[index] = hash(keys + index * words, words);
  // WebAssembly cannot prefetch, but reading each record's first word does as well.
  for (const Word hashed : std::span(hashes).first(counts.size())) fetched_ |= *home(shard_of(hashed), hashed);
  for (std::size_t index = 0; index < counts.size(); ++index, keys += words) {
    Shard& shard = shard_of(hashes[index]);
    if (shard.room == 0) grow(shard);
    Word* record = home(shard, hashes[index]);
    for (;; record = after(shard, record)) {
      Word difference = 0;
      for (int word = 0; word < words; ++word) difference |= record[word] ^ keys[word];
      if (difference == 0) break;
      if (record[0] != 0) continue;
      for (int word = 0; word < words; ++word) record[word] = keys[word];
      --shard.room;
      ++size_;
      break;
    }
    add_to(record + words, {counts[index], counts[index] + count_size});
    top_bits_ |= record[words + count_words_ - 1];
  }
}

void StateTable::add(std::span<const Word> keys, std::span<const Word* const> counts, int count_size) {
  for (std::size_t first = 0; first < counts.size(); first += kOverlap) {
    const auto batch = counts.subspan(first, std::min<std::size_t>(kOverlap, counts.size() - first));
    switch (key_words_) {
      case 1: add_batch<1>(&keys[first], batch, count_size); break;
      case 2: add_batch<2>(&keys[2 * first], batch, count_size); break;
      default: add_batch<0>(&keys[key_words_ * first], batch, count_size);
    }
  }
}

int StateTable::words_for_sums() const {
  const int bits = static_cast<int>(std::bit_width(top_bits_) + std::bit_width(static_cast<Word>(size_)));
  return count_words_ + (bits > 64 ? 1 : 0);
}

void StateTable::release(int shard) {
  bytes_ -= static_cast<std::int64_t>(shards_[shard].words.size() * sizeof(Word));
  shards_[shard] = {};
}

void StateTable::grow(Shard& shard) {
  const Shard old = std::exchange(shard, {});
  const auto fill = [](std::uint32_t capacity) { return capacity / 4 * 3; };
  shard.capacity = std::max(first_capacity_, old.capacity + old.capacity * 3 / 4);
  shard.room = fill(shard.capacity) - fill(old.capacity);
  shard.words.assign(std::size_t{shard.capacity} * record_words(), 0);
  bytes_ += static_cast<std::int64_t>((shard.words.size() - old.words.size()) * sizeof(Word));
  shard.outgrown_bytes = std::ssize(old.words) * std::int64_t{sizeof(Word)};
  outgrown_bytes_ += shard.outgrown_bytes - old.outgrown_bytes;
  for (std::size_t at = 0; at < old.words.size(); at += record_words()) {
    const Word* const record = &old.words[at];
    if (record[0] == 0) continue;
    Word* place = home(shard, hash(record, key_words_));
    while (place[0] != 0) place = after(shard, place);
    std::copy_n(record, record_words(), place);
  }
}

}  // namespace tt::exact::counting
