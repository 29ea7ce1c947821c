// The block kernel, for any instruction set. Sorted terms form a graph whose edges are their runs.
// The runs that need nothing of a level come in series with those that need a letter there, and the
// letters are in parallel. The bound is the longest path.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <utility>

#include "core/boggle/prove/kernels/block_terms.h"

namespace gridwalk::prove {

template <typename Simd>
class BlockBounds final : public BlockKernel {
 public:
  int width() const override { return sizeof(Bytes); }

  [[GRIDWALK_BLOCKS]] void relax(std::span<const Term> terms, const Frontier& frontier,
                                 const Bound* from, Bound* to) override {
    static constexpr auto kSweeps = sweeps(std::make_integer_sequence<int, Lanes::kMostVectors>());
    const auto [in_bytes, in_pairs] = kSweeps[frontier.lanes.vectors - 1];
    const std::size_t stride = frontier.lanes.vectors * sizeof(Bytes);
    terms_.load(terms, frontier);
    for (int bit = 0; bit < 64; ++bit) {
      const int level = frontier.layout.level_of_bit[bit];
      joints_[bit] = level < frontier.lanes.end_level
                         ? Joint{0, 1, ~0U}
                         : Joint{frontier.layout.field(level), 2U << level, ~0U << (level + 1)};
    }
    for (const Prefix parent : frontier.parents) {
      terms_.choose(parent, frontier);
      join_runs();
      if (!(this->*in_bytes)(frontier.lanes, from, to)) (this->*in_pairs)(frontier.lanes, from, to);
      from += stride;
      to += stride;
    }
  }

 private:
  using Bytes = typename Simd::Bytes;
  using Halves = typename Simd::Halves;

  // The lanes of a vector of bytes, with twice the bits.
  struct Pair {
    Halves even, odd;
  };

  // A level has at most one vertex at a time, so that is its name: 1 + the level, or 0 between
  // equal runs. A set of vertices is a mask, whose lowest bit is the nearest.
  static constexpr int kFirstVertex = kMostCells + 1;
  static constexpr int kLastVertex = kMostCells + 2;

  // How two runs meet, by the highest bit in which their keys differ.
  struct Joint {
    std::uint64_t field;   // if the earlier run has nothing here, they are in series
    std::uint32_t vertex;  // which then lies between them
    std::uint32_t open;    // the vertices that can be used on both sides
  };

  struct Run {
    std::uint32_t first;    // of its terms
    std::uint32_t earlier;  // vertices, of which the nearest is its start
    std::uint32_t vertex;   // between it and the run before, if there is one
    std::uint32_t open;
  };

  [[GRIDWALK_BLOCKS, gnu::noinline]] void join_runs() {
    const std::span<const std::uint16_t> firsts = terms_.firsts();
    if (firsts.empty()) return;
    std::uint32_t earlier = 1U << kFirstVertex;
    runs_[0] = {firsts[0], earlier, 0, 0};
    std::uint64_t previous = terms_.key(firsts[0]);
    for (std::size_t i = 1; i < firsts.size(); ++i) {
      const std::uint64_t key = terms_.key(firsts[i]);
      const Joint& joint = joints_[63 ^ std::countl_zero((key ^ previous) | 1)];
      const std::uint32_t vertex = joint.vertex & -std::uint32_t{(previous & joint.field) == 0};
      earlier = (earlier & joint.open) | vertex;
      runs_[i] = {firsts[i], earlier, vertex, joint.open};
      previous = key;
    }
  }

  // Goes from the last run to the first, with the longest path from each vertex to the end. Few
  // blocks need more than a byte for that. Returns false, and changes nothing, if this one does.
  template <typename Sum, int kVectors>
  [[GRIDWALK_BLOCKS]] bool sweep(const Lanes& lanes, const Bound* from, Bound* to) {
    Sum longest[kLastVertex + 1][std::bit_ceil<unsigned>(kVectors)];
    for (int v = 0; v < kVectors; ++v) longest[kFirstVertex][v] = longest[kLastVertex][v] = Sum{};
    std::uint32_t later = 1U << kLastVertex;
    std::uint32_t reached = 0;
    const std::uint16_t* index = terms_.indexes().data() + terms_.indexes().size();
    for (const Run* run = runs_.data() + terms_.firsts().size(); run != runs_.data();) {
      --run;
      Sum sums[kVectors]{};
      do {
        add_term(terms_.needs(*--index), lanes, sums);
      } while (*index != run->first);

      const std::uint32_t nearest = run->earlier & -run->earlier;
      const Sum* const end = longest[std::countr_zero(later)];
      const Sum* const so_far =
          longest[std::countr_zero((reached & nearest) != 0 ? nearest : later)];
      Sum* const start = longest[std::countr_zero(nearest)];
#pragma GCC unroll 8
      for (int v = 0; v < kVectors; ++v) start[v] = larger(so_far[v], plus(end[v], sums[v]));
      later = (later & run->open) | run->vertex;
      reached = (reached | nearest) & (run->open ^ run->vertex);
    }

    const Sum* const totals = longest[kFirstVertex];
    if constexpr (sizeof(Sum) == sizeof(Bytes)) {
      Bytes largest{};
      for (int v = 0; v < kVectors; ++v) largest = larger(largest, totals[v]);
      if (Simd::zeros(~largest) != 0) return false;
    }
    for (int v = 0; v < kVectors; ++v) {
      Pair& bounds = reinterpret_cast<Pair*>(to)[v];
      bounds = larger(bounds, plus(reinterpret_cast<const Pair*>(from)[v], widened(totals[v])));
    }
    return true;
  }

  template <int... kLess>
  static constexpr auto sweeps(std::integer_sequence<int, kLess...> /*vectors*/) {
    return std::array{
        std::pair{&BlockBounds::sweep<Bytes, kLess + 1>, &BlockBounds::sweep<Pair, kLess + 1>}...};
  }

  template <typename Sum, int kVectors>
  [[GRIDWALK_BLOCKS, gnu::always_inline]] static void add_term(const std::uint8_t* needs,
                                                               const Lanes& lanes,
                                                               Sum (&sums)[kVectors]) {
    Bytes alive = ~Bytes{};
    for (int i = 0; i < Lanes::kMostLevels; ++i) {
      alive &= reinterpret_cast<const Bytes&>(lanes.alive[i][needs[i]]);
    }
    const Bytes weight = Bytes{} + needs[Lanes::kMostLevels];
#pragma GCC unroll 8
    for (int v = 0; v < kVectors; ++v) {
      if constexpr (sizeof(Sum) == sizeof(Bytes)) {
        sums[v] = Simd::plus_where(sums[v], weight, alive, 1 << v);
      } else {
        sums[v] = plus(sums[v], widened(Simd::plus_where(Bytes{}, weight, alive, 1 << v)));
      }
    }
  }

  [[GRIDWALK_BLOCKS]] static Bytes plus(Bytes a, Bytes b) { return Simd::plus(a, b); }
  [[GRIDWALK_BLOCKS]] static Pair plus(const Pair& a, const Pair& b) {
    return {Simd::plus(a.even, b.even), Simd::plus(a.odd, b.odd)};
  }

  [[GRIDWALK_BLOCKS]] static Bytes larger(Bytes a, Bytes b) { return a > b ? a : b; }
  [[GRIDWALK_BLOCKS]] static Pair larger(Pair a, Pair b) {
    return {a.even > b.even ? a.even : b.even, a.odd > b.odd ? a.odd : b.odd};
  }

  [[GRIDWALK_BLOCKS]] static Pair widened(const Pair& sums) { return sums; }
  [[GRIDWALK_BLOCKS]] static Pair widened(Bytes sums) {
    return {reinterpret_cast<Halves>(sums) & UINT8_MAX, reinterpret_cast<Halves>(sums) >> 8};
  }

  BlockTerms<Simd> terms_;
  std::array<Joint, 64> joints_;
  std::array<Run, kMostTerms> runs_;
};

}  // namespace gridwalk::prove
