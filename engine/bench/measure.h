// Times the fixed workloads as jobs run: text in, through the pipeline, and lines out.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "core/bench/workloads.h"
#include "core/kernel.h"
#include "engine/bench/bench_run.h"
#include "engine/io/disk.h"
#include "engine/puzzles/boggle/game.h"

namespace gridwalk {

// One word list under the rules of each workload.
class BenchGames {
 public:
  // With no path, the seeded list. Throws UsageError.
  explicit BenchGames(const std::optional<std::string>& word_list);

  const boggle::SharedGame& with(bench::Twist twist) const {
    return twist == bench::Twist::kBonuses ? with_values_ : plain_;
  }

 private:
  boggle::SharedGame plain_;
  boggle::SharedGame with_values_;
};

// A workload's input in a file in memory, and the task that answers it. One thread at a time.
class ReadyWorkload {
 public:
  // With no `fields`, lines have the one that the workload asks for.
  ReadyWorkload(const bench::Workload& workload, const BenchGames& games, Kernel kernel,
                const std::string& fields = {});

  // Answers the input so many times over, and returns the seconds that took.
  double run(
      int threads, std::size_t times,
      const std::function<void(std::string_view)>& take_lines = [](std::string_view) {});

 private:
  File file_;
  Task task_;
};

struct BenchOptions {
  std::optional<std::string> word_list;
  Kernel kernel = Kernel::kPortable;
  int threads = 1;
  int rounds = 1;
};

BenchRun measure_workloads(const BenchOptions& options);

}  // namespace gridwalk
