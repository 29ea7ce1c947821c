// Counts a worker's values, so that the ordered stage adds up each different value once, and not
// once for each board. One thread at a time.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <span>
#include <utility>
#include <vector>

namespace gridwalk {

// A count is one byte, so that the solver keeps most of the cache. One that wraps is listed at
// once.
class Counter {
 public:
  struct Count {
    std::uint64_t value;
    std::uint32_t times;
  };

  // It takes a byte for each value below `limit`.
  explicit Counter(std::size_t limit = 1 << 14)
      : touched_(limit / kBlock + 1), times_(touched_.size() * kBlock) {}

  // Each, with `offset` added, is below the limit.
  void add_each(std::span<const std::uint32_t> values, std::uint32_t offset) {
    std::uint8_t* const times = times_.data();
    std::uint8_t* const touched = touched_.data();
    for (const std::uint32_t given : values) {
      const std::uint32_t value = given + offset;
      touched[value / kBlock] = 1;
      if (++times[value] == 0) [[unlikely]]
        counts.push_back({value, UINT8_MAX + 1});
    }
  }

  void add(std::uint64_t value) {
    if (value >= times_.size()) return counts.push_back({value, 1});
    const auto small = static_cast<std::uint32_t>(value);
    add_each({&small, 1}, 0);
  }

  // Moves all that was added to `counts`.
  void flush() {
    for (std::size_t block = 0; block < touched_.size(); ++block) {
      if (std::exchange(touched_[block], 0) == 0) continue;
      std::uint8_t* const times = &times_[block * kBlock];
      for (std::uint64_t left = nonzero_among_64(times); left != 0; left &= left - 1) {
        const int i = std::countr_zero(left);
        counts.push_back({block * kBlock + i, std::exchange(times[i], 0)});
      }
    }
  }

  std::vector<Count> counts;  // a value may be there more than once

 private:
  // A bit for each byte.
  static std::uint64_t nonzero_among_64(const std::uint8_t* bytes) {
    constexpr std::uint64_t kLowBits = 0x7f7f7f7f7f7f7f7f;
    constexpr std::uint64_t kGatherHighBits = 0x0002040810204081;
    std::uint64_t bits = 0;
    for (int first = 0; first < 64; first += 8) {
      std::uint64_t eight = 0;
      std::memcpy(&eight, bytes + first, sizeof eight);
      const std::uint64_t high = (((eight & kLowBits) + kLowBits) | eight) & ~kLowBits;
      bits |= (high * kGatherHighBits >> 56) << first;
    }
    return bits;
  }

  static constexpr std::size_t kBlock = 64;

  std::vector<std::uint8_t> touched_;  // for each block of counts
  std::vector<std::uint8_t> times_;
};

}  // namespace gridwalk
