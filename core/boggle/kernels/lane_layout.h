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

inline LaneShape lane_shape(Size size) {
  if (size.rows <= 4 && size.cols <= 4) return LaneShape::kNarrow;
  return size.cells() <= 32 ? LaneShape::kWide : LaneShape::kNone;
}

constexpr int first_bit(LaneShape shape) { return shape == LaneShape::kNarrow ? 4 : 0; }

// Masks have a bit for each cell.
struct LaneLayout {
  // By a cell's bit: the first symbol of its tile, or any symbol where there is none.
  alignas(32) std::array<Symbol, 32> symbols{};
  std::uint32_t cells = 0;
  std::uint32_t playable = 0;
  std::uint32_t unfinished = 0;  // tiles of more than one symbol
  std::uint32_t has_left = 0;
  std::uint32_t has_right = 0;
  std::uint32_t row_shift = 0;
  Size size{-1, -1};

  // In Board::tiles, of the cell with this bit set.
  std::size_t place_of(std::uint32_t cell) const { return std::popcount(cells & (cell - 1)); }

  // False if a tile has more than one spelling, which no lane can follow.
  bool assign(const Board& board, LaneShape shape, std::string_view shortcut) {
    if (board.size != size) [[unlikely]]
      resize(board.size, shape);
    playable = cells;
    unfinished = 0;
    if (copy_plain_tiles(board, shape, shortcut)) return true;
    const Tile* next = board.tiles.data();
    for (std::uint32_t left = cells; left != 0; left &= left - 1) {
      const int bit = std::countr_zero(left);
      const Tile tile = *next++;
      if (tile < kCommonLetters) [[likely]] {
        symbols[bit] = static_cast<Symbol>(tile);
      } else if (tile == kHole) {
        playable &= ~(1U << bit);
      } else if (tile == kWildcard || board.first_alone(tile)) {
        return false;
      } else if (board.letters(tile) == shortcut) {
        symbols[bit] = kShortcut;
      } else {
        symbols[bit] = first_symbol(board.letters(tile).front());
        unfinished |= 1U << bit;
      }
    }
    return true;
  }

 private:
  void resize(Size new_size, LaneShape shape) {
    const auto [rows, cols] = size = new_size;
    const int stride = shape == LaneShape::kNarrow ? 8 : cols;
    const auto row_cells = static_cast<std::uint32_t>((std::uint64_t{1} << cols) - 1);
    cells = 0;
    std::uint32_t row_starts = 0;
    for (int row = 0, start = first_bit(shape); row < rows; ++row, start += stride) {
      cells |= row_cells << start;
      row_starts |= 1U << start;
    }
    has_left = ~row_starts;
    has_right = ~(row_starts << std::max(cols - 1, 0));
    row_shift = rows > 1 ? stride : 0;
  }
  // Four at a time. False unless each is a common letter or the shortcut.
  bool copy_plain_tiles(const Board& board, LaneShape shape, std::string_view shortcut) {
    static_assert(std::endian::native == std::endian::little);
    constexpr std::uint64_t kEach = 0x0001'0001'0001'0001;
    const bool is_narrow = shape == LaneShape::kNarrow;
    const std::size_t count = board.tiles.size();
    if (is_narrow ? size.cols != 4 : count < 4) return false;
    const bool has_shortcut =
        board.long_tiles.size() == 1 && !board.long_tiles[0].first_alone &&
        std::ranges::equal(board.long_tiles[0].letters, shortcut, std::ranges::equal_to());
    const Tile* const tiles = board.tiles.data();
    std::uint64_t uncommon = 0;
    for (std::size_t first = 0; first < count; first += 4) {
      const std::size_t place = std::min(first, count - 4);
      std::uint64_t four = 0;
      std::memcpy(&four, tiles + place, sizeof four);
      static_assert(kFirstLongTile == 0x101);
      const std::uint64_t shortcuts = four >> 8 & four & (has_shortcut ? kEach : 0);
      four ^= shortcuts * kFirstLongTile;
      uncommon |= four + (kSymbols - kCommonLetters) * kEach;
      four = (four & (kSymbols - 1) * kEach) | shortcuts * kShortcut;
      four = (four | four >> 8) & 0x0000'ffff'0000'ffff;
      four |= four >> 16;
      std::memcpy(&symbols[is_narrow ? 2 * place + first_bit(shape) : place], &four, 4);
    }
    return (uncommon & ~((kSymbols - 1) * kEach)) == 0;
  }
};

}  // namespace gridwalk::boggle
