// The days of a calendar: each has its own constraints, and may plant words that no list has.
#pragma once

#include "engine/puzzles/boggle/generate/board_generator.h"

namespace gridwalk::boggle {

// For Generator::commission. `usual` has its `amend`.
std::function<Commission(const Request&)> commissions_of_days(const Order& usual,
                                                              const Lists& lists, Kernel kernel);

}  // namespace gridwalk::boggle
