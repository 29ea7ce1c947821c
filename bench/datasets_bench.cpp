// Graded prompts on one thread, from the seed to the line. Items are puzzles.

#include <benchmark/benchmark.h>

#include "engine/commands/commands.h"
#include "engine/run/pipeline/pipeline.h"

namespace gridwalk {
namespace {

template <typename GenerateSettings>
void graded_prompts(benchmark::State& state) {
  constexpr std::uint64_t kPuzzles = 2000;
  GenerateSettings settings;
  settings.count = kPuzzles;
  settings.seed = 1;
  settings.prompts = true;
  settings.difficulty = static_cast<Difficulty>(state.range(0));
  state.SetLabel(std::string(kLevelNames[*settings.difficulty]));
  const Task task = make_task(settings, {}, {}, {.threads = 1});
  for ([[maybe_unused]] auto iteration : state) run_task(task, [](std::string_view /*lines*/) {});
  state.SetItemsProcessed(state.iterations() * kPuzzles);
}
BENCHMARK(graded_prompts<search::GenerateSettings>)->DenseRange(0, 2)->UseRealTime();
BENCHMARK(graded_prompts<regions::GenerateSettings>)->DenseRange(0, 2)->UseRealTime();
BENCHMARK(graded_prompts<boggle::GenerateSettings>)->DenseRange(0, 2)->UseRealTime();

}  // namespace
}  // namespace gridwalk
