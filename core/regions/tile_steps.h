// The small steps of a flood, on one tile or between two, for any kernel. They hold no state.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "core/regions/tiled_board.h"

namespace gridwalk::regions {

enum class Heading { kUp, kDown, kLeft, kRight };

constexpr bool is_vertical(Heading heading) {
  return heading == Heading::kUp || heading == Heading::kDown;
}

// The row or column by which a flood with this heading leaves a tile, and enters the next.
constexpr int exit_of(Heading heading) {
  return heading == Heading::kDown || heading == Heading::kRight ? kTileSide - 1 : 0;
}
constexpr int entry_of(Heading heading) { return kTileSide - 1 - exit_of(heading); }

template <typename Isa>
class TileSteps {
 public:
  // Sets `reached` to the open cells on `lines`.
  [[gnu::always_inline]] static void seed(const Tile& open, Lines lines, Tile& reached) {
#pragma GCC unroll 8
    for (int i = 0; i < kStripes<Isa>; ++i) {
      Stripe cells{};
      add_lines(lines, i, cells);
      stripes_of<Isa>(reached)[i] = stripes_of<Isa>(open)[i] & cells;
    }
  }

  [[gnu::always_inline]] static void mark(Lines lines, Tile& reached) {
#pragma GCC unroll 8
    for (int i = 0; i < kStripes<Isa>; ++i) add_lines(lines, i, stripes_of<Isa>(reached)[i]);
  }

  [[gnu::always_inline]] static Lines find_corridors(const Tile& open) {
    Stripe blocked{};
#pragma GCC unroll 8
    for (int i = 0; i < kStripes<Isa>; ++i) blocked |= ~stripes_of<Isa>(open)[i];
    return {rows_having(kWholeRow, open), ~union_of_lanes(blocked)};
  }

  // The lines along which a flood can leave: columns or rows, by its heading.
  template <Heading kHeading>
  [[gnu::always_inline]] static TileRow exits(const Tile& reached) {
    return is_vertical(kHeading) ? reached.slots[slot_of<Isa>(exit_of(kHeading))]
                                 : rows_having(TileRow{1} << exit_of(kHeading), reached);
  }

  // Passes the edge of `from` to the next tile. True if that gained a cell.
  template <Heading kHeading>
  [[gnu::always_inline]] static bool enter(const Tile& from, const Tile& open, Tile& reached) {
    if constexpr (is_vertical(kHeading)) {
      constexpr std::size_t kSlot = slot_of<Isa>(entry_of(kHeading));
      const TileRow gained = exits<kHeading>(from) & open.slots[kSlot] & ~reached.slots[kSlot];
      reached.slots[kSlot] |= gained;
      return gained != 0;
    } else {
      Stripe gained{};
#pragma GCC unroll 8
      for (int i = 0; i < kStripes<Isa>; ++i) {
        const Stripe edge = stripes_of<Isa>(from)[i] >> exit_of(kHeading) << entry_of(kHeading);
        const Stripe entering = edge & stripes_of<Isa>(open)[i] & ~stripes_of<Isa>(reached)[i];
        stripes_of<Isa>(reached)[i] |= entering;
        gained |= entering;
      }
      return Isa::any(gained);
    }
  }

  [[gnu::always_inline]] static int count_unreached(const Tile& open, const Tile& reached) {
    int count = 0;
#pragma GCC unroll 16
    for (int slot = 0; slot < kTileSide; slot += 2) {
      count += std::popcount(two_rows(open, slot) ^ two_rows(reached, slot));
    }
    return count;
  }

 private:
  using Stripe = typename Isa::Stripe;

  // Row r holds bit r: it turns a set of rows into lanes, and back.
  static constexpr Tile kDiagonal = [] {
    Tile diagonal{};
    for (int row = 0; row < kTileSide; ++row) diagonal.slots[slot_of<Isa>(row)] = TileRow{1} << row;
    return diagonal;
  }();

  [[gnu::always_inline]] static void add_lines(Lines lines, int stripe, Stripe& cells) {
    const Stripe& row_bits = stripes_of<Isa>(kDiagonal)[stripe];
    cells |= reinterpret_cast<Stripe>((row_bits & lines.rows) == row_bits) | lines.columns;
  }

  [[gnu::always_inline]] static TileRow rows_having(TileRow columns, const Tile& tile) {
    Stripe rows{};
#pragma GCC unroll 8
    for (int i = 0; i < kStripes<Isa>; ++i) {
      rows |= reinterpret_cast<Stripe>((stripes_of<Isa>(tile)[i] & columns) == columns) &
              stripes_of<Isa>(kDiagonal)[i];
    }
    return union_of_lanes(rows);
  }

  [[gnu::always_inline]] static TileRow union_of_lanes(const Stripe& stripe) {
    TileRow bits = 0;
#pragma GCC unroll 8
    for (int lane = 0; lane < Isa::kLanes; ++lane) bits |= stripe[lane];
    return bits;
  }

  static std::uint64_t two_rows(const Tile& tile, int slot) {
    std::uint64_t rows = 0;
    std::memcpy(&rows, &tile.slots[slot], sizeof rows);
    return rows;
  }
};

}  // namespace gridwalk::regions
