// Thread scaling of the whole pipeline, on the workloads of `gridwalk bench`.

#include <benchmark/benchmark.h>

#include "bench/chosen_games.h"
#include "engine/base/threads.h"

namespace gridwalk {
namespace {

void on_threads(benchmark::State& state, const bench::Workload& workload) {
  const auto threads = static_cast<int>(state.range(0));
  const std::int64_t times = 8 * threads;
  ReadyWorkload ready(workload, chosen_games(), best_kernel());
  for ([[maybe_unused]] auto _ : state) ready.run(threads, times);
  state.SetItemsProcessed(state.iterations() * times * static_cast<std::int64_t>(workload.boards));
}

[[maybe_unused]] const bool threads_registered = [] {
  for (const bench::Workload& workload : bench::kWorkloads) {
    benchmark::RegisterBenchmark(("threads/" + std::string(workload.name)).c_str(), on_threads,
                                 workload)
        ->RangeMultiplier(2)
        ->Range(1, usable_cpus())
        ->UseRealTime()
        ->Unit(benchmark::kMillisecond);
  }
  return true;
}();

}  // namespace
}  // namespace gridwalk
