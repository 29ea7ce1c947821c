// The plain solver of Surrounded Regions.
#include <algorithm>
#include <queue>

#include "core/plain/solvers.h"
#include "core/plain/steps.h"
#include "core/stop_token.h"

namespace gridwalk::plain {

std::uint64_t capture(std::vector<bool>& open, Size size) {
  std::vector<bool> safe(open.size());
  std::queue<Cell> pending;
  const auto reach = [&](Cell cell) {
    if (!is_inside(cell, size)) return;
    const std::size_t place = place_of(cell, size);
    if (!open[place] || safe[place]) return;
    safe[place] = true;
    pending.push(cell);
  };
  for (int row = 0; row < size.rows; ++row) {
    reach({row, 0});
    reach({row, size.cols - 1});
  }
  for (int col = 0; col < size.cols; ++col) {
    reach({0, col});
    reach({size.rows - 1, col});
  }
  for (std::uint64_t visits = 0; !pending.empty(); pending.pop()) {
    check_for_stop_sometimes(visits++);
    for (const Cell step : steps(Neighbours::kFour)) reach(moved(pending.front(), step));
  }
  const auto count = [](const std::vector<bool>& cells) {
    return std::count(cells.begin(), cells.end(), true);
  };
  const std::uint64_t captured = count(open) - count(safe);
  open = std::move(safe);
  return captured;
}

}  // namespace gridwalk::plain
