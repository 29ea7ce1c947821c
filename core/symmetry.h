// The eight ways to turn and flip a board, and the one that stands for them all.
#pragma once

#include <algorithm>
#include <vector>

#include "core/grid.h"

namespace gridwalk {

template <typename T>
struct Arrangement {
  Size size;
  std::vector<T> cells;  // row by row
};

constexpr int kSymmetries = 8;

// Bit 0 of `symmetry` flips the rows, bit 1 the columns, and bit 2 swaps the two.
template <typename T>
Arrangement<T> transformed(const Arrangement<T>& board, int symmetry) {
  const auto [rows, cols] = board.size;
  const bool swapped = (symmetry & 4) != 0;
  Arrangement<T> image{swapped ? Size{cols, rows} : board.size, board.cells};
  for (int row = 0; row < rows; ++row) {
    const std::size_t to_row = (symmetry & 1) != 0 ? rows - 1 - row : row;
    for (int col = 0; col < cols; ++col) {
      const std::size_t to_col = (symmetry & 2) != 0 ? cols - 1 - col : col;
      image.cells[swapped ? to_col * rows + to_row : to_row * cols + to_col] =
          board.cells[static_cast<std::size_t>(row) * cols + col];
    }
  }
  return image;
}

// Of the images that have the given size, the one whose cells sort first.
template <typename T>
Arrangement<T> least_image(const Arrangement<T>& board, Size size) {
  Arrangement<T> least;
  for (int symmetry = 0; symmetry < kSymmetries; ++symmetry) {
    Arrangement<T> image = transformed(board, symmetry);
    if (image.size == size && (least.cells.empty() || image.cells < least.cells)) {
      least = std::move(image);
    }
  }
  return least;
}

}  // namespace gridwalk
