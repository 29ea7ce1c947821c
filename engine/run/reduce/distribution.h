// How often each whole number occurs. One thread at a time.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <vector>

#include "engine/records/value.h"

namespace gridwalk {

inline constexpr std::array kPercents{1, 10, 25, 50, 75, 90, 99};

class Distribution {
 public:
  struct Bin {
    WideInteger first = 0;
    WideInteger last = 0;
    std::uint64_t count = 0;
  };

  Distribution() = default;

  // Past `most_values` different ones, they are rounded down to fewer and fewer leading bits.
  explicit Distribution(std::size_t most_values) : most_values_(most_values) {}

  void add(WideInteger value, std::uint64_t times = 1);
  const std::map<WideInteger, std::uint64_t>& counts() const { return counts_; }
  std::uint64_t count() const { return count_; }

  // The rest is for a distribution that is not empty. These three are never rounded.
  WideInteger least() const { return least_; }
  WideInteger most() const { return most_; }
  double mean() const { return static_cast<double>(sum_) / static_cast<double>(count_); }

  // The least value that so many in a hundred do not exceed.
  WideInteger percentile(int percent) const;

  // Of one round width, from the least value to the most. `most_bins` is at least 2.
  std::vector<Bin> histogram(std::size_t most_bins) const;

  // The share of a value that rounding may have taken off; 0 if there was none.
  double rounding() const;

 private:
  WideInteger rounded(WideInteger value) const;

  std::size_t most_values_ = SIZE_MAX;
  std::map<WideInteger, std::uint64_t> counts_;
  int kept_bits_ = 64;
  std::uint64_t count_ = 0;
  WideInteger least_ = UINT64_MAX;
  WideInteger most_ = INT64_MIN;
  WideInteger sum_ = 0;
};

}  // namespace gridwalk
