// The plain solver of Surrounded Regions.
#include <queue>
#include <utility>

#include "core/plain/solvers.h"
#include "core/plain/steps.h"
#include "core/stop_token.h"

namespace gridwalk::plain {
namespace {

// Closes the region of this cell. Returns its size, and whether it has a cell on the border.
std::pair<std::uint32_t, bool> close_region(std::vector<bool>& open, Size size,
                                            Neighbours neighbours, Cell first,
                                            std::queue<Cell>& pending) {
  std::uint32_t cells = 0;
  bool reaches_border = false;
  open[place_of(first, size)] = false;
  for (pending.push(first); !pending.empty(); pending.pop()) {
    check_for_stop_sometimes(cells++);
    for (const Cell step : steps(neighbours)) {
      const Cell next = moved(pending.front(), step);
      reaches_border = reaches_border || !is_inside(next, size);
      if (!is_inside(next, size) || !open[place_of(next, size)]) continue;
      open[place_of(next, size)] = false;
      pending.push(next);
    }
  }
  return {cells, reaches_border};
}

}  // namespace

std::vector<std::uint32_t> capture(std::vector<bool>& open, Size size, Neighbours neighbours,
                                   std::uint64_t max_size) {
  std::vector<std::uint32_t> sizes;
  std::vector<bool> unseen = open;
  std::queue<Cell> pending;
  for (Cell cell; cell.row < size.rows; ++cell.row) {
    check_for_stop();
    for (cell.col = 0; cell.col < size.cols; ++cell.col) {
      if (!unseen[place_of(cell, size)]) continue;
      const auto [cells, reaches_border] = close_region(unseen, size, neighbours, cell, pending);
      if (!reaches_border && cells <= max_size)
        sizes.push_back(close_region(open, size, neighbours, cell, pending).first);
    }
  }
  return sizes;
}

}  // namespace gridwalk::plain
