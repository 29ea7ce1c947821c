// Seeded random numbers that are the same on every machine and standard library.
// What a seed generates is a promise to users: nothing here may change.
#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

namespace gridwalk {

// SplitMix64's finaliser: a bijection in which every input bit reaches every output bit.
constexpr std::uint64_t scramble(std::uint64_t x) {
  x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9;
  x = (x ^ (x >> 27)) * 0x94d049bb133111eb;
  return x ^ (x >> 31);
}

class Random {
 public:
  // Streams of one seed, and the same stream of neighbouring seeds, are unrelated.
  explicit Random(std::uint64_t seed, std::uint64_t stream = 0)
      : state_(scramble(scramble(seed + kGamma) + stream)) {}

  std::uint64_t next() { return scramble(state_ += kGamma); }

  // Uniform in [0, bound), with a bias under bound / 2^64.
  std::uint64_t below(std::uint64_t bound) {
    return static_cast<std::uint64_t>((static_cast<__uint128_t>(next()) * bound) >> 64);
  }

  // Uniform in [low, high].
  int between(int low, int high) { return low + static_cast<int>(below(high - low + 1)); }

  bool chance(double probability) {
    return static_cast<double>(next() >> 11) < probability * 0x1p53;
  }

  template <typename Items>
  const auto& pick(const Items& items) {
    return items[below(items.size())];
  }

  template <typename Items>
  void shuffle(Items& items) {
    for (std::size_t left = items.size(); left > 1; --left) {
      std::swap(items[left - 1], items[below(left)]);
    }
  }

 private:
  static constexpr std::uint64_t kGamma = 0x9e3779b97f4a7c15;

  std::uint64_t state_;
};

}  // namespace gridwalk
