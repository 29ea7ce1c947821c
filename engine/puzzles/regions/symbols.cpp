// The two characters that a Surrounded Regions grid is written in. A plain value.
#include <fmt/format.h>

#include "core/stop_token.h"
#include "engine/base/errors.h"
#include "engine/base/unicode.h"
#include "engine/puzzles/regions/puzzle.h"
#include "engine/records/record/cells.h"

namespace gridwalk::regions {

TextSymbols TextSymbols::parse(std::string_view text) {
  const std::string normal = to_nfc(text);
  std::string_view left = normal;
  if (count_cells(left) == 2 && left.find('/') == std::string_view::npos) {
    const std::string_view wall = take_cell(left);
    if (wall != left) return {std::string(wall), std::string(left), false};
  }
  throw UsageError(
      "symbols",
      fmt::format("'{}' is not two different characters, the wall and then the open cell (neither "
                  "can be /)",
                  text));
}

std::string read_open_cells(std::string_view rows, Size size, const TextSymbols& symbols,
                            std::vector<bool>& open) {
  std::string normal;
  if (!is_surely_nfc(rows)) rows = normal = to_nfc(rows);
  std::size_t filled_rows = 0;
  bool even = true;
  while (!rows.empty()) {
    std::string_view row = take_row(rows);
    const std::size_t start = open.size();
    check_for_stop_sometimes(start, row.size());
    while (!row.empty()) {
      const std::string_view cell = take_cell(row);
      if (cell == symbols.wall || (symbols.either_case && cell == "x")) {
        open.push_back(false);
      } else if (symbols.is_open(cell)) {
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

}  // namespace gridwalk::regions
