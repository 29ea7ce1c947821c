// Finds and scores a Boggle board's words with none of the solver's code. Of the Lexicon it takes
// only the list and the rules, and neither the trie nor the points. A pure function.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "core/boggle/game/board.h"
#include "core/boggle/game/lexicon.h"

namespace gridwalk::plain {

// The points of each word. Those of one word are not counted far past kMaxScore.
using ScoredWords = std::map<boggle::WordId, std::uint64_t>;

// Nothing if the board takes too many steps.
std::optional<ScoredWords> audit_boggle(const boggle::Lexicon& lexicon, const boggle::Board& board);

// For each cell, row by row: how many of the words can start on it, and how many can use it.
struct CellCounts {
  std::vector<std::uint32_t> starts;
  std::vector<std::uint32_t> uses;
};

// Nothing if the board takes too many steps.
std::optional<CellCounts> audit_hints(const boggle::Lexicon& lexicon, const boggle::Board& board,
                                      const ScoredWords& words);

// At most kMaxScore + 1.
std::uint64_t score_of(const ScoredWords& words);

}  // namespace gridwalk::plain
