// The moves from a cell to its neighbours, in the one order that every search here uses.
#pragma once

#include <array>

#include "core/grid.h"

namespace gridwalk::search {

// The first four are the moves of Neighbours::kFour. Sideways comes first, so that a walk which
// takes the first free move fills an open board row by row. Move `d ^ 1` undoes move `d`.
constexpr std::array<Cell, 8> kMoves{
    {{0, 1}, {0, -1}, {1, 0}, {-1, 0}, {1, 1}, {-1, -1}, {1, -1}, {-1, 1}}};

constexpr Cell moved(Cell cell, int direction) {
  return {cell.row + kMoves[direction].row, cell.col + kMoves[direction].col};
}

}  // namespace gridwalk::search
