// Bounds one block of terms, small enough for the cache, for many boards. One kernel a thread.
#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "core/boggle/prove/kernels/lanes.h"

namespace gridwalk::prove {

using Bound = std::uint16_t;  // the largest stands for any larger

// The boards to bound: each parent, with the letters of each lane.
struct Frontier {
  const KeyLayout& layout;
  const Lanes& lanes;
  std::span<const Prefix> parents;
};

class BlockKernel {
 public:
  static constexpr std::size_t kMostTerms = 1 << 14;

  virtual ~BlockKernel() = default;

  // The bytes of a vector.
  virtual int width() const = 0;

  // Raises each of `to` to the one in `from` plus the bound of the terms, if that is higher. Both
  // have whole vectors of lanes for each parent. The terms are sorted by the levels after the
  // lanes.
  virtual void relax(std::span<const Term> terms, const Frontier& frontier, const Bound* from,
                     Bound* to) = 0;
};

std::unique_ptr<BlockKernel> make_portable_blocks();
std::unique_ptr<BlockKernel> make_avx2_blocks();
std::unique_ptr<BlockKernel> make_avx512_blocks();

}  // namespace gridwalk::prove
