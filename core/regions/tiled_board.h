// A board as bits, in tiles of 32 by 32 cells. It owns its memory, which only grows, so a reused
// board stops allocating; one thread at a time.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/grid.h"
#include "core/regions/tile_queue.h"

namespace gridwalk::regions {

// One row of a tile: bit c is column c.
using TileRow = std::uint32_t;

constexpr int kTileSide = 32;

// A kernel sees a tile as a few vectors, its stripes, and rows are dealt to the stripes in turn.
// With eight lanes:
//
//   stripe 0:  rows 0 4  8 12 16 20 24 28
//   stripe 1:  rows 1 5  9 13 17 21 25 29
//   stripe 2:  rows 2 6 10 14 18 22 26 30
//   stripe 3:  rows 3 7 11 15 19 23 27 31
//
// The row below is then the same lane of the next stripe, and only the step from the last stripe
// to the first moves anything between lanes.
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

struct TiledBoard {
  Size size;
  Size tiles;
  std::vector<Tile> open;     // row by row; cells past the board's edge are walls
  std::vector<Tile> reached;  // the open cells known to connect to the border
  TileQueue queue;

  // Leaves the tiles' contents unspecified.
  void reshape(Size new_size) {
    size = new_size;
    tiles = {(size.rows + kTileSide - 1) / kTileSide, (size.cols + kTileSide - 1) / kTileSide};
    if (tiles.cells() <= open.size()) return;
    queue.make_room(tiles.cells());
    reached = std::vector<Tile>(tiles.cells());
    open = std::vector<Tile>(tiles.cells());
  }

  std::size_t first_tile_of(std::size_t row) const { return row / kTileSide * tiles.cols; }

  // The board's last row and column, counted within their tiles.
  int last_row() const { return (size.rows - 1) & (kTileSide - 1); }
  int last_col() const { return (size.cols - 1) & (kTileSide - 1); }
};

}  // namespace gridwalk::regions
