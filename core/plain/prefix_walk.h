// Boggle by backtracking over the sorted word list, with no trie. A pure function.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/boggle/game/board.h"
#include "core/boggle/game/lexicon.h"

namespace gridwalk::plain {

// The playable words on the board, each once. Nothing if that takes more than `budget` steps.
std::optional<std::vector<boggle::WordId>> find_words(const boggle::Lexicon& lexicon,
                                                      const boggle::Board& board,
                                                      std::uint64_t budget);

}  // namespace gridwalk::plain
