#include "core/regions/generate/graded_regions.h"

#include <algorithm>

#include "core/regions/generate/windings.h"

namespace gridwalk::generate {
namespace {

// Changing either of these changes what a seed generates.
constexpr std::size_t kMostGradedDraws = 2000;
constexpr std::size_t kMostGradedCells = 400'000;

constexpr std::uint64_t kNeedsNoThought = std::uint64_t{1} << 40;

std::uint64_t distance(std::uint64_t value, Bounds bounds) {
  return value < bounds.least ? bounds.least - value : value - std::min(value, bounds.most);
}

// The worst is a board whose answer is to copy it, or to fill it.
std::uint64_t imbalance(GridView board, std::uint64_t captured) {
  std::uint64_t spared = -captured;
  for (int row = 1; row + 1 < board.size.rows; ++row) {
    for (int col = 1; col + 1 < board.size.cols; ++col)
      spared += board.at({row, col}) == 'O' ? 1 : 0;
  }
  const auto [fewer, more] = std::minmax(captured, spared);
  return (fewer == 0 ? kNeedsNoThought : 0) + distance(more, {0, 2 * fewer});
}

}  // namespace

bool GradedRegions::make(Random& random) {
  const auto draws = std::clamp<std::size_t>(kMostGradedCells / size_.cells(), 1, kMostGradedDraws);
  std::uint64_t least = UINT64_MAX;
  for (std::size_t draw = 0; draw < draws && least > 0; ++draw) {
    if (!puzzles_.make(random)) return false;
    const GridView drawn = puzzles_.board();
    // A limit on size is no part of the grade, but it must leave something to capture.
    std::uint64_t missed =
        imbalance(drawn, capturer_.capture(drawn, {rules_.connectivity}).captured);
    if (missed < least && rules_.max_size && capturer_.capture(drawn, rules_).captured == 0)
      missed += kNeedsNoThought;
    if (missed >= least) continue;
    const Windings windings = windings_of(drawn, rules_.neighbours());
    missed += distance(windings.turns, grade_.turns);
    if (rules_.connectivity == 1)
      missed += distance(windings.diagonal_leaks, grade_.diagonal_leaks);
    if (missed >= least) continue;
    least = missed;
    best_.assign(drawn.text, drawn.length() + kPadding);
  }
  return true;
}

}  // namespace gridwalk::generate
