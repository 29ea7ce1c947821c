// Reads the grid that a Surrounded Regions line gives as its result. A pure function.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/grid.h"
#include "engine/puzzles/regions/batch_solver.h"

namespace gridwalk {

// Appends to `open` whether each cell of `rows`, which are joined by '/', is open. Blanks and
// commas that are no symbols are skipped, and the rows may all run together.
// Returns what is wrong, to follow "the result", or nothing if it is a grid of that size.
std::string read_open_cells(std::string_view rows, Size size, const RegionsSymbols& symbols,
                            std::vector<bool>& open);

}  // namespace gridwalk
