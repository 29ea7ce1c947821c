// The three puzzles, solved in the simplest way. Pure functions.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "core/boggle/game/board.h"
#include "core/boggle/game/lexicon.h"
#include "core/line.h"
#include "core/search/budget.h"

namespace gridwalk::plain {

// Boggle by backtracking over the sorted word list, with no trie.
// The playable words on the board, each once. Nothing if that takes more than `budget` steps.
std::optional<std::vector<boggle::WordId>> find_words(const boggle::Lexicon& lexicon,
                                                      const boggle::Board& board,
                                                      std::uint64_t budget);

// Word Search by backtracking, with no pruning but a count of the letters.
// `budget` is the most cells to try, after the first of a path.
search::Verdict find_word(GridView board, std::string_view word, Neighbours neighbours,
                          std::uint64_t budget);

// The straight lines that spell a word, by trying each direction from each cell. Cells that spell
// it both ways count once.
void visit_lines(GridView board, std::string_view word, Directions directions,
                 const std::function<void(const Line&)>& visit);

// Surrounded Regions by a breadth-first fill, a cell at a time.
// Closes each region of the `open` cells, given row by row, that has no way to the border and at
// most `max_size` cells. Returns their sizes, in the order of their first cells.
std::vector<std::uint32_t> capture(std::vector<bool>& open, Size size, Neighbours neighbours,
                                   std::uint64_t max_size);

}  // namespace gridwalk::plain
