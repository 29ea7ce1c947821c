// Copies the cells of one array to another of the same shape, whatever their strides.
#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>
#include <cstring>

#include "core/stop_token.h"

namespace gridwalk::regions {

// Of layers, rows and columns. Strides are in bytes.
using ByAxis = std::array<std::ptrdiff_t, 3>;

inline ByAxis strides_in_order(ByAxis shape, int cell_bytes) {
  return {shape[1] * shape[2] * cell_bytes, shape[2] * cell_bytes, cell_bytes};
}

struct StridedCopy {
  ByAxis shape;
  int cell_bytes;  // 1, 2, 4 or 8
  const char* from;
  ByAxis from_strides;
  char* to;
  ByAxis to_strides;

  // It goes through the array that has these strides in the order of its memory.
  void run(ByAxis leading) const {
    std::array<int, 3> axes{0, 1, 2};
    std::ranges::sort(axes, std::greater(), [&](int axis) { return std::abs(leading[axis]); });
    if (cell_bytes == 1) return run_along<1>(axes);
    if (cell_bytes == 2) return run_along<2>(axes);
    cell_bytes == 4 ? run_along<4>(axes) : run_along<8>(axes);
  }

 private:
  template <int kBytes>
  void run_along(std::array<int, 3> axes) const {
    const auto [outer, middle, inner] = axes;
    const std::ptrdiff_t count = shape[inner];
    const std::ptrdiff_t from_step = from_strides[inner];
    const std::ptrdiff_t to_step = to_strides[inner];
    for (std::ptrdiff_t i = 0, done = 0; i < shape[outer]; ++i) {
      for (std::ptrdiff_t j = 0; j < shape[middle]; ++j, done += count) {
        check_for_stop_sometimes(done, count);
        const char* const source = from + i * from_strides[outer] + j * from_strides[middle];
        char* const target = to + i * to_strides[outer] + j * to_strides[middle];
        if (from_step == kBytes && to_step == kBytes) {
          std::memcpy(target, source, count * kBytes);
          continue;
        }
        for (std::ptrdiff_t k = 0; k < count; ++k)
          std::memcpy(target + k * to_step, source + k * from_step, kBytes);
      }
    }
  }
};

}  // namespace gridwalk::regions
