// Steps through the cells of a board's text, which is valid UTF-8. Pure functions.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>

#include "engine/records/record/record.h"

namespace gridwalk {

// As results show a board: a single row ends in '/', so that it reads back as one.
inline std::string board_text(std::string_view rows, Size size) {
  return std::string(rows).append(size.rows == 1 ? "/" : "");
}

// Removes the next row from a board whose rows are joined by `joint`, and returns it.
inline std::string_view take_row(std::string_view& board, char joint = '/') {
  const std::string_view row = board.substr(0, board.find(joint));
  board.remove_prefix(std::min(row.size() + 1, board.size()));
  return row;
}

// The same for the next cell of a row that is not empty. A cell is a character with its combining
// marks, or a bracketed tile, which is returned without its brackets.
std::string_view take_cell(std::string_view& row, const CellSyntax& syntax = {});

std::size_t count_cells(std::string_view row, const CellSyntax& syntax = {});

// The same for text that may not be in NFC, which can join two cells into one.
std::size_t count_composed_cells(std::string_view text, const CellSyntax& syntax);

// With each "qu" that is in no tile, in any case, put in brackets; and how many there are.
std::string with_qu_as_tile(std::string_view text);
inline std::size_t count_qu(std::string_view text) {
  const bool has_q = std::ranges::any_of(text, [](char byte) { return (byte | 0x20) == 'q'; });
  return has_q ? (with_qu_as_tile(text).size() - text.size()) / 2 : 0;
}

// Whether each byte of `row` is a printable cell.
bool has_one_byte_cells(std::string_view row, const CellSyntax& syntax);

}  // namespace gridwalk
