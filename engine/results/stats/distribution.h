// How often each whole number occurs, in bounded memory. One thread at a time.
#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "engine/results/result_line.h"

namespace gridwalk {

class Distribution {
 public:
  // Past this many different values, they are rounded down to fewer and fewer leading bits.
  static constexpr std::size_t kMostValues = 1 << 17;

  struct Bin {
    WideInteger first = 0;
    WideInteger last = 0;
    std::uint64_t count = 0;
  };

  void add(WideInteger value);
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

  std::map<WideInteger, std::uint64_t> counts_;
  int kept_bits_ = 64;
  std::uint64_t count_ = 0;
  WideInteger least_ = UINT64_MAX;
  WideInteger most_ = INT64_MIN;
  WideInteger sum_ = 0;
};

}  // namespace gridwalk
