// An image or a volume as a board, in which zero is open and any other number is wall: its tiles
// from its numbers, and booleans from its tiles, for any kernel. Holds no state.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <vector>

#include "core/regions/board_text.h"
#include "core/regions/flood.h"

namespace gridwalk::regions {

// Keeps the number of a layer's tiles within an int.
constexpr int kMaxMaskSide = 1 << 20;

// It owns nothing, and needs no padding or alignment.
struct MaskView {
  const char* cells = nullptr;
  Size size;
  std::ptrdiff_t row_stride = 0;  // in bytes, and either may be negative
  std::ptrdiff_t col_stride = 1;
  int cell_bytes = 1;                     // 1, 2, 4 or 8
  std::uint64_t value_bits = UINT64_MAX;  // those that make a cell not zero: no float's sign does
  int layers = 1;                         // as in a TiledBoard
  std::ptrdiff_t layer_stride = 0;

  std::size_t cell_count() const { return size.cells() * layers; }
  MaskView layer(int number) const {
    return {cells + number * layer_stride, size, row_stride, col_stride, cell_bytes, value_bits};
  }
};

template <typename Number>
[[gnu::always_inline]] inline TileRow zeros_among(const char* cells, int count,
                                                  std::ptrdiff_t stride, Number value_bits) {
  TileRow zeros = 0;
  for (int col = 0; col < count; ++col) {
    Number cell;
    std::memcpy(&cell, cells + col * stride, sizeof cell);
    zeros |= TileRow{(cell & value_bits) == 0} << col;
  }
  return zeros;
}

// Of a tile's width of adjacent cells.
template <typename Isa, typename Number>
[[gnu::always_inline]] inline TileRow zeros_in_vectors(const char* cells, Number value_bits) {
  if constexpr (sizeof(Number) == 1) return Isa::matches(cells, {0, false});
  return zeros_among(cells, kTileSide, sizeof(Number), value_bits);
}

template <typename Isa, typename Number>
[[gnu::always_inline]] inline void read_tiles_of(MaskView mask, Cell first, int across,
                                                 Tile* open) {
  const int top = first.row * kTileSide;
  const int rows = std::min(kTileSide, mask.size.rows - top);
  const bool fills_vectors = mask.col_stride == sizeof(Number) && mask.size.cols >= kTileSide;
  const auto value_bits = static_cast<Number>(mask.value_bits);
  for (int tile = 0; tile < across && rows < kTileSide; ++tile) wall_up<Isa>(open[tile]);
  for (int row = 0; row < rows; ++row) {
    const char* const cells = mask.cells + (top + row) * mask.row_stride;
    const std::size_t slot = slot_of<Isa>(row);
    for (int tile = 0; tile < across; ++tile) {
      const int left = (first.col + tile) * kTileSide;
      const int count = std::min(kTileSide, mask.size.cols - left);
      // A vector that would pass the row's end starts early instead.
      const int early = kTileSide - count;
      open[tile].slots[slot] =
          fills_vectors
              ? zeros_in_vectors<Isa>(cells + (left - early) * sizeof(Number), value_bits) >> early
              : zeros_among(cells + left * mask.col_stride, count, mask.col_stride, value_bits);
    }
  }
}

template <typename Isa>
[[gnu::always_inline]] inline void read_tiles(const MaskView& mask, Cell first, int across,
                                              Tile* open) {
  if (mask.cell_bytes == 1) return read_tiles_of<Isa, std::uint8_t>(mask, first, across, open);
  if (mask.cell_bytes == 2) return read_tiles_of<Isa, std::uint16_t>(mask, first, across, open);
  if (mask.cell_bytes == 4) return read_tiles_of<Isa, std::uint32_t>(mask, first, across, open);
  read_tiles_of<Isa, std::uint64_t>(mask, first, across, open);
}

// Writes a layer: 0 for each reached cell and 1 for any other, and nothing else. An unread tile has
// none. With no `is_read`, all are read.
template <typename Isa>
[[gnu::always_inline]] inline void write_filled(const TiledBoard& board, int layer,
                                                const std::vector<bool>* is_read, char* out) {
  constexpr Symbols kBooleans{.wall = 1, .open = 0};
  const std::size_t cols = board.size.cols;
  const std::size_t last = board.tiles.cols - 1;
  std::vector<std::size_t> whole_tiles;
  for (std::size_t top = 0, first = 0; first < board.tiles.cells();
       top += kTileSide, first += last + 1) {
    const std::size_t rows = std::min<std::size_t>(kTileSide, board.size.rows - top);
    check_for_stop_sometimes((layer * board.tiles.cells() + first) * kTileSide,
                             (last + 1) * kTileSide);
    whole_tiles.clear();
    for (std::size_t tile = 0; tile < last; ++tile) {
      if (is_read == nullptr || (*is_read)[first + tile]) whole_tiles.push_back(tile);
    }
    if (whole_tiles.size() < last) std::memset(out, 1, rows * cols);
    const Tile* const band = &board.reached[layer * board.tiles.cells() + first];
    for (std::size_t row = 0; row < rows; ++row, out += cols) {
      const std::size_t slot = slot_of<Isa>(row);
      for (const std::size_t tile : whole_tiles) {
        Isa::spell(band[tile].slots[slot], kBooleans, out + tile * kTileSide);
      }
      std::array<char, kTileSide> row_end;
      Isa::spell(band[last].slots[slot], kBooleans, row_end.data());
      std::copy_n(row_end.data(), board.last_col() + 1, out + last * kTileSide);
    }
  }
}

}  // namespace gridwalk::regions
