// Straight lines of cells, and the directions that they run in. Plain values.
#pragma once

#include <array>
#include <bitset>
#include <vector>

#include "core/grid.h"

namespace gridwalk {

// East, south, south-east and south-west lead on through a board's text. They are the four axes,
// and the other four directions are their opposites. Seeds depend on this order.
constexpr int kAxes = 4;
constexpr std::array<Cell, 2 * kAxes> kLineSteps{
    {{0, 1}, {1, 0}, {1, 1}, {1, -1}, {0, -1}, {-1, 0}, {-1, -1}, {-1, 1}}};

constexpr int opposite(int direction) { return direction ^ kAxes; }
constexpr int axis_of(int direction) { return direction % kAxes; }

// By their places in kLineSteps.
using Directions = std::bitset<kLineSteps.size()>;
constexpr Directions kAllDirections{0xff};

struct Line {
  Cell start;
  int direction = 0;
  int length = 0;

  bool operator==(const Line&) const = default;

  Cell at(int i) const {
    return {start.row + i * kLineSteps[direction].row, start.col + i * kLineSteps[direction].col};
  }
  Cell last() const { return at(length - 1); }
  Line reversed() const { return {last(), opposite(direction), length}; }

  void list_cells(std::vector<Cell>& cells) const {
    cells.resize(length);
    for (int i = 0; i < length; ++i) cells[i] = at(i);
  }
};

// Where a cell is in the text of a board of this size, and the reverse.
inline int offset_of(Cell cell, Size size) { return cell.row * (size.cols + 1) + cell.col; }
inline Cell cell_at(int offset, Size size) {
  return {offset / (size.cols + 1), offset % (size.cols + 1)};
}

}  // namespace gridwalk
