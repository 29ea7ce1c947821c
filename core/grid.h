// The geometry that every task shares: sizes, cells, and a view of a board of one-byte cells.
#pragma once

#include <cstddef>

namespace gridwalk {

struct Size {
  int rows = 0;
  int cols = 0;

  std::size_t cells() const { return static_cast<std::size_t>(rows) * cols; }
  bool operator==(const Size&) const = default;
};

struct Cell {
  int row = 0;
  int col = 0;

  bool operator==(const Cell&) const = default;
  bool operator<(const Cell& other) const {
    return row != other.row ? row < other.row : col < other.col;
  }
};

constexpr bool is_inside(Size size, Cell cell) {
  return cell.row >= 0 && cell.row < size.rows && cell.col >= 0 && cell.col < size.cols;
}

enum class Neighbours { kFour = 4, kEight = 8 };

// Bytes that must be readable after a GridView's last cell, so that kernels load whole vectors.
constexpr std::size_t kPadding = 64;

// A board as its text lies in memory, "ab/cd": one byte a cell and one byte between rows, whose
// value means nothing. The view owns nothing, and kPadding readable bytes follow it.
struct GridView {
  const char* text = nullptr;
  Size size;

  std::size_t stride() const { return static_cast<std::size_t>(size.cols) + 1; }
  std::size_t length() const { return size.cells() == 0 ? 0 : size.rows * stride() - 1; }
  char at(Cell cell) const { return text[cell.row * stride() + cell.col]; }
};

}  // namespace gridwalk
