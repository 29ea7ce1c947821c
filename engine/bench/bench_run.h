// What one run of `gridwalk bench` measured: as JSON, and as a table beside an earlier run. Users
// keep these files, so a key must go on meaning what it does.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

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

}  // namespace gridwalk
