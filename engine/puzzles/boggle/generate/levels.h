// What a difficulty means for Boggle. It is part of what a seed generates.
#pragma once

#include "engine/puzzles/boggle/puzzle.h"

namespace gridwalk::boggle {

Size size_of_level(Difficulty level);

struct WordTargets {
  Bounds count;
  std::size_t min_longest = 0;
};

// The settings' own, and where it has none, those of the level on a board of so many cells.
WordTargets targets_for(const GenerateSettings& settings, std::optional<Difficulty> level,
                        std::size_t cells);

}  // namespace gridwalk::boggle
