// Solves Boggle boards, each by the fastest means that can take it. One Solver a thread; the
// Lexicon is shared and must outlive it.
#pragma once

#include <functional>
#include <memory>
#include <span>
#include <utility>

#include "core/boggle/game/board.h"
#include "core/boggle/game/lexicon.h"
#include "core/boggle/kernels/kernel_steps.h"
#include "core/boggle/tracer.h"
#include "core/kernel.h"

namespace gridwalk::boggle {

// Past this, a board fails as out of steps.
StepLimit budget_for(const Board& board);

class Solver {
 public:
  // Boards to pass at once for full speed.
  static constexpr std::size_t kGroup = 128;

  // Fewer do if they are large.
  static bool is_full_group(std::size_t boards, std::size_t cells) {
    return boards == kGroup || cells >= kGroup * 64;
  }

  // `parallel_for`, if given, shares out the work of a large board.
  Solver(const Lexicon& lexicon, Kernel kernel, ParallelFor parallel_for = {})
      : Solver(lexicon, steps_of(kernel), std::move(parallel_for)) {}
  Solver(const Lexicon& lexicon, KernelSteps steps, ParallelFor parallel_for = {});
  ~Solver();

  // Returns how many boards it solved: all, unless `enough` says so ahead of one that may be slow.
  // The first is always solved.
  std::size_t solve(std::span<const Board> boards, Detail detail, std::span<Answer> answers,
                    const std::function<bool()>& enough = {}, bool with_hints = false);

 private:
  class Impl;

  std::unique_ptr<Impl> impl_;
};

}  // namespace gridwalk::boggle
