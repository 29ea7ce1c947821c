#include "tests/reference/regions_reference.h"

#include <utility>

namespace gridwalk::reference {

std::vector<std::string> capture_regions(const std::vector<std::string>& rows) {
  const int height = static_cast<int>(rows.size());
  const int width = rows.empty() ? 0 : static_cast<int>(rows[0].size());
  std::vector<std::string> result(height, std::string(width, 'X'));
  std::vector<std::pair<int, int>> pending;
  const auto keep = [&](int row, int col) {
    if (row < 0 || row >= height || col < 0 || col >= width) return;
    if (rows[row][col] != 'O' || result[row][col] == 'O') return;
    result[row][col] = 'O';
    pending.emplace_back(row, col);
  };

  for (int row = 0; row < height; ++row) {
    keep(row, 0);
    keep(row, width - 1);
  }
  for (int col = 0; col < width; ++col) {
    keep(0, col);
    keep(height - 1, col);
  }
  while (!pending.empty()) {
    const auto [row, col] = pending.back();
    pending.pop_back();
    keep(row - 1, col);
    keep(row + 1, col);
    keep(row, col - 1);
    keep(row, col + 1);
  }
  return result;
}

}  // namespace gridwalk::reference
