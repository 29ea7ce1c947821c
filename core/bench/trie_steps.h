// Counts the work in a Boggle board, the same for every kernel. A pure function.
#pragma once

#include <cstdint>

#include "core/boggle/game/lexicon.h"

namespace gridwalk::bench {

// The paths that spell a prefix of some word, on a board of up to 64 ASCII cells.
std::uint64_t trie_steps(const boggle::Lexicon& lexicon, GridView board);

}  // namespace gridwalk::bench
