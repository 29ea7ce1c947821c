// Lays a board out in the 32 bits of a vector lane, as the lane kernels want it.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

#include "core/boggle/game/board.h"

namespace gridwalk::boggle {

// A kernel tests one bit of each byte of a lane at a time. Up to 4x4, each row has the top of a
// byte to itself, which takes four tests. Any other board is packed row after row, and takes eight.
//
//   narrow   ponm.... lkji.... hgfe.... dcba....
//   wide     .......y xwvutsrq ponmlkji hgfedcba     (5x5)
enum class LaneShape { kNarrow, kWide, kNone };

constexpr std::uint32_t kNarrowCells = 0xf0f0f0f0;

inline LaneShape lane_shape(const Board& board) {
  if (board.size.rows <= 4 && board.size.cols <= 4) return LaneShape::kNarrow;
  return board.size.cells() <= 32 ? LaneShape::kWide : LaneShape::kNone;
}

constexpr int first_bit(LaneShape shape) { return shape == LaneShape::kNarrow ? 4 : 0; }

// Arrays are indexed by a cell's bit, and masks have a bit for each cell.
struct LaneLayout {
  std::array<Symbol, 32> symbols{};  // the first of each tile; any symbol where there is none
  std::array<Tile, 32> tiles{};      // only for unfinished cells
  std::uint32_t cells = 0;
  std::uint32_t playable = 0;
  std::uint32_t unfinished = 0;  // tiles of more than one symbol
  std::uint32_t has_left = 0;
  std::uint32_t has_right = 0;
  std::uint32_t row_shift = 0;

  // False if a tile has more than one spelling, which no lane can follow.
  bool assign(const Board& board, LaneShape shape, std::string_view shortcut) {
    const auto [rows, cols] = board.size;
    const int stride = shape == LaneShape::kNarrow ? 8 : cols;
    const auto row_cells = static_cast<std::uint32_t>((std::uint64_t{1} << cols) - 1);
    cells = 0;
    std::uint32_t row_starts = 0;
    std::uint32_t holes = 0;
    unfinished = 0;
    const Tile* next = board.tiles.data();
    for (int row = 0, start = first_bit(shape); row < rows; ++row, start += stride) {
      cells |= row_cells << start;
      row_starts |= 1U << start;
      int bit = start;
      for (; bit + 4 <= start + cols && copy_four_letters(next, bit); bit += 4) next += 4;
      for (; bit < start + cols; ++bit) {
        const Tile tile = *next++;
        if (tile < kCommonLetters) [[likely]] {
          symbols[bit] = static_cast<Symbol>(tile);
        } else if (tile == kHole) {
          holes |= 1U << bit;
        } else if (tile == kWildcard || board.first_alone(tile)) {
          return false;
        } else if (board.letters(tile) == shortcut) {
          symbols[bit] = kShortcut;
        } else {
          symbols[bit] = first_symbol(board.letters(tile).front());
          tiles[bit] = tile;
          unfinished |= 1U << bit;
        }
      }
    }
    playable = cells & ~holes;
    has_left = ~row_starts;
    has_right = ~(row_starts << std::max(cols - 1, 0));
    row_shift = rows > 1 ? stride : 0;
    return true;
  }

 private:
  // False unless all four are common letters.
  bool copy_four_letters(const Tile* from, int bit) {
    static_assert(std::endian::native == std::endian::little);
    constexpr std::uint64_t kEach = 0x0001'0001'0001'0001;
    std::uint64_t four = 0;
    std::memcpy(&four, from, sizeof four);
    if (((four + (kSymbols - kCommonLetters) * kEach) & ~((kSymbols - 1) * kEach)) != 0)
      return false;
    four = (four | four >> 8) & 0x0000'ffff'0000'ffff;
    four |= four >> 16;
    std::memcpy(&symbols[bit], &four, 4);
    return true;
  }
};

}  // namespace gridwalk::boggle
