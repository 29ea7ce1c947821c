// Puts word ids in order. On a hundred words, the mispredicted branches of a comparison sort would
// cost more than finding them did. One WordSorter a thread.
#pragma once

#include <cstdint>
#include <span>

#include "core/boggle/kernels/kernel_steps.h"
#include "core/huge_pages.h"

namespace gridwalk::boggle {

class WordSorter {
 public:
  // Every id will be below `id_limit`. `network`, if given, sorts the shorter lists.
  WordSorter(std::size_t id_limit, SortKeys* network);

  // A key is an id above some bits of the caller's own. There is room for this many, at least
  // eight.
  int spare_bits() const { return spare_bits_; }

  // Sorts `key_at` each number below `count` by id, and drops a key that repeats the one before.
  // The result lasts until the next call.
  template <typename KeyAt>
  std::span<const std::uint32_t> sorted(std::size_t count, int own_bits, KeyAt key_at) {
    if (keys_.size() < count + kSortPadding) keys_.resize(count + kSortPadding);
    std::uint32_t* const keys = keys_.data();
#pragma GCC unroll 8
    for (std::size_t i = 0; i < count; ++i) keys[i] = key_at(i);
    count = sort(count, own_bits);
    return {keys_.data(), count};
  }

 private:
  using Keys = HugeVector<std::uint32_t>;  // aligned

  std::size_t sort(std::size_t count, int own_bits);
  void sort_by_digits(std::size_t count, int own_bits);

  int spare_bits_;
  SortKeys* network_;
  Keys keys_;
  Keys spare_;
};

}  // namespace gridwalk::boggle
