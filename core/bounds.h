// A range of whole numbers, with both its ends. By default it is all of them.
#pragma once

#include <cstdint>

namespace gridwalk {

struct Bounds {
  std::uint64_t least = 0;
  std::uint64_t most = UINT64_MAX;

  bool contain(std::uint64_t value) const { return value >= least && value <= most; }
  bool operator==(const Bounds&) const = default;
};

}  // namespace gridwalk
