#include "engine/stats/distribution.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace gridwalk {
namespace {

int bits_in(std::uint64_t value) { return 64 - std::countl_zero(value); }

// 1, 2, 5, 10, 20 and so on.
std::uint64_t bin_width(std::uint64_t least, std::uint64_t most, std::size_t most_bins) {
  for (std::uint64_t power = 1;; power *= 10) {
    for (const std::uint64_t width : {power, 2 * power, 5 * power}) {
      if (most / width - least / width < most_bins) return width;
    }
  }
}

}  // namespace

void Distribution::add(std::uint64_t value) {
  ++count_;
  sum_ += value;
  least_ = std::min(least_, value);
  most_ = std::max(most_, value);
  ++counts_[rounded(value)];
  while (counts_.size() > kMostValues) {
    kept_bits_ = std::min(kept_bits_, bits_in(most_)) - 1;
    std::map<std::uint64_t, std::uint64_t> coarser;
    for (const auto& [fine, count] : counts_) coarser[rounded(fine)] += count;
    counts_.swap(coarser);
  }
}

std::uint64_t Distribution::rounded(std::uint64_t value) const {
  const int dropped = std::max(bits_in(value) - kept_bits_, 0);
  return value >> dropped << dropped;
}

double Distribution::rounding() const {
  return kept_bits_ == 64 ? 0 : std::ldexp(1, 1 - kept_bits_);
}

std::uint64_t Distribution::percentile(int percent) const {
  std::uint64_t seen = 0;
  for (const auto& [value, count] : counts_) {
    seen += count;
    if (seen * 100 >= count_ * percent) return std::max(value, least_);
  }
  return most_;
}

std::vector<Distribution::Bin> Distribution::histogram(std::size_t most_bins) const {
  const std::uint64_t width = bin_width(least_, most_, most_bins);
  std::vector<Bin> bins(most_ / width - least_ / width + 1);
  for (std::size_t i = 0; i < bins.size(); ++i) {
    const std::uint64_t first = (least_ / width + i) * width;
    bins[i] = {first, first + std::min(width - 1, UINT64_MAX - first), 0};
  }
  for (const auto& [value, count] : counts_) {
    bins[std::max(value, least_) / width - least_ / width].count += count;
  }
  return bins;
}

}  // namespace gridwalk
