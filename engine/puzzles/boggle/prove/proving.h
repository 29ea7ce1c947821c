// Prove on the pipeline. Its records are classes of boards, and its answer is all that they hold.
#pragma once

#include <memory>
#include <optional>

#include "engine/puzzles/boggle/game.h"
#include "engine/run/row_task.h"

namespace gridwalk::boggle {

struct ProveOptions {
  SharedGame game;
  Size size;
  std::optional<std::uint64_t> min_score;  // or what a short search reaches
  std::optional<std::uint64_t> sample;     // classes to time, in place of the proof
  FormatOptions format;
  Kernel kernel = Kernel::kPortable;
  int threads = 1;
};

struct Proving {
  std::unique_ptr<Task> task;
  std::uint64_t records = 0;
};

// Throws UsageError.
Proving proving(const ProveOptions& options);

}  // namespace gridwalk::boggle
