// The outline of the boards that are generated. A plain value.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "core/grid.h"

namespace gridwalk::boggle {

struct Shape {
  Size size;
  std::vector<std::uint32_t> cells;  // those that are no hole

  static Shape of_size(Size size);

  // Rows joined by '/', with '.' or '_' for a hole and any other character for a cell.
  // Throws UsageError.
  static Shape parse(std::string_view text);
};

}  // namespace gridwalk::boggle
