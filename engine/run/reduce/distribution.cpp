#include "engine/run/reduce/distribution.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace gridwalk {
namespace {

int bits_in(WideInteger value) {
  return 64 - std::countl_zero(static_cast<std::uint64_t>(value < 0 ? -value : value));
}

// Rounds down, on either side of zero.
WideInteger bin_of(WideInteger value, WideInteger width) {
  return value / width - (value % width < 0 ? 1 : 0);
}

// 1, 2, 5, 10, 20 and so on.
WideInteger bin_width(WideInteger least, WideInteger most, std::size_t most_bins) {
  for (WideInteger power = 1;; power *= 10) {
    for (const WideInteger width : {power, 2 * power, 5 * power}) {
      if (bin_of(most, width) - bin_of(least, width) < most_bins) return width;
    }
  }
}

}  // namespace

void Distribution::add(WideInteger value, std::uint64_t times) {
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

WideInteger Distribution::rounded(WideInteger value) const {
  const int dropped = std::max(bits_in(value) - kept_bits_, 0);
  return value >> dropped << dropped;
}

double Distribution::rounding() const {
  return kept_bits_ == 64 ? 0 : std::ldexp(1, 1 - kept_bits_);
}

WideInteger Distribution::percentile(int percent) const {
  std::uint64_t seen = 0;
  for (const auto& [value, count] : counts_) {
    seen += count;
    if (seen * 100 >= count_ * percent) return std::max(value, least_);
  }
  return most_;
}

std::vector<Distribution::Bin> Distribution::histogram(std::size_t most_bins) const {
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

}  // namespace gridwalk
