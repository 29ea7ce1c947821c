// The geometry of the plain solvers, which audit the fast ones and so share no code with them.
// Pure functions.
#pragma once

#include <array>
#include <span>

#include "core/grid.h"

namespace gridwalk::plain {

inline std::span<const Cell> steps(Neighbours neighbours) {
  static constexpr std::array<Cell, 8> kSteps{
      {{-1, 0}, {0, -1}, {0, 1}, {1, 0}, {-1, -1}, {-1, 1}, {1, -1}, {1, 1}}};
  return std::span(kSteps).first(static_cast<std::size_t>(neighbours));
}

inline Cell moved(Cell cell, Cell step) { return {cell.row + step.row, cell.col + step.col}; }

inline bool is_inside(Cell cell, Size size) {
  return cell.row >= 0 && cell.row < size.rows && cell.col >= 0 && cell.col < size.cols;
}

// Among the board's cells, row by row.
inline std::size_t place_of(Cell cell, Size size) {
  return static_cast<std::size_t>(cell.row) * size.cols + cell.col;
}

}  // namespace gridwalk::plain
