// The two characters that a Surrounded Regions grid is written in. A plain value.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/grid.h"

namespace gridwalk::regions {

// The wall and the open cell.
struct TextSymbols {
  std::string wall = "X";
  std::string open = "O";
  bool either_case = true;

  // From the two characters that a user gives. Throws UsageError.
  static TextSymbols parse(std::string_view text);

  std::string given() const { return either_case ? "" : wall + open; }
  bool is_open(std::string_view cell) const { return cell == open || (either_case && cell == "o"); }
  bool one_byte_each() const { return wall.size() == 1 && open.size() == 1; }
};

// Appends to `open` whether each cell of `rows`, which are joined by '/', is open. Blanks and
// commas that are no symbols are skipped, and the rows may all run together.
// Returns what is wrong, to follow "the result", or nothing if it is a grid of that size.
std::string read_open_cells(std::string_view rows, Size size, const TextSymbols& symbols,
                            std::vector<bool>& open);

}  // namespace gridwalk::regions
