// Proves a list of a few words by laying them on the board. Bounds do badly there: they count a
// word wherever it could yet go, which is nearly everywhere.
#pragma once

#include <map>
#include <optional>

#include "core/boggle/prove/candidates.h"

namespace gridwalk::prove {

using BoardsByClass = std::map<std::uint32_t, FoundBoards>;  // by ClassList::number

// About what the bounds would take, up to a few minutes.
std::uint64_t placing_budget(const Claim& claim);

// The boards of every class. Gives up, mostly soon, if that takes more than `budget` steps.
std::optional<FoundBoards> place_words(const Claim& claim, Kernel kernel, std::uint64_t budget);

BoardsByClass by_class(const Claim& claim, FoundBoards found);

}  // namespace gridwalk::prove
