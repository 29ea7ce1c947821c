// Makes a board on which given words can be traced. Pure functions: a result depends only on the
// arguments, since `budget` counts steps.
#pragma once

#include "core/boggle/pack/request.h"
#include "core/boggle/tracer.h"
#include "core/random.h"

namespace gridwalk::pack {

// No board has fewer. A tiling has exactly so many.
std::size_t fewest_cells(const Brief& brief);

// The shape's rectangle has at most kMostCells.
Packed pack_into(const Brief& brief, const Shape& shape, boggle::Budget& budget, Random& random);

// Into the rectangle with the fewest cells that the budget can find.
Packed pack_tightly(const Brief& brief, boggle::Budget& budget, Random& random);

}  // namespace gridwalk::pack
