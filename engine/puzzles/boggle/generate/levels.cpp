#include "engine/puzzles/boggle/generate/levels.h"

#include <algorithm>

namespace gridwalk::boggle {
namespace {

struct BoggleLevel {
  Size size;
  WordTargets targets;
};

constexpr ByLevel<BoggleLevel> kBoggleLevels{
    {{{{3, 3}, {{5, 15}, 4}}, {{4, 4}, {{40, 80}, 6}}, {{5, 5}, {{150, 300}, 8}}}}};

WordTargets targets_of_level(Difficulty level, std::size_t cells) {
  const auto& [size, usual] = kBoggleLevels[level];
  const auto scaled = [cells, usual_cells = size.cells()](std::uint64_t words) {
    return std::max<std::uint64_t>(1, words * cells / usual_cells);
  };
  return {{scaled(usual.count.least), scaled(usual.count.most)},
          std::min(usual.min_longest, cells * 2 / 3)};
}

}  // namespace

Size size_of_level(Difficulty level) { return kBoggleLevels[level].size; }

// A bound of the level's gives way to an explicit one that may contradict it.
WordTargets targets_for(const GenerateSettings& settings, std::optional<Difficulty> level,
                        std::size_t cells) {
  const Bounds count = settings.bounds.count();
  const Bounds score = settings.bounds.score();
  WordTargets usual = level ? targets_of_level(*level, cells) : WordTargets{};
  if (settings.bounds.min_words >= usual.count.most || score.least > usual.count.most)
    usual.count.most = UINT64_MAX;
  if (count.most <= usual.count.least || score.most < 3 * usual.count.least) {
    usual = {};
  }
  return {{settings.bounds.min_words.value_or(usual.count.least),
           settings.bounds.max_words.value_or(usual.count.most)},
          settings.min_longest.value_or(usual.min_longest)};
}

}  // namespace gridwalk::boggle
