// Which regions are captured. A plain value.
#pragma once

#include <cstdint>
#include <optional>

#include "core/grid.h"

namespace gridwalk::regions {

struct Rules {
  // Along how many axes at once a step between open cells may go. On a flat board, 1 gives four
  // neighbours and 2 gives eight. In a volume, 1 to 3 give 6, 18 and 26.
  int connectivity = 1;
  std::optional<std::uint64_t> max_size{};  // a larger region stays open

  bool operator==(const Rules&) const = default;

  std::uint64_t most_cells() const { return max_size.value_or(UINT64_MAX); }
  Neighbours neighbours() const {
    return connectivity == 1 ? Neighbours::kFour : Neighbours::kEight;
  }
};

}  // namespace gridwalk::regions
