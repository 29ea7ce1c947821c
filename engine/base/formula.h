// Tells a cell that a spreadsheet might run. Writing a table and reading it back share this test.
#pragma once

#include <algorithm>
#include <string_view>

namespace gridwalk {

// Apostrophes are passed over, so that adding one can always be undone.
inline bool looks_like_formula(std::string_view cell) {
  const auto skip = [&](std::string_view bytes) {
    cell.remove_prefix(std::min(cell.find_first_not_of(bytes), cell.size()));
  };
  const auto starts_with_any = [&](std::string_view bytes) {
    return !cell.empty() && bytes.find(cell.front()) != std::string_view::npos;
  };
  skip("'");
  if (starts_with_any("\t\r\n")) skip("\t\r\n ");
  return starts_with_any("=+-@");
}

}  // namespace gridwalk
