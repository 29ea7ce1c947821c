// A sorting network over whole vectors, in which no branch depends on a key.
//
// It works on blocks of four vectors, which stay in registers. Within a block, keys are in order
// down each lane and then across the lanes, since comparing two vectors needs no shuffle.
//
// A kernel's file defines GRIDWALK_LANES as its target attribute before it includes this one.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <utility>

#include "core/boggle/kernels/lane_vector.h"
#include "core/shuffle.h"

namespace gridwalk::boggle {
namespace {

// Every comparison puts the smaller key first, so those with blocks past the end can be left out.
template <typename Lanes>
class BitonicSort {
 public:
  // As SortKeys says. No key is all ones.
  [[GRIDWALK_LANES]] static std::size_t sort_distinct(std::uint32_t* keys, std::size_t count) {
    store(keys + count, 0, {~Vector{}, ~Vector{}, ~Vector{}, ~Vector{}});
    const std::size_t blocks = (count + kBlockKeys - 1) / kBlockKeys;
    for (std::size_t i = 0; i < blocks; ++i) store(keys, i, sorted<kWidth>(load(keys, i)));
    for (std::size_t run = 1; run < blocks; run *= 2) merge_runs(keys, blocks, run);
    return drop_repeats(keys, blocks);
  }

 private:
  using Vector = typename Lanes::Vector;
  using Block = std::array<Vector, 4>;
  static constexpr std::size_t kWidth = sizeof(Vector) / sizeof(std::uint32_t);
  static constexpr std::size_t kBlockKeys = 4 * kWidth;
  using Each = std::make_index_sequence<kWidth>;

  [[GRIDWALK_LANES, gnu::always_inline]] static void merge_runs(std::uint32_t* keys,
                                                                std::size_t blocks,
                                                                std::size_t run) {
    for (std::size_t high = run; high < blocks; high = (high + 1) | run) {
      const auto [a, b, c, d] = load(keys, high);
      exchange(keys, high ^ (2 * run - 1), high,
               {swapped<kWidth - 1>(d), swapped<kWidth - 1>(c), swapped<kWidth - 1>(b),
                swapped<kWidth - 1>(a)});
    }
    for (std::size_t gap = run / 2; gap > 0; gap /= 2) {
      for (std::size_t high = gap; high < blocks; high = (high + 1) | gap) {
        exchange(keys, high - gap, high, load(keys, high));
      }
    }
    // A last run with no other to merge with is in order already.
    const std::size_t rest = blocks % (2 * run);
    const std::size_t end = rest <= run ? blocks - rest : blocks;
    for (std::size_t i = 0; i < end; ++i) store(keys, i, merged<kWidth / 2>(load(keys, i)));
  }

  [[GRIDWALK_LANES, gnu::always_inline]] static std::size_t drop_repeats(std::uint32_t* keys,
                                                                         std::size_t blocks) {
    std::uint32_t* next = keys;
    Vector before = ~Vector{};
    for (std::size_t i = 0; i < blocks; ++i) {
      for (const Vector some : zipped(zipped(load(keys, i), Each{}), Each{})) {
        const unsigned kept =
            Lanes::any_of(some ^ moved_up(before, some, Each{}), ~0U) & Lanes::any_of(~some, ~0U);
        store_lanes(next, Lanes::compress(Lanes::selection(kept), some));
        next += std::popcount(kept);
        before = some;
      }
    }
    return next - keys;
  }

  // Each run of so many lanes.
  template <std::size_t kRun>
  [[GRIDWALK_LANES, gnu::always_inline]] static Block sorted(Block block) {
    auto& [a, b, c, d] = block;
    if constexpr (kRun == 1) {
      block = merged<0>(block);
      exchange(b, c);
      return block;
    } else {
      block = sorted<kRun / 2>(block);
      exchange_mirrored<kRun>(a, d);
      exchange_mirrored<kRun>(b, c);
      return merged<kRun / 4>(block);
    }
  }

  // Compares lanes that are `kGap` apart, then half that, and at last the vectors. Each step is
  // taken in all four vectors before the next, which must wait for it.
  template <std::size_t kGap>
  [[GRIDWALK_LANES, gnu::always_inline]] static Block merged(Block block) {
    if constexpr (kGap > 0) {
      for (Vector& keys : block) {
        Vector other = swapped<kGap>(keys);
        exchange(keys, other);
        keys = blended<kGap>(keys, other, Each{});
      }
      return merged<kGap / 2>(block);
    } else {
      auto& [a, b, c, d] = block;
      exchange(a, c);
      exchange(b, d);
      exchange(a, b);
      exchange(c, d);
      return block;
    }
  }

  // Compares each lane of a run with the one as far from its end, in the other vector.
  template <std::size_t kRun>
  [[GRIDWALK_LANES, gnu::always_inline]] static void exchange_mirrored(Vector& first,
                                                                       Vector& second) {
    Vector low = first;
    Vector high = swapped<kRun - 1>(second);
    exchange(low, high);
    first = blended<kRun / 2>(low, high, Each{});
    second = swapped<kRun - 1>(blended<kRun / 2>(high, low, Each{}));
  }

  [[GRIDWALK_LANES, gnu::always_inline]] static void exchange(Vector& low, Vector& high) {
    const Vector smaller = low < high ? low : high;
    high = low > high ? low : high;
    low = smaller;
  }

  [[GRIDWALK_LANES, gnu::always_inline]] static void exchange(std::uint32_t* keys, std::size_t low,
                                                              std::size_t high, Block second) {
    Block first = load(keys, low);
    for (std::size_t i = 0; i < first.size(); ++i) exchange(first[i], second[i]);
    store(keys, low, first);
    store(keys, high, second);
  }

  // Lanes whose numbers have `kHigh` come from the second.
  template <std::size_t kHigh, std::size_t... kLane>
  [[GRIDWALK_LANES, gnu::always_inline]] static Vector blended(
      Vector first, Vector second, std::index_sequence<kLane...> /*each*/) {
    return GRIDWALK_SHUFFLED(Vector, first, second,
                             ((kLane & kHigh) == 0 ? kLane : kLane + kWidth)...);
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

  // The keys of the block's two halves by turns. Twice, that puts a block in plain order.
  template <std::size_t... kLane>
  [[GRIDWALK_LANES, gnu::always_inline]] static Block zipped(
      Block block, std::index_sequence<kLane...> /*each*/) {
    Block zips;
    for (std::size_t i = 0; i < 2; ++i) {
      zips[2 * i] =
          GRIDWALK_SHUFFLED(Vector, block[i], block[i + 2], (kLane / 2 + kLane % 2 * kWidth)...);
      zips[2 * i + 1] = GRIDWALK_SHUFFLED(Vector, block[i], block[i + 2],
                                          ((kLane + kWidth) / 2 + kLane % 2 * kWidth)...);
    }
    return zips;
  }

  // Each lane gets the key before its own.
  template <std::size_t... kLane>
  [[GRIDWALK_LANES, gnu::always_inline]] static Vector moved_up(
      Vector before, Vector keys, std::index_sequence<kLane...> /*each*/) {
    return GRIDWALK_SHUFFLED(Vector, before, keys, (kLane + kWidth - 1)...);
  }

  [[GRIDWALK_LANES, gnu::always_inline]] static Block load(const std::uint32_t* keys,
                                                           std::size_t place) {
    Block block;
    for (std::size_t i = 0; i < block.size(); ++i)
      block[i] = load_lanes<Vector>(keys + place * kBlockKeys + i * kWidth);
    return block;
  }

  [[GRIDWALK_LANES, gnu::always_inline]] static void store(std::uint32_t* keys, std::size_t place,
                                                           Block block) {
    for (std::size_t i = 0; i < block.size(); ++i)
      store_lanes(keys + place * kBlockKeys + i * kWidth, block[i]);
  }
};

}  // namespace
}  // namespace gridwalk::boggle
