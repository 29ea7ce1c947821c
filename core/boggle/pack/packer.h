// Makes a board on which given words can be traced. Pure functions: a result depends only on the
// arguments, since `budget` counts steps.
#pragma once

#include "core/boggle/pack/request.h"
#include "core/boggle/tracer.h"
#include "core/random.h"

namespace gridwalk::pack {

// No board has fewer. A tiling has exactly so many.
std::size_t fewest_cells(const Request& request);

// The shape's rectangle has at most kMostCells.
Packed pack_into(const Request& request, const Shape& shape, boggle::StepLimit& budget,
                 Random& random);

// Into the rectangle with the fewest cells that the budget can find.
Packed pack_tightly(const Request& request, boggle::StepLimit& budget, Random& random);

}  // namespace gridwalk::pack
