// Times the fixed workloads as jobs run: text in, through the pipeline, and lines out.
#pragma once

#include <optional>
#include <string>

#include "core/bench/workloads.h"
#include "core/kernel.h"
#include "engine/bench/bench_run.h"
#include "engine/game/game.h"
#include "engine/output/disk.h"

namespace gridwalk {

// With no path, the seeded list. Throws UsageError.
SharedGame bench_game(const std::optional<std::string>& word_list);

// A workload's input in a file in memory, and the task that answers it. One thread at a time.
class ReadyWorkload {
 public:
  ReadyWorkload(const bench::Workload& workload, const SharedGame& game, Kernel kernel);

  // Answers the input so many times over, and returns the seconds that took.
  double run(int threads, std::size_t times, bench::Signature* signature = nullptr);

 private:
  File file_;
  InputOptions input_;
  std::unique_ptr<Task> task_;
};

struct BenchOptions {
  std::optional<std::string> word_list;
  Kernel kernel = Kernel::kPortable;
  int threads = 1;
  int rounds = 1;
};

BenchRun measure_workloads(const BenchOptions& options);

}  // namespace gridwalk
