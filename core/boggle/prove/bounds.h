// Upper bounds for the boards of a class, once its first levels have their letters. One a thread.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "core/boggle/prove/kernels/block_kernel.h"
#include "core/huge_pages.h"
#include "core/kernel.h"

namespace gridwalk::prove {

class Bounds {
 public:
  explicit Bounds(Kernel kernel, std::size_t block_terms = BlockKernel::kMostTerms);

  Lanes lanes_from(const KeyLayout& layout, int level) const {
    return {layout, level, kernel_->width()};
  }

  // The parents, each with the digits of each lane, whose bound is `least` or more. The terms are
  // sorted by the levels after the lanes.
  std::vector<Prefix> survivors(std::span<const Term> terms, const Frontier& frontier, int least);

 private:
  std::size_t stride(const Frontier& frontier) const {
    return frontier.lanes.vectors * kernel_->width();
  }

  Bound* new_vertex(const Frontier& frontier, std::size_t depth);
  void relax(std::span<const Term> terms, const Frontier& frontier, const Bound* from, Bound* to,
             std::size_t depth);

  std::unique_ptr<BlockKernel> kernel_;
  std::size_t block_terms_;
  std::vector<HugeVector<Bound>> vertices_;  // between blocks, as a stack
};

}  // namespace gridwalk::prove
