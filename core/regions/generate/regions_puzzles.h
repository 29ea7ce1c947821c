// Makes Surrounded Regions puzzles. One RegionsPuzzles a thread; it owns the board that it shows.
// A puzzle depends only on the request and the Random, and that is a promise to users.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/grid.h"
#include "core/random.h"
#include "core/regions/capturer.h"
#include "core/regions/generate/sketch.h"

namespace gridwalk::generate {

// core/regions/generate/figures.h has drawings. Figures need 3 by 3 cells, and nested rings 7 by 7.
enum class RegionsPattern {
  kMixed,   // for each puzzle, one of those below that can meet the request
  kNoise,   // no figures, unless it takes a ring to capture enough
  kRings,   // closed rings
  kNested,  // rings within rings
  kLeaky,   // rings with a gap that leads to the border
  kCorner,  // rings that lack a corner, so that inside and outside touch only diagonally
};

struct RegionsRequest {
  Size size{10, 10};

  // The share of open cells, from 0 to 1. It is kept to the nearest cell unless the figures or
  // `min_captured` fix more cells than that leaves room for. From 20 by 20 cells up, figures
  // nearly always leave room for 0.35 to 0.6 (nested rings: to 0.53). Noise alone keeps any
  // density.
  double density = 0.5;

  // Always met if the pattern has room: (rows - 2) * (cols - 2) cells, less 8 for nested rings and
  // at most 4 for leaky ones. Other rules may take small rooms in place of the pattern, and
  // those hold fewer.
  std::uint64_t min_captured = 0;

  RegionsPattern pattern = RegionsPattern::kMixed;
  regions::Rules rules{};
};

class RegionsPuzzles {
 public:
  RegionsPuzzles(const RegionsRequest& request, Kernel kernel);

  // False, at once and for every Random, if no board can meet the request.
  bool make(Random& random);

  // The last puzzle made, in X and O with rows joined by '/'. Valid until the next make().
  GridView board() const { return sketch_.board(); }

  // Why make() is false, as a clause that starts with the constraint's name.
  std::string_view failed_constraint() const { return failed_constraint_; }

 private:
  bool captures_enough();
  bool draw_freely(RegionsPattern pattern, Random& random);
  void draw_to_order(RegionsPattern pattern, Random& random);

  RegionsRequest request_;
  std::string failed_constraint_;
  std::vector<RegionsPattern> patterns_;  // those asked for that can meet the request
  std::uint64_t open_cells_ = 0;
  regions::Sketch sketch_;
  regions::Capturer capturer_;
};

}  // namespace gridwalk::generate
