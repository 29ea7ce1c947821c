#include "core/regions/generate/regions_puzzles.h"

#include <algorithm>

#include "core/kernel.h"
#include "core/limits.h"
#include "core/regions/generate/figures.h"
#include "core/regions/generate/rooms.h"

namespace gridwalk::generate {
namespace {

// A free draw makes the more natural puzzle, so a few are tried before one is built to order.
constexpr std::size_t kMostFreeRegionsDraws = 64;
constexpr std::size_t kMostFreelyDrawnCells = std::size_t{1} << 22;

regions::Figure figure_of(RegionsPattern pattern) {
  switch (pattern) {
    case RegionsPattern::kNested:
      return regions::Figure::kNested;
    case RegionsPattern::kLeaky:
      return regions::Figure::kLeaky;
    case RegionsPattern::kCorner:
      return regions::Figure::kCorner;
    default:
      return regions::Figure::kRing;
  }
}

std::vector<RegionsPattern> patterns_in(RegionsPattern pattern) {
  if (pattern != RegionsPattern::kMixed) return {pattern};
  return {RegionsPattern::kNoise, RegionsPattern::kRings, RegionsPattern::kNested,
          RegionsPattern::kLeaky, RegionsPattern::kCorner};
}

bool pattern_fits(RegionsPattern pattern, Size size) {
  return pattern == RegionsPattern::kNoise || regions::fits(figure_of(pattern), size);
}

std::uint64_t most_captured(RegionsPattern pattern, Size size) {
  const regions::Figure figure = figure_of(pattern);
  return regions::fits(figure, size) ? regions::vault_capacity(figure, size) : 0;
}

std::string why_impossible(const RegionsRequest& request) {
  static_assert(kMaxSide == 16'384);
  const auto [shorter, longer] = std::minmax(request.size.rows, request.size.cols);
  if (shorter < 1 || longer > kMaxSide) return "size: each side must be from 1 to 16384";
  const bool is_share = request.density >= 0 && request.density <= 1;
  if (!is_share) return "density: it must be from 0 to 1";

  // Noise fits anywhere and can capture the most, so a mixture is possible just when noise is.
  const RegionsPattern pattern = patterns_in(request.pattern).front();
  if (!pattern_fits(pattern, request.size)) {
    return "pattern: rings need at least 3x3 cells, and nested rings 7x7";
  }
  if (request.min_captured > most_captured(pattern, request.size)) {
    return "min_captured: a board of this size and pattern cannot enclose that many cells";
  }
  if (!request.rules.max_size) return {};
  const std::uint64_t most = regions::best_rooms(request.size, *request.rules.max_size).capacity();
  if (request.min_captured > most) {
    return "min_captured: with this size and max size, the generator's limit is " +
           std::to_string(most);
  }
  return {};
}

}  // namespace

RegionsPuzzles::RegionsPuzzles(const RegionsRequest& request, Kernel kernel)
    : request_(request), failed_constraint_(why_impossible(request)), capturer_({}, kernel) {
  if (!failed_constraint_.empty()) return;
  for (const RegionsPattern pattern : patterns_in(request.pattern)) {
    if (pattern_fits(pattern, request.size) &&
        most_captured(pattern, request.size) >= request.min_captured) {
      patterns_.push_back(pattern);
    }
  }
  // Rounded in integers: some machines would fuse a product and a sum, and round differently.
  const auto half_cells = static_cast<std::uint64_t>(request.density * (2 * request.size.cells()));
  open_cells_ = (half_cells + 1) / 2;
}

bool RegionsPuzzles::make(Random& random) {
  if (!failed_constraint_.empty()) return false;
  const RegionsPattern pattern = random.pick(patterns_);
  const std::size_t draws = std::clamp<std::size_t>(kMostFreelyDrawnCells / request_.size.cells(),
                                                    1, kMostFreeRegionsDraws);
  for (std::size_t draw = 0; draw < draws; ++draw) {
    if (draw_freely(pattern, random)) return true;
  }
  draw_to_order(pattern, random);
  if (request_.rules == regions::Rules() || captures_enough()) return true;
  sketch_.start(request_.size);
  regions::draw_rooms(regions::best_rooms(request_.size, request_.rules.most_cells()),
                      request_.min_captured, sketch_, random);
  sketch_.finish(open_cells_, 0, random);
  return true;
}

bool RegionsPuzzles::captures_enough() {
  return request_.min_captured == 0 ||
         capturer_.capture(board(), request_.rules).captured >= request_.min_captured;
}

bool RegionsPuzzles::draw_freely(RegionsPattern pattern, Random& random) {
  sketch_.start(request_.size);
  if (pattern != RegionsPattern::kNoise) regions::draw_plots(figure_of(pattern), sketch_, random);
  sketch_.finish(open_cells_, 0, random);
  return captures_enough();
}

void RegionsPuzzles::draw_to_order(RegionsPattern pattern, Random& random) {
  // Room enough to hold the captives at the density of the rest of the board.
  const std::uint64_t room =
      request_.min_captured * request_.size.cells() / std::max<std::uint64_t>(open_cells_, 1);
  sketch_.start(request_.size);
  regions::draw_vault(figure_of(pattern), request_.min_captured, room, sketch_, random);
  sketch_.finish(open_cells_, request_.min_captured, random);
}

}  // namespace gridwalk::generate
