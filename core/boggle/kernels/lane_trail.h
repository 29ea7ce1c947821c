// The path so far of a state in a lane kernel, in two numbers.
//
//          31        24 23  22     18 17     13 12      8 7         0
//   head   [ shift    ]     [ bit   ] [ row   ] [ column] [ last    ]
//   moves  [ ten moves, the first highest                   ] [ junk ]
//
// Bit, row and column are those of the first cell. The shift is three times the moves made. `last`
// is the last cell's number, three times its row plus its column, so that two of those give a move.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "core/boggle/kernels/lane_layout.h"
#include "core/packed_path.h"

namespace gridwalk::boggle {

constexpr int kHeadShift = 24;
constexpr int kHeadBit = 18;

// For boards of one size.
struct TrailTables {
  alignas(32) std::array<std::uint8_t, 32> numbers{};  // by a cell's bit
  // Of a path about to enter a cell, by a move that adds nothing and leaves the shift at zero. They
  // are in the order of the bits that the board's shape has for cells.
  std::array<std::uint32_t, 32> first_heads{};
  Size size{-1, -1};

  void assign(const LaneLayout& layout) {
    if (layout.size == size) return;
    size = layout.size;
    int place = 0;
    for (std::uint32_t left = layout.cells; left != 0; left &= left - 1, ++place) {
      const int bit = std::countr_zero(left);
      const int row = place / size.cols;
      const int col = place % size.cols;
      numbers[bit] = 3 * row + col;
      first_heads[lane_shape(size) == LaneShape::kNarrow ? 4 * row + col : bit] =
          (0U - kMoveBits) << kHeadShift | bit << kHeadBit | row << 13 | col << 8 |
          (numbers[bit] + 4);
    }
  }
};

inline std::uint32_t first_cell_of(std::uint32_t head) { return 1U << (head >> kHeadBit & 31); }

// The bits of its PackedPath.
inline std::uint64_t packed_path_of(std::uint32_t head, std::uint32_t moves) {
  const std::uint32_t made = (head >> kHeadShift) * 171 >> 9;  // a third, which vectorises
  const PackedPath start({static_cast<int>(head >> 13 & 31), static_cast<int>(head >> 8 & 31)}, 0,
                         0);
  return start
      .going(moves >> (32 - PackedPath::kTrailBits),
             made > PackedPath::kMostMoves ? PackedPath::kUnfinished : made)
      .bits();
}

}  // namespace gridwalk::boggle
