// Searches for the best Boggle boards on the pipeline. Its records are annealing runs, and run i
// depends only on (seed, i). Runs are merged in order, so the threads do not change the result.
#pragma once

#include <atomic>
#include <cstdint>

#include "core/boggle/generate/annealer.h"

namespace gridwalk {

struct OptimizeOptions {
  std::uint64_t seed = 0;
  std::uint64_t evaluations = 0;  // the most boards to solve
  int threads = 1;
  Kernel kernel = Kernel::kPortable;
};

// Once `*stop` is set, it soon returns the best that any run has seen.
generate::Leaderboard optimize(const generate::AnnealRequest& request,
                               const OptimizeOptions& options, const std::atomic<bool>* stop);

}  // namespace gridwalk
