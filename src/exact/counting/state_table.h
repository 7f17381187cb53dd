// The states of one step, each with the number of ways to reach it.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace tt::exact::counting {

using Word = std::uint64_t;

/// Adds long numbers, least significant word first. If `sum` has a word more than `addend`, that takes any carry.
inline void add_to(Word* sum, std::span<const Word> addend) {
  Word carry = 0;
  for (const Word word : addend) {
    const Word partial = *sum + carry;
    *sum = partial + word;
    carry = partial < carry || *sum < word ? 1 : 0;
    ++sum;
  }
  if (carry != 0) ++*sum;
}

/// A hash table whose records are a key and then a count, side by side. A key's first word is never 0. It is split
/// into shards, so that growing never stalls and a table that is being read can give its memory back as it goes.
class StateTable {
 public:
  StateTable() = default;
  /// `expected` and `most` are numbers of states.
  StateTable(int key_words, int count_words, std::int64_t expected, std::int64_t most);

  /// Gives one more shard its memory, and says whether any was still without. All must have it before the first `add`.
  bool allocate();
  /// Adds `counts[i]`, each `count_size` words long, to the state with the i-th of `keys`. The counts may be one word
  /// shorter than the table's. States come in batches so that their misses of the cache can overlap.
  void add(std::span<const Word> keys, std::span<const Word* const> counts, int count_size);

  int count_words() const { return count_words_; }
  int record_words() const { return key_words_ + count_words_; }
  std::int64_t size() const { return size_; }
  std::int64_t bytes() const { return bytes_; }
  /// The blocks that the shards last grew out of. They are freed, but lie between live ones and are too small for the
  /// shards that grow next, so the heap keeps them.
  std::int64_t outgrown_bytes() const { return outgrown_bytes_; }
  /// The words that a sum of any of these counts needs.
  int words_for_sums() const;

  int shard_count() const { return static_cast<int>(shards_.size()); }
  /// The records of a shard, empty ones included.
  std::span<const Word> records(int shard) const { return shards_[shard].words; }
  void release(int shard);

 private:
  struct Shard {
    std::vector<Word> words;
    std::uint32_t capacity = 0;
    /// How many more it takes before it grows.
    std::uint32_t room = 0;
    std::int64_t outgrown_bytes = 0;
  };

  template <int KeyWords>
  void add_batch(const Word* keys, std::span<const Word* const> counts, int count_size);
  Shard& shard_of(Word hashed) { return shards_[(hashed >> 16U) & (shards_.size() - 1)]; }
  Word* home(Shard& shard, Word hashed) const {
    return shard.words.data() + static_cast<std::size_t>(((hashed >> 32U) * shard.capacity) >> 32U) * record_words();
  }
  Word* after(Shard& shard, Word* record) const {
    record += record_words();
    return record == shard.words.data() + shard.words.size() ? shard.words.data() : record;
  }
  void grow(Shard& shard);

  int key_words_ = 0;
  int count_words_ = 0;
  std::uint32_t first_capacity_ = 0;
  std::vector<Shard> shards_;
  int allocated_ = 0;
  std::int64_t size_ = 0;
  std::int64_t bytes_ = 0;
  std::int64_t outgrown_bytes_ = 0;
  /// The bits that any count has had in its last word.
  Word top_bits_ = 0;
  /// Keeps the compiler from dropping the reads that fill the cache.
  Word fetched_ = 0;
};

}  // namespace tt::exact::counting
