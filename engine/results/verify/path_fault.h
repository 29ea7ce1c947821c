// The rules that every path obeys, whatever it spells. A pure function.
#pragma once

#include <span>
#include <string>

#include "core/grid.h"

namespace gridwalk {

// What is wrong, to follow "the path", or nothing if the cells are on the board, each touches the
// one before and none is used twice.
std::string path_fault(std::span<const Cell> path, Size size, Neighbours neighbours);

}  // namespace gridwalk
