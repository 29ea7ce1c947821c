// Selections and reductions, as shares of the rate of `--fields score` on the same 4x4 dice boards.
// The two take turns, and the median of their rounds' ratios counts.

#include <benchmark/benchmark.h>

#include <algorithm>
#include <string>
#include <vector>

#include "bench/chosen_games.h"
#include "engine/base/cpu_count.h"
#include "engine/puzzles/boggle/puzzle.h"
#include "engine/run/pipeline/pipeline.h"

namespace gridwalk {
namespace {

constexpr std::uint64_t kDiceBoards = 500'000;

struct Query {
  std::string name;
  boggle::Selection selection{};
  Reducing reducing{};
  std::optional<std::string> fields{};
};

const InputOptions& dice_boards() {
  static const InputOptions input = [] {
    InputOptions made;
    made.cells = boggle::Puzzle::kCells;
    made.quiet = true;
    const TaskOptions options{{Syntax::kTsv, "board"}, best_kernel()};
    const auto task = generating_task(boggle::Puzzle::generator({}, options), {.seed = 1}, options);
    Source source(nullptr, {}, kDiceBoards);
    std::string& text = made.boards.emplace_back();
    StageTimes unused;
    run_pipeline(source, *task, {},
                 {[&](std::string_view lines) { text += lines; }, [](const Batch&) {}}, unused);
    return made;
  }();
  return input;
}

double seconds_to_answer(const Query& query, int threads) {
  const auto task = reading_task(
      boggle::lines_of(chosen_games().with(bench::Twist::kNone), nullptr, query.selection),
      dice_boards(),
      {.format = {Syntax::kJsonl, query.fields},
       .kernel = best_kernel(),
       .reducing = query.reducing});
  RecordReader reader({}, dice_boards());
  Source source(&reader, {}, kEveryRecord);
  Reduction* const reduction = task->reduction();
  PipelineOutput output{[](std::string_view) {}, [](const Batch&) {}};
  if (reduction != nullptr) output.take_notes = [=](const Notes& notes) { reduction->take(notes); };
  StageTimes unused;
  const Stopwatch watch;
  run_pipeline(source, *task, {.threads = threads}, output, unused);
  if (reduction != nullptr) reduction->write({}, output.write);
  return watch.seconds();
}

void ask_beside_scores(benchmark::State& state, const Query& query) {
  const auto threads = static_cast<int>(state.range(0));
  std::vector<double> shares;
  for ([[maybe_unused]] auto _ : state) {
    const double scores = seconds_to_answer({.name = "scores", .fields = "score"}, threads);
    shares.push_back(scores / seconds_to_answer(query, threads));
  }
  std::ranges::sort(shares);
  state.counters["share_of_scores"] = shares[shares.size() / 2];
}

[[maybe_unused]] const bool questions_registered = [] {
  constexpr int kRounds = 15;
  for (const Query& query : std::vector<Query>{
           {.name = "min-score", .selection = {.score = {.least = 700}, .count = {}, .words = {}}},
           {.name = "top-100", .reducing = {Reduce::kTop, 100}},
           {.name = "summary", .reducing = {Reduce::kSummary}},
           {.name = "word-counts", .reducing = {Reduce::kWordCounts}}}) {
    benchmark::RegisterBenchmark(("questions/" + query.name).c_str(), ask_beside_scores, query)
        ->RangeMultiplier(2)
        ->Range(1, usable_cpus())
        ->Iterations(kRounds)
        ->Unit(benchmark::kMillisecond);
  }
  return true;
}();

}  // namespace
}  // namespace gridwalk
