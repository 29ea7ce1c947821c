// Graded prompts on one thread, from the seed to the line. Items are puzzles.

#include <benchmark/benchmark.h>

#include "engine/puzzles/table.h"
#include "engine/run/pipeline/pipeline.h"

namespace gridwalk {
namespace {

template <typename Puzzle>
void graded_prompts(benchmark::State& state) {
  constexpr std::uint64_t kPuzzles = 2000;
  const TaskOptions options{.format = {},
                            .kernel = best_kernel(),
                            .prompts = true,
                            .difficulty = static_cast<Difficulty>(state.range(0))};
  state.SetLabel(std::string(kLevelNames[*options.difficulty]));
  const auto task = generating_task(Puzzle::generator({}, options), {.seed = 1}, options);
  for ([[maybe_unused]] auto iteration : state) {
    Source source(nullptr, {}, kPuzzles);
    StageTimes unused;
    run_pipeline(source, *task, {.threads = 1}, {[](std::string_view) {}, [](const Batch&) {}},
                 unused);
  }
  state.SetItemsProcessed(state.iterations() * kPuzzles);
}
BENCHMARK(graded_prompts<search::Puzzle>)->DenseRange(0, 2)->UseRealTime();
BENCHMARK(graded_prompts<regions::Puzzle>)->DenseRange(0, 2)->UseRealTime();
BENCHMARK(graded_prompts<boggle::Puzzle>)->DenseRange(0, 2)->UseRealTime();

}  // namespace
}  // namespace gridwalk
