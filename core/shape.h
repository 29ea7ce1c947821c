// The outline of the boards that are made. A plain value.
#pragma once

#include <cstdint>
#include <numeric>
#include <vector>

#include "core/grid.h"

namespace gridwalk::generate {

struct Shape {
  Size size;
  std::vector<std::uint32_t> cells;  // those that are no hole

  static Shape of_size(Size size) {
    Shape shape{size, std::vector<std::uint32_t>(size.cells())};
    std::iota(shape.cells.begin(), shape.cells.end(), 0);
    return shape;
  }
};

}  // namespace gridwalk::generate
