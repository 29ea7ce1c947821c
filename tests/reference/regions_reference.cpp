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

std::vector<Hole> holes_of(const Volume& volume, int connectivity) {
  const auto& [layers, rows, cols, cells] = volume;
  std::vector<Hole> holes;
  std::vector<bool> seen(cells.size());
  for (int first = 0; first < std::ssize(cells); ++first) {
    if (cells[first] != 0 || seen[first]) continue;
    Hole region{{first}, {}};
    seen[first] = true;
    bool is_enclosed = true;
    for (std::size_t done = 0; done < region.cells.size(); ++done) {
      for (int step = 0; step < 27; ++step) {
        const int deeper = step / 9 - 1;
        const int down = step / 3 % 3 - 1;
        const int right = step % 3 - 1;
        if (deeper * deeper + down * down + right * right > connectivity ||
            (layers == 1 && deeper != 0))
          continue;
        const int layer = region.cells[done] / cols / rows + deeper;
        const int row = region.cells[done] / cols % rows + down;
        const int col = region.cells[done] % cols + right;
        const int next = (layer * rows + row) * cols + col;
        if (layer < 0 || layer == layers || row < 0 || row == rows || col < 0 || col == cols) {
          is_enclosed = false;
        } else if (cells[next] != 0) {
          region.walls.insert(cells[next]);
        } else if (!seen[next]) {
          seen[next] = true;
          region.cells.push_back(next);
        }
      }
    }
    if (is_enclosed) holes.push_back(std::move(region));
  }
  return holes;
}

}  // namespace gridwalk::reference
