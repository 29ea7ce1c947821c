#include "core/boggle/prove/classes/cell_order.h"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <numeric>

namespace gridwalk::prove {
namespace {

// A cell lowers the bound most if many words cross it, as they do between vowels and consonants. It
// costs least if it has few letters. The weights are the best of those tried on 3x4 and 4x4.
int merit_of(int level, const Levels& levels, const BoardClass& boards, int vowels) {
  // 2 for vowels, 0 for consonants and 1 for both.
  const auto kind = [&](int of) {
    return (boards.spans[of].first < vowels ? 1 : 0) + (boards.spans[of].end <= vowels ? 1 : 0);
  };
  int merit = 10 * kind(level) - 3 * boards.spans[level].size();
  for (unsigned beside = levels.adjacent[level]; beside != 0; beside &= beside - 1) {
    merit += 10 + 5 * std::abs(kind(level) - kind(std::countr_zero(beside)));
  }
  return merit;
}

}  // namespace

// A level and its image under a symmetry of the class have equal merit, so they stay in order.
OrderedClass::OrderedClass(const Levels& levels, const BoardClass& unordered, int vowels) {
  std::array<int, kMostCells> merits{};
  for (int level = 0; level < levels.count(); ++level) {
    merits[level] = merit_of(level, levels, unordered, vowels);
  }
  std::vector<int> order(levels.count());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater(), [&](int level) { return merits[level]; });

  for (int level = 0; level < levels.count(); ++level) {
    const int old = order[level];
    cells.push_back(levels.cells[old]);
    boards.spans.push_back(unordered.spans[old]);
    for (int other = 0; other < levels.count(); ++other) {
      adjacent[level] |= (levels.adjacent[old] >> order[other] & 1) << other;
      boards.no_less_than[level] |= (unordered.no_less_than[old] >> order[other] & 1) << other;
    }
  }
}

}  // namespace gridwalk::prove
