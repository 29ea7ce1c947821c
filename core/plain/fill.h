// Surrounded Regions by a breadth-first fill, a cell at a time. A pure function.
#pragma once

#include <cstdint>
#include <vector>

#include "core/grid.h"

namespace gridwalk::plain {

// Closes each of the `open` cells, given row by row, that has no way to the border. Returns how
// many it closed.
std::uint64_t capture(std::vector<bool>& open, Size size);

}  // namespace gridwalk::plain
