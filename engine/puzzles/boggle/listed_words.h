// Compares the words that a line lists with those that lie on its board. Pure functions.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "engine/puzzles/boggle/game.h"
#include "engine/puzzles/checking/checker.h"

namespace gridwalk::boggle {

struct WordFindings {
  std::vector<std::string> missing;
  std::vector<std::string> too_short;
  std::vector<std::string> not_in_list;
  std::vector<std::string> not_on_board;
  double precision = 1;
  double recall = 1;
};

// Also notes a fault for each kind of mistake. `listed` counts as a set, and
// `on_board` is sorted.
WordFindings compare_words(const Game& game, const Listed<std::string>& listed,
                           std::span<const WordId> on_board, Findings& findings);

}  // namespace gridwalk::boggle
