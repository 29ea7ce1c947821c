// Packing and tiling by their definitions: every board is tried. It shares no code with core. A
// letter is a byte, and '.' is a hole.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/grid.h"

namespace gridwalk::reference {

using Rows = std::vector<std::string>;
using Trail = std::vector<Cell>;

struct WordSet {
  std::vector<std::string> words;
  bool diagonals = true;
  std::vector<std::string> blocked{};
  bool tile = false;
  std::optional<std::size_t> span{};
};

std::vector<Trail> trails_of(const Rows& board, const std::string& word, bool diagonals);

// What is wrong with the board and these trails of its words, or nothing.
std::string fault_of_packing(const WordSet& set, const Rows& board,
                             const std::vector<Trail>& trails);

// `shape` has any letter for a cell. A spare cell may have a letter that no word has.
bool can_pack(const WordSet& set, Rows shape);

}  // namespace gridwalk::reference
