// Picks, of many Surrounded Regions boards, one that takes the reasoning asked for. One a thread;
// it owns the board that it shows. What it draws from a Random is a promise to users.
#pragma once

#include <string>

#include "core/bounds.h"
#include "core/regions/generate/regions_puzzles.h"

namespace gridwalk::generate {

// As in Windings.
struct RegionsGrade {
  Bounds turns;
  Bounds diagonal_leaks;
};

class GradedRegions {
 public:
  GradedRegions(const RegionsRequest& request, RegionsGrade grade, Kernel kernel)
      : puzzles_(request, kernel),
        capturer_({}, kernel),
        size_(request.size),
        rules_(request.rules),
        grade_(grade) {}

  // The first board of that grade on which from a third to two thirds of the inner open cells are
  // enclosed. Where the request allows none, it is the nearest of a bounded number.
  bool make(Random& random);

  // As for RegionsPuzzles.
  GridView board() const { return {best_.data(), size_}; }
  std::string_view failed_constraint() const { return puzzles_.failed_constraint(); }

 private:
  RegionsPuzzles puzzles_;
  regions::Capturer capturer_;
  Size size_;
  regions::Rules rules_;
  RegionsGrade grade_;
  std::string best_;
};

}  // namespace gridwalk::generate
