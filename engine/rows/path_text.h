// Writes paths as JSON lists of [row,column] pairs. Pure functions.
#pragma once

#include <map>
#include <span>
#include <vector>

#include "core/grid.h"
#include "core/packed_path.h"
#include "engine/base/buffer.h"

namespace gridwalk {

void append_path(Buffer& out, std::span<const Cell> cells);

// As for LineWriter::paths.
void append_paths(Buffer& out, std::span<const PackedPath> packed, Size size,
                  const std::map<std::size_t, std::vector<Cell>>& traced);

}  // namespace gridwalk
