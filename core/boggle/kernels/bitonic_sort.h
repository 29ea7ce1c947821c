// A sorting network over whole vectors, in which no branch depends on a key.
//
// A kernel's file defines GRIDWALK_LANES as its target attribute before it includes this one.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <utility>

#include "core/shuffle.h"

namespace gridwalk::boggle {
namespace {

// Every comparison puts the smaller key first, so those with vectors past the end can be left out.
template <typename Lanes>
class BitonicSort {
  using Vector = typename Lanes::Vector;

 public:
  // As SortKeys says. No key is all ones.
  [[GRIDWALK_LANES]] static std::size_t sort_distinct(std::uint32_t* keys, std::size_t count) {
    sort(keys, count);
    std::uint32_t* next = keys;
    Vector before = ~Vector{};
    for (std::size_t i = 0; i * kWidth < count; ++i) {
      const Vector some = load(keys, i);
      const unsigned kept =
          Lanes::any_of(some ^ moved_up(before, some, Each{}), ~0U) & Lanes::any_of(~some, ~0U);
      store(next, 0, Lanes::compress(Lanes::selection(kept), some));
      next += std::popcount(std::uint64_t{kept});
      before = some;
    }
    return next - keys;
  }

 private:
  static constexpr std::size_t kWidth = sizeof(Vector) / sizeof(std::uint32_t);
  using Each = std::make_index_sequence<kWidth>;

  // Each lane gets the key before its own.
  template <std::size_t... kLane>
  [[GRIDWALK_LANES, gnu::always_inline]] static Vector moved_up(
      Vector before, Vector keys, std::index_sequence<kLane...> /*each*/) {
    return GRIDWALK_SHUFFLED(Vector, before, keys, (kLane + kWidth - 1)...);
  }

  [[GRIDWALK_LANES]] static void sort(std::uint32_t* keys, std::size_t count) {
    store(keys + count, 0, ~Vector{});
    const std::size_t vectors = (count + kWidth - 1) / kWidth;
    for (std::size_t i = 0; i < vectors; ++i) store(keys, i, sort_lanes<kWidth>(load(keys, i)));
    for (std::size_t run = 1; run < vectors; run *= 2) {
      for (std::size_t high = run; high < vectors; high = (high + 1) | run) {
        const std::size_t low = high ^ (2 * run - 1);
        exchange(keys, low, high, load(keys, low), swapped<kWidth - 1>(load(keys, high)));
      }
      for (std::size_t gap = run / 2; gap > 0; gap /= 2) {
        for (std::size_t high = gap; high < vectors; high = (high + 1) | gap) {
          exchange(keys, high - gap, high, load(keys, high - gap), load(keys, high));
        }
      }
      for (std::size_t i = 0; i < vectors; ++i)
        store(keys, i, merge_lanes<kWidth / 2>(load(keys, i)));
    }
  }

  // Sorts each run of so many lanes.
  template <std::size_t kRun>
  [[GRIDWALK_LANES, gnu::always_inline]] static Vector sort_lanes(Vector keys) {
    if constexpr (kRun == 1)
      return keys;
    else
      return merge_lanes<kRun / 4>(
          exchange_lanes<kRun - 1, kRun / 2>(sort_lanes<kRun / 2>(keys), Each{}));
  }

  template <std::size_t kGap>
  [[GRIDWALK_LANES, gnu::always_inline]] static Vector merge_lanes(Vector keys) {
    if constexpr (kGap == 0)
      return keys;
    else
      return merge_lanes<kGap / 2>(exchange_lanes<kGap, kGap>(keys, Each{}));
  }

  // Lanes whose numbers differ by `kFlip` are a pair, and the one with `kHigh` gets the larger key.
  template <std::size_t kFlip, std::size_t kHigh, std::size_t... kLane>
  [[GRIDWALK_LANES, gnu::always_inline]] static Vector exchange_lanes(
      Vector keys, std::index_sequence<kLane...> /*each*/) {
    const Vector other = swapped<kFlip>(keys);
    const Vector smaller = keys < other ? keys : other;
    const Vector larger = keys > other ? keys : other;
    return GRIDWALK_SHUFFLED(Vector, smaller, larger,
                             ((kLane & kHigh) == 0 ? kLane : kLane + kWidth)...);
  }

  [[GRIDWALK_LANES, gnu::always_inline]] static void exchange(std::uint32_t* keys, std::size_t low,
                                                              std::size_t high, Vector a,
                                                              Vector b) {
    store(keys, low, a < b ? a : b);
    store(keys, high, a > b ? a : b);
  }

  template <std::size_t kFlip>
  [[GRIDWALK_LANES, gnu::always_inline]] static Vector swapped(Vector keys) {
    return swapped<kFlip>(keys, Each{});
  }

  template <std::size_t kFlip, std::size_t... kLane>
  [[GRIDWALK_LANES, gnu::always_inline]] static Vector swapped(
      Vector keys, std::index_sequence<kLane...> /*each*/) {
    return GRIDWALK_SHUFFLED(Vector, keys, keys, (kLane ^ kFlip)...);
  }

  [[GRIDWALK_LANES]] static Vector load(const std::uint32_t* keys, std::size_t place) {
    Vector vector;
    std::memcpy(&vector, keys + place * kWidth, sizeof vector);
    return vector;
  }

  [[GRIDWALK_LANES]] static void store(std::uint32_t* keys, std::size_t place, Vector vector) {
    std::memcpy(keys + place * kWidth, &vector, sizeof vector);
  }
};

}  // namespace
}  // namespace gridwalk::boggle
