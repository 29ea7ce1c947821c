// What `gridwalk bench` measures, and how a run is saved and compared.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/bench/workloads.h"
#include "core/kernel.h"
#include "engine/io/disk.h"
#include "engine/puzzles/boggle/game.h"

namespace gridwalk {

// Boards a second, over the rounds.
struct WorkloadRate {
  std::string name;
  double median = 0;
  double slowest = 0;
  double fastest = 0;
  double trie_steps = 0;     // a board; zero where they are not counted
  std::string answers_hash;  // the signature of its own lines; empty if a saved run has none
};

struct BenchRun {
  std::string cpu;
  std::string kernel;
  std::uint64_t threads = 0;
  std::string word_list_hash;
  std::string signature;
  std::vector<WorkloadRate> workloads;
};

std::string to_json(const BenchRun& run);

// Throws UsageError.
BenchRun read_bench_run(const std::string& path);

// A signature has changed, or some workload's fastest round is clearly slower than its slowest
// round was.
bool has_regressed(const BenchRun& now, const BenchRun& before);

// `before` may be null.
std::string bench_table(const BenchRun& now, const BenchRun* before);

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
