// Counts a worker's values, so that the ordered stage adds up each different value once, and not
// once for each board. One thread at a time.
#pragma once

#include <cstdint>
#include <span>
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
  void add_each(std::span<const std::uint32_t> values, std::uint32_t offset);

  void add(std::uint64_t value) {
    if (value >= times_.size()) return counts.push_back({value, 1});
    const auto small = static_cast<std::uint32_t>(value);
    add_each({&small, 1}, 0);
  }

  // Moves all that was added to `counts`.
  void flush();

  std::vector<Count> counts;  // a value may be there more than once

 private:
  static constexpr std::size_t kBlock = 64;

  std::vector<std::uint8_t> touched_;  // for each block of counts
  std::vector<std::uint8_t> times_;
};

}  // namespace gridwalk
