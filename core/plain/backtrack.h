// Word Search by backtracking, with no pruning but a count of the letters. A pure function.
#pragma once

#include <cstdint>
#include <string_view>

#include "core/grid.h"
#include "core/search/budget.h"

namespace gridwalk::plain {

// `budget` is the most cells to try, after the first of a path.
search::Verdict find_word(GridView board, std::string_view word, Neighbours neighbours,
                          std::uint64_t budget);

}  // namespace gridwalk::plain
