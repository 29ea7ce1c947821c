// Text to tiles and tiles to text, a tile's row at a time, for any kernel. Holds no state.
#pragma once

#include <algorithm>
#include <cstddef>

#include "core/grid.h"
#include "core/regions/symbols.h"
#include "core/regions/tiled_board.h"

namespace gridwalk::regions {

static_assert(kPadding >= kTileSide, "a row's last load and store run past its end");

// By stripes, because compilers clear a whole Tile with a slow string instruction.
template <typename Isa>
[[gnu::always_inline]] inline void wall_up(Tile& tile) {
#pragma GCC unroll 8
  for (int i = 0; i < kStripes<Isa>; ++i) stripes_of<Isa>(tile)[i] = typename Isa::Stripe{};
}

// Sets `board.open`. False if some cell is neither symbol.
template <typename Isa>
[[gnu::always_inline]] inline bool read_text(GridView view, SymbolTests tests, TiledBoard& board) {
  const std::size_t last = board.tiles.cols - 1;
  const TileRow on_board = kWholeRow >> (kTileSide - 1 - board.last_col());
  TileRow known = kWholeRow;
  Tile* band = board.open.data();
  for (int top = 0; top < view.size.rows; top += kTileSide, band += last + 1) {
    const int rows = std::min(kTileSide, view.size.rows - top);
    if (rows < kTileSide) {
      for (std::size_t tile = 0; tile <= last; ++tile) wall_up<Isa>(band[tile]);
    }
    for (int row = 0; row < rows; ++row) {
      const char* text = view.text + (top + row) * view.stride();
      const std::size_t slot = slot_of<Isa>(row);
      for (std::size_t tile = 0; tile < last; ++tile, text += kTileSide) {
        const TileRow open = Isa::matches(text, tests.open);
        known &= open | Isa::matches(text, tests.wall);
        band[tile].slots[slot] = open;
      }
      const TileRow open = Isa::matches(text, tests.open);
      known &= open | Isa::matches(text, tests.wall) | ~on_board;
      band[last].slots[slot] = open & on_board;
    }
  }
  return known == kWholeRow;
}

// Writes the reached cells as open and all others as walls.
template <typename Isa>
[[gnu::always_inline]] inline void write_text(const TiledBoard& board, Symbols symbols, char* out) {
  const Size size = board.size;
  const std::size_t across = board.tiles.cols;
  const Tile* band = board.reached.data();
  for (int top = 0; top < size.rows; top += kTileSide, band += across) {
    const int rows = std::min(kTileSide, size.rows - top);
    for (int row = 0; row < rows; ++row) {
      const std::size_t slot = slot_of<Isa>(row);
      for (std::size_t tile = 0; tile < across; ++tile) {
        Isa::spell(band[tile].slots[slot], symbols, out + tile * kTileSide);
      }
      out += size.cols;
      *out++ = '/';
    }
  }
}

}  // namespace gridwalk::regions
