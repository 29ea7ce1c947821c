// Finds one word along a board's straight lines, by comparing many starts at once.
#pragma once

#include <functional>
#include <string_view>

#include "core/kernel.h"
#include "core/line.h"
#include "core/search/budget.h"

namespace gridwalk::straight {

// Visits each occurrence of a word that is not empty, in an order that no kernel changes. A long
// word on a repetitive board is slow, so it returns false once that has used up the budget.
bool scan_lines(GridView board, std::string_view word, Directions allowed, Kernel kernel,
                search::Budget& budget, const std::function<void(const Line&)>& visit);

}  // namespace gridwalk::straight
