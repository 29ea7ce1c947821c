// How much searching a word takes. A pure function.
#pragma once

#include <cstdint>
#include <string_view>

#include "core/grid.h"

namespace gridwalk::generate {

constexpr std::uint64_t kMostBacktrackSteps = 10'000'000;

// The paths that spell the start of the word and cannot go on: the dead ends of a search that tries
// everything. So no order of trying is favoured. Counting stops after kMostBacktrackSteps.
std::uint64_t count_backtracks(GridView board, std::string_view word, Neighbours neighbours);

}  // namespace gridwalk::generate
