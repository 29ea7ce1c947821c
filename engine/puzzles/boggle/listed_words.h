// Compares the words that a line lists with those that lie on its board. Pure functions.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "engine/puzzles/boggle/game.h"
#include "engine/results/verify/findings.h"

namespace gridwalk {

// Fills in findings.words, with a fault for each kind of mistake. `listed` counts as a set, and
// `on_board` is sorted.
void compare_words(const Game& game, const Listed<std::string>& listed,
                   std::span<const boggle::WordId> on_board, Findings& findings);

}  // namespace gridwalk
