// The days of a calendar: each has its own constraints, and may plant words that no list has.
#pragma once

#include "engine/puzzles/boggle/generate/board_generator.h"

namespace gridwalk::boggle {

// For Dataset::generator_for.
Generator generator_of_day(const Request& request, const GenerateSettings& usual,
                           const Lists& lists, Kernel kernel);

}  // namespace gridwalk::boggle
