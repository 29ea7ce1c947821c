#include "engine/puzzles/regions/symbols.h"

#include <fmt/format.h>

#include "engine/base/unicode.h"
#include "engine/base/wording.h"
#include "engine/input/record/cells.h"

namespace gridwalk {

std::string read_open_cells(std::string_view rows, Size size, const RegionsSymbols& symbols,
                            std::vector<bool>& open) {
  std::string normal;
  if (!is_surely_nfc(rows)) rows = normal = to_nfc(rows);
  std::size_t filled_rows = 0;
  bool even = true;
  while (!rows.empty()) {
    std::string_view row = rows.substr(0, rows.find('/'));
    rows.remove_prefix(std::min(row.size() + 1, rows.size()));
    const std::size_t start = open.size();
    while (!row.empty()) {
      const std::string_view cell = take_cell(row, Puzzle::kRegions);
      if (cell == symbols.wall || (symbols.either_case && cell == "x")) {
        open.push_back(false);
      } else if (cell == symbols.open || (symbols.either_case && cell == "o")) {
        open.push_back(true);
      } else if (cell != " " && cell != "\t" && cell != ",") {
        return fmt::format("has '{}', expected {} or {}", shortened(cell), symbols.wall,
                           symbols.open);
      }
    }
    if (open.size() == start) continue;
    ++filled_rows;
    even = even && open.size() - start == static_cast<std::size_t>(size.cols);
  }
  if (open.size() == size.cells() && (even || filled_rows == 1)) return {};
  return fmt::format("is not {} rows of {} cells, as the board is", size.rows, size.cols);
}

}  // namespace gridwalk
