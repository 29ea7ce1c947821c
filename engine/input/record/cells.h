// Steps through the cells of a board's text, which is valid UTF-8. Pure functions.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string_view>

#include "engine/input/record/record.h"

namespace gridwalk {

// Removes the next cell from `row`, which is not empty, and returns it. A cell is a character with
// its combining marks or, for Boggle, a bracketed tile, which is returned without its brackets.
std::string_view take_cell(std::string_view& row, Puzzle puzzle);

// Calls `visit` with each cell of a board whose rows are joined by '/', row by row.
template <typename Visit>
void for_each_cell(std::string_view board, Puzzle puzzle, Visit visit) {
  while (!board.empty()) {
    std::string_view row = board.substr(0, board.find('/'));
    board.remove_prefix(std::min(row.size() + 1, board.size()));
    while (!row.empty()) visit(take_cell(row, puzzle));
  }
}

std::size_t count_cells(std::string_view row, Puzzle puzzle);

// The same for text that may not be in NFC, which can join two cells into one.
std::size_t count_composed_cells(std::string_view text, Puzzle puzzle);

// Whether each byte of `row` is a printable cell.
bool has_one_byte_cells(std::string_view row, Puzzle puzzle);

}  // namespace gridwalk
