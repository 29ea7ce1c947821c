// How much reasoning a Surrounded Regions board takes. A pure function.
#pragma once

#include <cstdint>

#include "core/grid.h"

namespace gridwalk::generate {

struct Windings {
  std::uint64_t turns = 0;           // the most that any open cell needs on its way to the border
  std::uint64_t diagonal_leaks = 0;  // enclosed cells with a corner on a cell that stays open
};

// Of a board in X and O. With eight neighbours a way may run diagonally, and nothing leaks.
Windings windings_of(GridView board, Neighbours neighbours = Neighbours::kFour);

}  // namespace gridwalk::generate
