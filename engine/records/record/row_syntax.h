// How a line of plain text falls into pieces. It depends on the run, since a character that is one
// of its symbols is a cell and nothing else. Immutable, so safe on any thread.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/records/record/record.h"

namespace gridwalk {

// Qu, Th, In, Er, He or An, in any case.
bool is_dice_tile(std::string_view piece);

// The side of a square of so many cells, if there is one.
std::optional<int> square_side(std::size_t cells);

// Whether a line of so many cells is taken for a square board without being told.
bool is_usual_square(std::size_t cells);

// The size of a board that is given as so many cells and no rows, if the options say.
std::optional<Size> size_of_flat_board(std::size_t cells, const InputOptions& options);

// At most 8 by 8, or neither side more than twice the other.
bool is_grid_like(std::size_t rows, std::size_t cols);

bool has_digit(std::string_view text);

// JSON's or Python's.
inline bool is_quote(char byte) { return byte == '"' || byte == '\''; }

class RowSyntax {
 public:
  explicit RowSyntax(const InputOptions& options);

  const CellSyntax& cells() const { return cells_; }
  bool has_symbols() const { return !cells_.symbols.empty(); }
  bool is_separator(char byte) const { return (role(byte) & (kBlank | kComma)) != 0; }
  bool has_separator(std::string_view row) const;
  bool has_blank(std::string_view row) const;

  // Whether a line that begins or ends with this byte is certain to need no trimming there.
  bool is_cell_byte(char byte) const { return role(byte) == kCell; }

  // Without blanks at either end.
  std::string_view trim(std::string_view line) const {
    if (!line.empty() && role(line.front()) == kCell && role(line.back()) == kCell) return line;
    return trim_blanks(line);
  }
  // Also without the empty cells that a spreadsheet pads a row with.
  std::string_view trim_row(std::string_view line) const;

  // Or a fence, as round text that was pasted from Markdown.
  bool is_comment(std::string_view trimmed) const {
    if (!trimmed.starts_with("```")) return trimmed.starts_with('#') && has_comments_;
    return trimmed.find('/') == std::string_view::npos && symbols_.find('`') == std::string::npos;
  }
  // Whether a comment has the length and separators of this row, and so may be a row itself.
  bool may_be_row(std::string_view comment, std::string_view row) const;
  // Blank, a comment, or a spreadsheet's empty row.
  bool holds_nothing(std::string_view trimmed) const {
    return trimmed.empty() || is_comment(trimmed) ||
           (role(trimmed.front()) == kComma && trim_row(trimmed).empty());
  }

  // Splits a trimmed row at blanks, commas and semicolons, and unquotes the pieces.
  // Two commas together leave an empty piece. It stops at more pieces than any row may have.
  void split(std::string_view row, std::vector<std::string_view>& pieces) const;

  // Whether a piece is one character, one bracketed tile or a dice tile.
  bool is_single(std::string_view piece) const;
  // Whether the puzzle could have this cell; the task has the last word.
  bool is_plausible(std::string_view cell) const;

  // The two positive numbers of a trimmed row that holds nothing else.
  std::optional<Size> two_numbers(std::string_view row) const;
  // Whether such a row could be two cells instead, given the row after it.
  bool may_be_digit_cells(std::string_view row, std::string_view next_row) const;

 private:
  enum Role : std::uint8_t { kCell = 0, kBlank = 1, kComma = 2, kPartOfWideBlank = 4 };

  Role role(char byte) const { return roles_[static_cast<unsigned char>(byte)]; }
  std::size_t length_if_wide_blank(std::string_view text) const;
  std::size_t blank_length(std::string_view text) const {
    const Role first = text.empty() ? kCell : role(text.front());
    return first == kPartOfWideBlank ? length_if_wide_blank(text) : first == kBlank ? 1 : 0;
  }
  std::string_view trim_front(std::string_view text) const;
  std::string_view trim_blanks(std::string_view line) const;

  CellSyntax cells_;
  std::string symbols_;
  bool has_comments_;
  std::array<Role, 256> roles_{};
};

}  // namespace gridwalk
