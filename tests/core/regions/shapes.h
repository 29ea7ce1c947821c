// Boards of X and O that are hard on a flood fill, for tests and benchmarks. Plain values.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

#include "core/grid.h"
#include "core/random.h"

namespace gridwalk::regions::shapes {

using Rows = std::vector<std::string>;

// Rows as the padded text that a GridView needs.
class BoardText {
 public:
  explicit BoardText(const Rows& rows, char filler = '/')
      : size_{static_cast<int>(rows.size()), rows.empty() ? 0 : static_cast<int>(rows[0].size())},
        text_(view_of(nullptr).length() + kPadding, filler) {
    for (int row = 0; row < size_.rows && size_.cols > 0; ++row) {
      rows[row].copy(text_.data() + row * view().stride(), size_.cols);
    }
  }

  GridView view() const { return view_of(text_.data()); }
  std::string text() const { return {text_.data(), view().length()}; }

 private:
  GridView view_of(const char* text) const { return {text, size_}; }

  Size size_;
  std::vector<char> text_;  // with no spare byte, so that a sanitizer sees any overrun
};

inline std::uint64_t count_open(const Rows& rows) {
  std::uint64_t open = 0;
  for (const std::string& row : rows) open += std::count(row.begin(), row.end(), 'O');
  return open;
}

template <typename IsOpen>
Rows drawn(Size size, IsOpen is_open) {
  Rows rows(size.rows, std::string(size.cols, 'X'));
  for (int row = 0; row < size.rows; ++row) {
    for (int col = 0; col < size.cols; ++col) rows[row][col] = "XO"[is_open(row, col)];
  }
  return rows;
}

inline Rows transposed(const Rows& rows) {
  const Size size{static_cast<int>(rows[0].size()), static_cast<int>(rows.size())};
  return drawn(size, [&](int row, int col) { return rows[col][row] == 'O'; });
}

inline Rows half_turned(Rows rows) {
  std::reverse(rows.begin(), rows.end());
  for (std::string& row : rows) std::reverse(row.begin(), row.end());
  return rows;
}

inline Rows noise(Size size, double density, Random& random) {
  return drawn(size, [&](int, int) { return random.chance(density); });
}

// Walls all round but for one door, above the first inner cell.
template <typename IsOpen>
Rows walled(Size size, IsOpen is_open) {
  return drawn(size, [&](int row, int col) {
    const bool inner = row > 0 && col > 0 && row < size.rows - 1 && col < size.cols - 1;
    return inner ? is_open(row, col) : row == 0 && col == 1;
  });
}

// One path that runs down and up every other column.
inline Rows snake(Size size) {
  return walled(size, [&](int row, int col) {
    return col % 2 == 1 || row == (col % 4 == 0 ? 1 : size.rows - 2);
  });
}

// Teeth that hang from one spine.
inline Rows comb(Size size) {
  return walled(size, [](int row, int col) { return row == 1 || col % 2 == 1; });
}

// A snake whose lanes are staircases, so that it has no straight stretch to speed along.
inline Rows zigzag(Size size) {
  return walled(size, [&](int row, int col) {
    const int lane = (col - 1) / 4;
    const int across = (col - 1) % 4;
    if (row == 1 || row == size.rows - 2) return across < 3 || (lane % 2 == 1) == (row == 1);
    return across == 1 ? row % 2 == 0 : across != 3 && row % 4 != across + 1;
  });
}

// One path that winds inward from the door.
inline Rows spiral(Size size) {
  Rows rows = walled(size, [](int, int) { return false; });
  Cell at{0, 1};
  Cell step{1, 0};
  const auto can_advance = [&] {
    const Cell beyond{at.row + 2 * step.row, at.col + 2 * step.col};
    return beyond.row >= 0 && beyond.col >= 0 && beyond.row < size.rows && beyond.col < size.cols &&
           rows[beyond.row][beyond.col] == 'X' &&
           rows[at.row + step.row + step.col][at.col + step.col - step.row] == 'X';
  };
  while (can_advance()) {
    while (can_advance()) {
      at = {at.row + step.row, at.col + step.col};
      rows[at.row][at.col] = 'O';
    }
    step = {-step.col, step.row};
  }
  return rows;
}

}  // namespace gridwalk::regions::shapes
