#include "core/boggle/kernels/word_sorter.h"

#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>

#include "core/limits.h"

namespace gridwalk::boggle {
namespace {

constexpr int kDigits = 3;
constexpr int kMostDigitBits = 8;
static_assert(kMaxListedWords < 1 << kDigits * kMostDigitBits);

// Past this, a network's extra comparisons cost more than sorting by digits.
constexpr std::size_t kMostForNetwork = 1024;

}  // namespace

WordSorter::WordSorter(std::size_t id_limit, SortKeys* network)
    : spare_bits_(std::countl_zero(static_cast<std::uint32_t>(id_limit | 0xff))),
      network_(network) {}

std::size_t WordSorter::sort(std::size_t count, int own_bits) {
  if (network_ != nullptr && count <= kMostForNetwork) return network_(keys_.data(), count);
  sort_by_digits(count, own_bits);
  std::uint32_t* next = keys_.data();
  for (std::uint32_t before = UINT32_MAX; const std::uint32_t key : std::span(keys_).first(count)) {
    *next = key;
    next += std::exchange(before, key) != key ? 1 : 0;
  }
  return next - keys_.data();
}

void WordSorter::sort_by_digits(std::size_t count, int own_bits) {
  const int bits = (32 - spare_bits_ + kDigits - 1) / kDigits;
  const std::uint32_t values = 1U << bits;
  const auto digit = [=](std::uint32_t key, int pass) {
    return key >> (own_bits + pass * bits) & (values - 1);
  };

  std::uint32_t starts[kDigits][1 << kMostDigitBits];
  for (auto& counts : starts) std::fill_n(counts, values, 0);
  for (const std::uint32_t key : std::span(keys_).first(count)) {
    for (int pass = 0; pass < kDigits; ++pass) ++starts[pass][digit(key, pass)];
  }
  spare_.resize(keys_.size());
  for (int pass = 0; pass < kDigits; ++pass) {
    std::exclusive_scan(starts[pass], starts[pass] + values, starts[pass], 0U);
    for (const std::uint32_t key : std::span(keys_).first(count)) {
      spare_[starts[pass][digit(key, pass)]++] = key;
    }
    keys_.swap(spare_);
  }
}

}  // namespace gridwalk::boggle
