#include "engine/run/reduce/counter.h"

#include <bit>
#include <cstring>
#include <utility>

namespace gridwalk {
namespace {

// A bit for each byte.
std::uint64_t nonzero_among_64(const std::uint8_t* bytes) {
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

}  // namespace

void Counter::add_each(std::span<const std::uint32_t> values, std::uint32_t offset) {
  std::uint8_t* const times = times_.data();
  std::uint8_t* const touched = touched_.data();
  for (const std::uint32_t given : values) {
    const std::uint32_t value = given + offset;
    touched[value / kBlock] = 1;
    if (++times[value] == 0) [[unlikely]]
      counts.push_back({value, UINT8_MAX + 1});
  }
}

void Counter::flush() {
  for (std::size_t block = 0; block < touched_.size(); ++block) {
    if (std::exchange(touched_[block], 0) == 0) continue;
    std::uint8_t* const times = &times_[block * kBlock];
    for (std::uint64_t left = nonzero_among_64(times); left != 0; left &= left - 1) {
      const int i = std::countr_zero(left);
      counts.push_back({block * kBlock + i, std::exchange(times[i], 0)});
    }
  }
}

}  // namespace gridwalk
