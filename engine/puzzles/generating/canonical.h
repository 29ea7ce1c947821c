// One text for a board and all its rotations and reflections.
#pragma once

#include <string>
#include <string_view>

#include "engine/records/record/record.h"

namespace gridwalk {

// Of the images with no more rows than columns, the one whose cells sort first. `board` is as
// Record::board; so is the result, except that a single row ends in '/'.
std::string canonical_board(std::string_view board, Size size, const CellSyntax& syntax);

}  // namespace gridwalk
