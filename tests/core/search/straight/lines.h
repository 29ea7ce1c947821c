// Lines and directions as the reference has them.
#pragma once

#include "core/line.h"
#include "tests/reference/straight_reference.h"

namespace gridwalk::straight {

inline reference::Line cells_of(const Line& line) {
  reference::Line cells;
  for (int i = 0; i < line.length; ++i) cells.emplace_back(line.at(i).row, line.at(i).col);
  return cells;
}

inline reference::Line steps_of(Directions directions) {
  reference::Line steps;
  for (std::size_t i = 0; i < directions.size(); ++i) {
    if (directions[i]) steps.emplace_back(kLineSteps[i].row, kLineSteps[i].col);
  }
  return steps;
}

}  // namespace gridwalk::straight
