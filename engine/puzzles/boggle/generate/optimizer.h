// Searches for the best Boggle boards on the pipeline. Its records are annealing runs, and run i
// depends only on (seed, i). Runs are merged in order, so the threads do not change the result.
#pragma once

#include <cstdint>

#include "core/boggle/generate/annealer.h"
#include "engine/puzzles/boggle/generate/face_set.h"
#include "engine/puzzles/boggle/generate/shape.h"
#include "engine/run/row_task.h"

namespace gridwalk::boggle {

struct OptimizeOptions {
  Shape shape = Shape::of_size({4, 4});
  bool count_words = false;  // and not points
  std::size_t top = 1;
  std::uint64_t stop_at = UINT64_MAX;
  std::uint64_t evaluations = 2'000'000;  // enough for the best 4x4 board, most times
};

class Optimizer {
 public:
  // Throws UsageError.
  Optimizer(SharedGame game, const OptimizeOptions& options);

  const Game& game() const { return *game_; }

  // Once it is asked to stop, it soon returns the best that any run has seen.
  const generate::Leaderboard& run(std::uint64_t seed, int threads, Kernel kernel);

  // Writes the lines of those boards, best first. It borrows this, and needs to run on one thread.
  std::unique_ptr<Task> best_boards(const TaskOptions& options) const;

 private:
  SharedGame game_;
  FaceSet faces_;
  generate::AnnealRequest request_;
  std::uint64_t evaluations_;
  generate::Leaderboard best_;
};

// Writes the line of the board that `next_board` gives, for each record. It borrows `faces`, and
// needs to run on one thread.
std::unique_ptr<Task> task_of_boards(const SharedGame& game, const FaceSet& faces, Size size,
                                     std::function<std::span<const generate::Face>()> next_board,
                                     const TaskOptions& options);

}  // namespace gridwalk::boggle
