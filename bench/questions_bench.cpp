// Selections and reductions, as shares of the rate of `--fields score` on the same 4x4 dice boards.
// The two take turns, and the median of their rounds' ratios counts.

#include <benchmark/benchmark.h>

#include <algorithm>
#include <string>
#include <vector>

#include "bench/chosen_games.h"
#include "bench/dice_rolls.h"
#include "engine/base/threads.h"
#include "engine/commands/commands.h"
#include "engine/run/pipeline/pipeline.h"

namespace gridwalk {
namespace {

constexpr std::uint64_t kDiceBoards = 500'000;

struct Query {
  std::string name;
  boggle::Selection selection{};
  Sink sink{};
};

const Source& dice_boards() {
  static const Source source = [] {
    Source made;
    made.input.quiet = true;
    made.input.boards = {dice_rolls(kDiceBoards)};
    return made;
  }();
  return source;
}

double seconds_to_answer(const Query& query, int threads) {
  SolveSettings<boggle::Puzzle> settings;
  settings.selection = query.selection;
  settings.options.loaded = chosen_games().with(bench::Twist::kNone);
  const Task task = make_task(settings, dice_boards(), query.sink, {.threads = threads});
  BatchReader reader(task.source);
  const auto discard = [](std::string_view /*lines*/) {};
  const Stopwatch watch;
  write_ending(task, write_lines(reader, task, discard), discard);
  return watch.seconds();
}

void ask_beside_scores(benchmark::State& state, const Query& query) {
  const auto threads = static_cast<int>(state.range(0));
  std::vector<double> shares;
  for ([[maybe_unused]] auto _ : state) {
    const double scores =
        seconds_to_answer({.name = "scores", .sink = {.fields = "score"}}, threads);
    shares.push_back(scores / seconds_to_answer(query, threads));
  }
  std::ranges::sort(shares);
  state.counters["share_of_scores"] = shares[shares.size() / 2];
}

[[maybe_unused]] const bool questions_registered = [] {
  constexpr int kRounds = 15;
  for (const Query& query :
       std::vector<Query>{{.name = "min-score", .selection = {{.min_score = 700}}},
                          {.name = "top-100", .sink = {.top = 100}},
                          {.name = "summary", .sink = {.summary = true}},
                          {.name = "word-counts", .sink = {.word_counts = true}}}) {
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
