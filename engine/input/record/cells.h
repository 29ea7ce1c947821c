// Steps through the cells of a board's text, which is valid UTF-8. Pure functions.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string_view>

#include "engine/input/record/record.h"

namespace gridwalk {

// Removes the next row from a board whose rows are joined by '/', and returns it.
inline std::string_view take_row(std::string_view& board) {
  const std::string_view row = board.substr(0, board.find('/'));
  board.remove_prefix(std::min(row.size() + 1, board.size()));
  return row;
}

// The same for the next cell of a row that is not empty. A cell is a character with its combining
// marks, or a bracketed tile, which is returned without its brackets.
std::string_view take_cell(std::string_view& row, const CellSyntax& syntax = {});

std::size_t count_cells(std::string_view row, const CellSyntax& syntax = {});

// The same for text that may not be in NFC, which can join two cells into one.
std::size_t count_composed_cells(std::string_view text, const CellSyntax& syntax);

// Whether each byte of `row` is a printable cell.
bool has_one_byte_cells(std::string_view row, const CellSyntax& syntax);

}  // namespace gridwalk
