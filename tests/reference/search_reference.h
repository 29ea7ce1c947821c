// The textbook word search, slow and obvious, for checking the real one. It shares no code with
// core and keeps no state. A board is its rows; it recurses as deep as the word is long.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/grid.h"

namespace gridwalk::reference {

bool word_on_board(const std::vector<std::string>& rows, std::string_view word,
                   Neighbours neighbours = Neighbours::kFour);

// Whether the path spells the word along neighbouring cells of the board, none used twice.
bool is_legal_path(const std::vector<std::string>& rows, std::string_view word,
                   std::span<const Cell> path, Neighbours neighbours = Neighbours::kFour);

// A path and its reverse count as two. The empty word has one path.
std::size_t count_paths(const std::vector<std::string>& rows, std::string_view word,
                        Neighbours neighbours = Neighbours::kFour);

}  // namespace gridwalk::reference
