// A board as bits, in tiles of 32 by 32 cells. It owns its memory, which only grows, so a reused
// board stops allocating; one thread at a time.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/grid.h"
#include "core/regions/tile_queue.h"

namespace gridwalk::regions {

// One row of a tile: bit c is column c.
using TileRow = std::uint32_t;

constexpr int kTileSide = 32;
constexpr TileRow kWholeRow = ~TileRow{0};

// A kernel sees a tile as a few vectors, its stripes, and rows are dealt to the stripes in turn.
// With eight lanes:
//
//   stripe 0:  rows 0 4  8 12 16 20 24 28
//   stripe 1:  rows 1 5  9 13 17 21 25 29
//   stripe 2:  rows 2 6 10 14 18 22 26 30
//   stripe 3:  rows 3 7 11 15 19 23 27 31
//
// The row below is then the same lane of the next stripe, and only the step from the last stripe
// to the first moves anything between lanes. Loops over stripes are unrolled by request, as only
// then do the stripes stay in registers.
struct alignas(64) Tile {
  TileRow slots[kTileSide];
};

template <typename Isa>
constexpr int kStripes = kTileSide / Isa::kLanes;

// Where a row of the board lies in its tile.
template <typename Isa>
constexpr std::size_t slot_of(std::size_t row) {
  return row % kStripes<Isa> * Isa::kLanes + row % kTileSide / kStripes<Isa>;
}

template <typename Isa>
auto* stripes_of(Tile& tile) {
  return reinterpret_cast<typename Isa::Stripe*>(tile.slots);
}

template <typename Isa>
const auto* stripes_of(const Tile& tile) {
  return reinterpret_cast<const typename Isa::Stripe*>(tile.slots);
}

// Some whole rows and columns of a tile, a bit for each.
struct Lines {
  TileRow rows = 0;
  TileRow columns = 0;

  bool empty() const { return (rows | columns) == 0; }
};

// A corridor is a line that is open from one side of its tile to the other.
struct Corridors {
  Lines all;
  Lines crossed;  // reached, though `reached` may not show it until the tile is next visited
};

// slot_of() each row, for code that serves every kernel.
using RowSlots = std::array<std::uint8_t, kTileSide>;

template <typename Isa>
constexpr RowSlots kRowSlots = [] {
  RowSlots slots{};
  for (int row = 0; row < kTileSide; ++row) slots[row] = slot_of<Isa>(row);
  return slots;
}();

// A volume is a stack of layers, of which the first and the last are border. One layer alone is a
// flat board.
struct TiledBoard {
  Size size;   // of a layer
  Size tiles;  // the same
  int layers = 1;
  RowSlots slots{};
  std::vector<Tile> open;     // row by row; cells past the board's edge are walls
  std::vector<Tile> reached;  // the open cells known to connect to the border
  std::vector<Corridors> corridors;
  TileQueue urgent;    // tiles at the front of the flood
  TileQueue deferred;  // tiles that it only crossed

  // Leaves the tiles' contents unspecified.
  void reshape(Size new_size, int new_layers = 1) {
    size = new_size;
    layers = new_layers;
    tiles = tiles_for(size);
    const std::size_t count = tiles.cells() * layers;
    if (count <= open.size()) return;
    urgent.make_room(count);
    deferred.make_room(count);
    corridors.resize(count);
    reached = std::vector<Tile>(count);
    open = std::vector<Tile>(count);
  }

  static Size tiles_for(Size cells) {
    return {(cells.rows + kTileSide - 1) / kTileSide, (cells.cols + kTileSide - 1) / kTileSide};
  }

  // The board's last row and column, counted within their tiles.
  int last_row() const { return (size.rows - 1) & (kTileSide - 1); }
  int last_col() const { return (size.cols - 1) & (kTileSide - 1); }
};

}  // namespace gridwalk::regions
