// The lane kernels, which solve boards of up to 32 cells. One kernel object a thread.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "core/boggle/game/board.h"
#include "core/boggle/game/lexicon.h"
#include "core/boggle/kernels/kernel_steps.h"
#include "core/boggle/kernels/tally.h"

namespace gridwalk::boggle {

struct LaneWork {
  std::span<const Board> boards;
  std::span<Answer> answers;
  Detail detail;
  bool with_hints;
  Tally& tally;
  // Gets the boards that are too large, wild or repetitive, and those that need their best paths.
  std::vector<std::size_t>& declined;
};

class LaneKernel {
 public:
  virtual ~LaneKernel() = default;
  virtual void solve(const LaneWork& work) = 0;
};

}  // namespace gridwalk::boggle
