#include "core/boggle/prove/classes/board_class.h"

#include <algorithm>
#include <cstdlib>
#include <numeric>

#include "core/symmetry.h"

namespace gridwalk::prove {

Levels::Levels(Size board_size, Neighbours neighbours) : size(board_size), cells(size.cells()) {
  const auto touch = [&](int a, int b) {
    const int rows = std::abs(a / size.cols - b / size.cols);
    const int cols = std::abs(a % size.cols - b % size.cols);
    return (neighbours == Neighbours::kFour ? rows + cols : std::max(rows, cols)) == 1;
  };
  std::iota(cells.begin(), cells.end(), 0);
  std::vector<int> degrees(cells.size());
  for (const int a : cells) {
    for (const int b : cells) degrees[a] += touch(a, b) ? 1 : 0;
  }
  // Of equals, first those that their neighbours depend on most.
  std::vector<std::pair<int, int>> ranks(cells.size());
  for (const int a : cells) {
    ranks[a].first = -degrees[a];
    for (const int b : cells) ranks[a].second += touch(a, b) ? degrees[b] : 0;
  }
  std::ranges::stable_sort(cells, {}, [&](int cell) { return ranks[cell]; });

  Arrangement<int> levels{size, cells};
  for (int level = 0; level < count(); ++level) {
    levels.cells[cells[level]] = level;
    for (int other = 0; other < count(); ++other) {
      if (touch(cells[level], cells[other])) adjacent[level] |= 1U << other;
    }
  }
  for (int symmetry = 1; symmetry < kSymmetries; ++symmetry) {
    const Arrangement<int> image = transformed(levels, symmetry);
    if (image.size != size) continue;
    std::vector<int>& goes_to = images.emplace_back();
    for (const int cell : cells) goes_to.push_back(image.cells[cell]);
  }
}

}  // namespace gridwalk::prove
