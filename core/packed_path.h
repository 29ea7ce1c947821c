// A short path over a grid in one number. The numbers order paths as their lists of cells would.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>

#include "core/grid.h"
#include "core/limits.h"

namespace gridwalk {

// A move is numbered by the cell that it leads to:   0 1 2
//                                                    3 . 4
//                                                    5 6 7
constexpr int kMoveBits = 3;
constexpr std::array<Cell, 8> kMoves{
    {{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}}};

//   63      50 49      36 35                               6 5     0
//   [ row    ] [ column ] [ ten moves, the first highest   ] [ count ]
class PackedPath {
 public:
  static constexpr int kMostMoves = 10;
  static constexpr int kTrailBits = kMostMoves * kMoveBits;

  // Stands for a path whose moves were too many, or are not known.
  static constexpr int kUnfinished = 63;

  // Where in a trail the move after `earlier` others goes.
  static constexpr int shift_of_move(int earlier) { return kTrailBits - (earlier + 1) * kMoveBits; }

  PackedPath() = default;
  PackedPath(Cell start, std::uint32_t trail, int moves)
      : PackedPath(of_bits(std::uint64_t(start.row) << 50 | std::uint64_t(start.col) << 36)
                       .going(trail, moves)) {
    static_assert(kMaxSide <= 1 << 14);
  }

  static PackedPath of_bits(std::uint64_t bits) {
    PackedPath path;
    path.bits_ = bits;
    return path;
  }

  // Unfinished if they are too many.
  static PackedPath of_cells(std::span<const Cell> cells) {
    const int moves = static_cast<int>(cells.size()) - 1;
    if (moves > kMostMoves) return {cells.front(), 0, kUnfinished};
    std::uint32_t trail = 0;
    for (int i = 0; i < moves; ++i) {
      const Cell move{cells[i + 1].row - cells[i].row, cells[i + 1].col - cells[i].col};
      trail |= (std::ranges::find(kMoves, move) - kMoves.begin()) << shift_of_move(i);
    }
    return {cells.front(), trail, moves};
  }

  // For a path of one cell.
  PackedPath going(std::uint32_t trail, int moves) const {
    return of_bits(bits_ | std::uint64_t{trail} << 6 | moves);
  }

  PackedPath unfinished() const { return of_bits(bits_ | kUnfinished); }

  std::uint64_t bits() const { return bits_; }
  Cell start() const {
    return {static_cast<int>(bits_ >> 50), static_cast<int>(bits_ >> 36 & 0x3fff)};
  }
  int moves() const { return static_cast<int>(bits_ & 63); }
  bool finished() const { return moves() != kUnfinished; }

  static bool are_finished(std::span<const PackedPath> paths) {
    static_assert(std::bit_ceil(unsigned{kMostMoves}) <= kUnfinished / 2);
    std::uint64_t all = 0;
    for (const PackedPath path : paths) all |= path.bits_;
    return of_bits(all).finished();
  }

  // So many at once, the first highest. Those past the last are zero.
  unsigned moves_after(int earlier, int count) const {
    return bits_ >> (6 + shift_of_move(earlier + count - 1)) & ((1U << count * kMoveBits) - 1);
  }
  unsigned move(int earlier) const { return moves_after(earlier, 1); }

  // For a finished path.
  template <typename Visit>
  void for_each_cell(Visit visit) const {
    Cell cell = start();
    visit(cell);
    for (int i = 0; i < moves(); ++i) {
      cell = {cell.row + kMoves[move(i)].row, cell.col + kMoves[move(i)].col};
      visit(cell);
    }
  }

 private:
  std::uint64_t bits_ = 0;
};

}  // namespace gridwalk
