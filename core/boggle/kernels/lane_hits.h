// The words that a lane kernel has met on one board, once for each path, and the way from those to
// an Answer.
//
// A kernel's file defines GRIDWALK_LANES as its target attribute before it includes this one.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include "core/boggle/kernels/lane_bonuses.h"
#include "core/boggle/kernels/lane_kernel.h"
#include "core/boggle/kernels/lane_trail.h"
#include "core/boggle/kernels/lane_vector.h"

namespace gridwalk::boggle {
namespace {

// What the walk over a group of boards must allow for. Each includes those before it.
enum class LaneMode {
  kPlain,
  kGeneral,  // bonuses, and tiles of several symbols
  kTraced,   // paths or hints
};

template <typename Lanes>
class LaneHits {
  using Vector = typename Lanes::Vector;

 public:
  // There is room for so many more after is_full() was last false.
  static constexpr std::size_t kSpare = 512;

  // False if a word could be worth more than a lane holds.
  template <LaneMode Mode>
  bool begin(const Board& board, const LaneLayout& layout, const Lexicon& lexicon) {
    has_bonuses_ = Mode != LaneMode::kPlain && !board.bonuses.empty();
    end_ = hits_.data();
    return !has_bonuses_ || bonuses_.assign(board, layout, lexicon);
  }

  bool is_full() const { return size() > kMost; }

  template <LaneMode Mode>
  [[GRIDWALK_LANES, gnu::always_inline]] void add(unsigned words, Vector hits, Vector visited,
                                                  Vector heads, Vector moves) {
    const auto selection = Lanes::selection(words);
    std::uint32_t* const next = std::exchange(end_, end_ + std::popcount(std::uint64_t{words}));
    store_lanes(next, Lanes::compress(selection, hits));
    if (Mode != LaneMode::kPlain) store_lanes(next + kCells, Lanes::compress(selection, visited));
    if (Mode == LaneMode::kTraced) {
      store_lanes(next + kHeads, Lanes::compress(selection, heads));
      store_lanes(next + kMoves, Lanes::compress(selection, moves));
    }
  }

  // False if they are too many to trace.
  template <LaneShape Shape, LaneMode Mode>
  [[GRIDWALK_LANES]] bool tally(const LaneLayout& layout, const LaneWork& work, Answer& answer) {
    constexpr bool kTraced = Mode == LaneMode::kTraced;
    std::fill_n(end_, kHitBlock, 0);
    const std::span<const Hit> hits(hits_.data(), size());
    if constexpr (kTraced) {
      if (!work.tally.sort_hits(hits)) return false;
      if (work.detail == Detail::kPaths) give_paths(work.tally, answer);
      if (work.with_hints) give_hints(layout, work.tally, answer);
      work.tally.from_folded_hits(hits, answer);
    } else if (!has_bonuses_) {
      work.tally.from_hits(hits, work.detail, answer);
    }
    if (Mode == LaneMode::kPlain || !has_bonuses_) return true;
    appraise<Shape>();
    work.tally.from_valued_hits(hits, {&hits_[kCells], size()},
                                kTraced ? Detail::kScore : work.detail, answer);
    return true;
  }

 private:
  static constexpr std::size_t kWidth = sizeof(Vector) / sizeof(std::uint32_t);
  static constexpr std::size_t kMost = 16384;

  // Where the columns start. The first has the hits themselves.
  static constexpr std::size_t kColumn = kMost + kSpare + 10 * kWidth;
  static constexpr std::size_t kCells = kColumn;
  static constexpr std::size_t kHeads = 2 * kColumn;
  static constexpr std::size_t kMoves = 3 * kColumn;

  std::size_t size() const { return end_ - hits_.data(); }

  [[GRIDWALK_LANES]] void give_paths(Tally& tally, Answer& answer) const {
    const std::uint32_t* const hits = hits_.data();
    std::uint64_t* const paths = tally.values_of_hits();
    for (std::size_t i = 0, count = size(); i < count; ++i)
      paths[i] = packed_path_of(hits[kHeads + i], hits[kMoves + i]);
    tally.keep_first_paths(answer);
  }

  [[GRIDWALK_LANES]] void give_hints(const LaneLayout& layout, Tally& tally, Answer& answer) const {
    const std::uint32_t* const hits = hits_.data();
    std::uint64_t* const cells = tally.values_of_hits();
    for (std::size_t i = 0, count = size(); i < count; ++i)
      cells[i] = std::uint64_t{first_cell_of(hits[kHeads + i])} << 32 | hits[kCells + i];
    const std::array<std::uint32_t, 64> words = tally.count_words_by_bit();

    Hints& hints = answer.hints;
    hints.starts.resize(layout.size.cells());
    hints.uses.resize(layout.size.cells());
    std::size_t place = 0;
    for (std::uint32_t left = layout.cells; left != 0; left &= left - 1, ++place) {
      const int bit = std::countr_zero(left);
      hints.starts[place] = words[32 + bit];
      hints.uses[place] = (layout.playable >> bit & 1) * words[bit];  // a hole counts as visited
    }
  }

  // Replaces each hit's cells by what their letters are worth.
  template <LaneShape Shape>
  [[GRIDWALK_LANES]] void appraise() {
    for (std::size_t first = 0; first < size(); first += kWidth) {
      const auto cells = load_lanes<Vector>(&hits_[kCells + first]);
      Vector sum{};
#pragma GCC unroll 32
      for (int bit = 0; bit < 32; ++bit) {
        if (bit % 8 >= first_bit(Shape))
          sum = (cells & 1U << bit) != 0 ? sum + bonuses_.worths[bit] : sum;
      }
      Vector value = sum & ~0xffU;
      for (std::uint32_t left = bonuses_.multiplying; left != 0; left &= left - 1) {
        value =
            (cells & (left & -left)) != 0 ? value * bonuses_.times[std::countr_zero(left)] : value;
      }
      store_lanes(&hits_[kCells + first], value | (sum & 0xff));
    }
  }

  std::uint32_t* end_ = nullptr;
  bool has_bonuses_ = false;
  LaneBonuses bonuses_;
  std::array<std::uint32_t, 4 * kColumn> hits_;
};

}  // namespace
}  // namespace gridwalk::boggle
