#include "engine/input/record/cells.h"

#include "core/utf8.h"
#include "engine/base/byte_scan.h"
#include "engine/base/unicode.h"

namespace gridwalk {

std::string_view take_cell(std::string_view& row, Puzzle puzzle) {
  const std::string_view from = row;
  if (puzzle == Puzzle::kBoggle && row.front() == '[') {
    const std::size_t close = row.find_first_of("[]", 1);
    if (close != std::string_view::npos && row[close] == ']') {
      row.remove_prefix(close + 1);
      return from.substr(1, close - 1);
    }
  }
  take_code_point(row);
  for (std::string_view rest = row; !rest.empty() && is_mark(take_code_point(rest));) row = rest;
  return from.substr(0, from.size() - row.size());
}

bool has_one_byte_cells(std::string_view row, Puzzle puzzle) {
  return is_printable_ascii(row) &&
         (puzzle != Puzzle::kBoggle || row.find('[') == std::string_view::npos);
}

std::size_t count_cells(std::string_view row, Puzzle puzzle) {
  if (row.size() <= 1 || has_one_byte_cells(row, puzzle)) return row.size();
  std::size_t count = 0;
  for (; !row.empty(); ++count) take_cell(row, puzzle);
  return count;
}

std::size_t count_composed_cells(std::string_view text, Puzzle puzzle) {
  if (text.size() <= 1 || has_one_byte_cells(text, puzzle)) return text.size();
  return is_surely_nfc(text) ? count_cells(text, puzzle) : count_cells(to_nfc(text), puzzle);
}

}  // namespace gridwalk
