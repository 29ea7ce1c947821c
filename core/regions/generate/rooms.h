// Rows of equal, walled rooms, which are captured under any rules that allow their size. Holds no
// state. What it draws from a Random is a promise to users.
#pragma once

#include <algorithm>
#include <cstdint>

#include "core/grid.h"
#include "core/random.h"
#include "core/regions/generate/sketch.h"

namespace gridwalk::regions {

struct Rooms {
  Size each;   // within its walls
  Size count;  // down and across

  std::uint64_t capacity() const { return each.cells() * count.cells(); }
};

// Those of at most `max_size` cells that hold the most on such a board.
inline Rooms best_rooms(Size board, std::uint64_t max_size) {
  Rooms best;
  for (int rows = 1; rows <= board.rows - 2; ++rows) {
    const auto widest =
        static_cast<int>(std::min<std::uint64_t>(max_size / rows, std::max(board.cols - 2, 0)));
    // For each number across, only the widest room that gives so many.
    for (int cols = widest; cols > 0;) {
      const Rooms rooms{{rows, cols},
                        {(board.rows - 1) / (rows + 1), (board.cols - 1) / (cols + 1)}};
      if (rooms.capacity() > best.capacity()) best = rooms;
      cols = (board.cols - 1) / (rooms.count.cols + 1) - 1;
    }
  }
  return best;
}

// Enough of them, chosen by chance, for `captives` cells. That must not exceed their capacity.
inline void draw_rooms(const Rooms& rooms, std::uint64_t captives, Sketch& sketch, Random& random) {
  std::uint64_t wanted = (captives - 1) / rooms.each.cells() + 1;
  std::uint64_t left = rooms.count.cells();
  for (int row = 0; row < rooms.count.rows; ++row) {
    for (int col = 0; col < rooms.count.cols; ++col) {
      if (random.below(left--) >= wanted) continue;
      --wanted;
      const auto walls = Rectangle::at({row * (rooms.each.rows + 1), col * (rooms.each.cols + 1)},
                                       {rooms.each.rows + 2, rooms.each.cols + 2});
      sketch.outline(walls, Role::kWall);
      sketch.paint(walls.inside(), Role::kCaptive);
    }
  }
}

}  // namespace gridwalk::regions
