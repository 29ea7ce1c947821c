// How often each whole number occurs. One thread at a time.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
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

  void add(WideInteger value, std::uint64_t times = 1) {
    count_ += times;
    sum_ += value * times;
    least_ = std::min(least_, value);
    most_ = std::max(most_, value);
    counts_[rounded(value)] += times;
    while (counts_.size() > most_values_) {
      kept_bits_ = std::min(kept_bits_, std::max(bits_in(least_), bits_in(most_))) - 1;
      std::map<WideInteger, std::uint64_t> coarser;
      for (const auto& [fine, count] : counts_) coarser[rounded(fine)] += count;
      counts_.swap(coarser);
    }
  }

  const std::map<WideInteger, std::uint64_t>& counts() const { return counts_; }
  std::uint64_t count() const { return count_; }

  // The rest is for a distribution that is not empty. These three are never rounded.
  WideInteger least() const { return least_; }
  WideInteger most() const { return most_; }
  double mean() const { return static_cast<double>(sum_) / static_cast<double>(count_); }

  // The least value that so many in a hundred do not exceed.
  WideInteger percentile(int percent) const {
    std::uint64_t seen = 0;
    for (const auto& [value, count] : counts_) {
      seen += count;
      if (seen * 100 >= count_ * percent) return std::max(value, least_);
    }
    return most_;
  }

  // Of one round width, from the least value to the most. `most_bins` is at least 2.
  std::vector<Bin> histogram(std::size_t most_bins) const {
    const WideInteger width = bin_width(least_, most_, most_bins);
    const WideInteger lowest = bin_of(least_, width);
    std::vector<Bin> bins(bin_of(most_, width) - lowest + 1);
    for (std::size_t i = 0; i < bins.size(); ++i) {
      const WideInteger first = (lowest + i) * width;
      bins[i] = {first, std::min<WideInteger>(first + width - 1, UINT64_MAX), 0};
    }
    for (const auto& [value, count] : counts_) {
      bins[bin_of(std::max(value, least_), width) - lowest].count += count;
    }
    return bins;
  }

  // The share of a value that rounding may have taken off; 0 if there was none.
  double rounding() const { return kept_bits_ == 64 ? 0 : std::ldexp(1, 1 - kept_bits_); }

 private:
  static int bits_in(WideInteger value) {
    return 64 - std::countl_zero(static_cast<std::uint64_t>(value < 0 ? -value : value));
  }

  // Rounds down, on either side of zero.
  static WideInteger bin_of(WideInteger value, WideInteger width) {
    return value / width - (value % width < 0 ? 1 : 0);
  }

  // 1, 2, 5, 10, 20 and so on.
  static WideInteger bin_width(WideInteger least, WideInteger most, std::size_t most_bins) {
    for (WideInteger power = 1;; power *= 10) {
      for (const WideInteger width : {power, 2 * power, 5 * power}) {
        if (bin_of(most, width) - bin_of(least, width) < most_bins) return width;
      }
    }
  }

  WideInteger rounded(WideInteger value) const {
    const int dropped = std::max(bits_in(value) - kept_bits_, 0);
    return value >> dropped << dropped;
  }

  std::size_t most_values_ = SIZE_MAX;
  std::map<WideInteger, std::uint64_t> counts_;
  int kept_bits_ = 64;
  std::uint64_t count_ = 0;
  WideInteger least_ = UINT64_MAX;
  WideInteger most_ = INT64_MIN;
  WideInteger sum_ = 0;
};

}  // namespace gridwalk
