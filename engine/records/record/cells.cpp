#include "engine/records/record/cells.h"

#include "core/utf8.h"
#include "engine/base/byte_scan.h"
#include "engine/base/unicode.h"

namespace gridwalk {

std::string_view take_cell(std::string_view& row, const CellSyntax& syntax) {
  const std::string_view from = row;
  if (syntax.has_tiles && row.front() == '[') {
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

bool has_one_byte_cells(std::string_view row, const CellSyntax& syntax) {
  return is_printable_ascii(row) && (!syntax.has_tiles || row.find('[') == std::string_view::npos);
}

std::size_t count_cells(std::string_view row, const CellSyntax& syntax) {
  if (row.size() <= 1 || has_one_byte_cells(row, syntax)) return row.size();
  std::size_t count = 0;
  for (; !row.empty(); ++count) take_cell(row, syntax);
  return count;
}

std::size_t count_composed_cells(std::string_view text, const CellSyntax& syntax) {
  if (text.size() <= 1 || has_one_byte_cells(text, syntax)) return text.size();
  return is_surely_nfc(text) ? count_cells(text, syntax) : count_cells(to_nfc(text), syntax);
}

std::string with_qu_as_tile(std::string_view text) {
  std::string tiled;
  for (bool in_tile = false; !text.empty();) {
    in_tile = text[0] == '[' || (in_tile && text[0] != ']');
    const bool is_qu = !in_tile && equals_in_any_case(text.substr(0, 2), "qu");
    is_qu ? tiled.append("[").append(text, 0, 2).append("]") : tiled += text[0];
    text.remove_prefix(is_qu ? 2 : 1);
  }
  return tiled;
}

}  // namespace gridwalk
