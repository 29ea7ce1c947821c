// The order in which to give letters to the cells of one class.
#pragma once

#include "core/boggle/prove/classes/board_class.h"

namespace gridwalk::prove {

// The same boards, with the levels numbered anew.
struct OrderedClass {
  // The letters before `vowels` are the vowels.
  OrderedClass(const Levels& levels, const BoardClass& unordered, int vowels);

  std::vector<int> cells;  // as in Levels
  LevelSets adjacent{};
  BoardClass boards;
};

}  // namespace gridwalk::prove
