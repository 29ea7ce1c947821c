// Lists the terms of a class. A term is a spelling along a path: the letters that it needs in some
// cells, and its weight. One Terms a thread; it borrows all that it is given.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "core/boggle/prove/patterns.h"
#include "core/boggle/prove/store.h"

namespace gridwalk::prove {

// A term has a digit for each level: 0 if it needs nothing there, or else 1 + the letter's place in
// the span. Those of the first levels name its bucket, and the others lead its key:
//
//   bucket [ level 0 | level 1 | level 2 ]
//                                       63                    11      8 7      0
//   key                                [ level 3 | ... |     | anagram | weight ]
struct KeyLayout {
  static constexpr int kTagBits = 12;

  explicit KeyLayout(const BoardClass& boards);

  int levels = 0;
  std::array<int, kMostCells> digits{};  // if fewer than the letters, the rarest share the last
  int bucket_levels = 0;
  std::array<int, kMostCells + 1> offset{};  // how many bits come before each level's

  int width(int level) const { return offset[level + 1] - offset[level]; }
  int bucket_bits() const { return offset[bucket_levels]; }
  int key_bits() const { return offset[levels] - bucket_bits(); }
};

class Terms {
 public:
  using Key = std::uint64_t;

  Terms(const Levels& levels, const Vocabulary& vocabulary, Store& store)
      : levels_(levels), vocabulary_(vocabulary), store_(store) {}

  // Puts them in the store. Throws TooLarge.
  void list(const BoardClass& boards, const KeyLayout& layout);

  // Takes a bucket's keys out of the store, in order. Keys with the same digits become one, whose
  // low kTagBits are its weight. They last until the next call. Throws TooLarge.
  std::span<const Key> take(std::uint32_t bucket);

  std::size_t scratch_bytes() const { return (keys_.size() + spare_.size()) * sizeof(Key); }

 private:
  struct Path {
    std::uint64_t levels;  // four bits each, the last lowest
    std::uint16_t used;
    std::uint16_t onward;  // the levels that it can go on to
  };

  void choose_patterns(const BoardClass& boards);
  void walk(const Patterns::Node& pattern, int length);
  template <int kLength>
  void lay(std::span<const Spelling> spellings);

  // One for each length, so that the loop over a word's letters is unrolled.
  template <int... kLess>
  static constexpr auto layers(std::integer_sequence<int, kLess...> /*lengths*/) {
    return std::array{&Terms::lay<kLess + 1>...};
  }

  void sort_keys(std::size_t count);
  std::size_t combine_keys(std::size_t count);

  const Levels& levels_;
  const Vocabulary& vocabulary_;
  Store& store_;
  std::optional<Patterns> patterns_;

  std::array<std::uint16_t, 256> levels_with_{};  // by letter
  std::array<std::uint64_t, kMostCells>
      unit_{};  // a level's digit 1, with the bucket's bits highest
  std::array<std::uint64_t, kMostCells> origin_{};  // plus the letter's units, gives its digit
  std::vector<std::array<int, 2>> orders_;          // two levels whose letters must be in order
  std::vector<Spelling> in_order_;
  std::array<int, kMostCells> last_letter_{};  // that has a digit of its own
  std::uint16_t sharing_levels_ = 0;           // where later letters have that digit too
  int bucket_bits_ = 0;
  int key_bits_ = 0;
  std::array<std::vector<Path>, kMostCells + 1> paths_;  // of the pattern's prefix of each length

  std::vector<Store::Pile> buckets_;
  HugeVector<Key> keys_;
  HugeVector<Key> spare_;
};

}  // namespace gridwalk::prove
