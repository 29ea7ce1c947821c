// Words in straight lines: solving beside a plain scan, and packing.
#include <benchmark/benchmark.h>

#include <set>

#include "bench/chosen_games.h"
#include "core/plain/solvers.h"
#include "core/search/straight/line_searcher.h"
#include "engine/base/clock.h"
#include "engine/base/errors.h"
#include "engine/puzzles/search/sheet_maker.h"
#include "tests/core/search/boards.h"

namespace gridwalk::straight {
namespace {

// Of 5 to 10 letters.
std::vector<std::string> listed_words(std::size_t count, Random& random) {
  const boggle::Lexicon& lexicon = chosen_games().with(bench::Twist::kNone)->lexicon();
  std::set<std::string_view> words;
  while (words.size() < count) {
    const std::string_view word = lexicon.spelling(random.pick(lexicon.playable()));
    if (word.size() >= 5 && word.size() <= 10) words.insert(word);
  }
  return {words.begin(), words.end()};
}

// Each round has new words, so that no branch is learned. Both sides count every occurrence.
void straight_solve(benchmark::State& state, Kernel kernel) {
  if (!cpu_runs(kernel)) return state.SkipWithError("this CPU cannot run the kernel");
  Random random(1);
  const search::TestBoard board(
      search::random_rows({1000, 1000}, "abcdefghijklmnopqrstuvwxyz", random));
  LineSearcher searcher(kAllDirections, kernel);
  double own_seconds = 0;
  double plain_seconds = 0;
  for ([[maybe_unused]] auto iteration : state) {
    const std::vector<std::string> words = listed_words(state.range(0), random);
    const std::vector<std::string_view> views(words.begin(), words.end());
    const Stopwatch own;
    const std::span<const Occurrences> found = searcher.find(board.view(), views);
    own_seconds += own.seconds();
    const Stopwatch plain;
    for (std::size_t i = 0; i < words.size(); ++i) {
      std::uint64_t count = 0;
      plain::visit_lines(board.view(), words[i], kAllDirections, [&](const Line&) { ++count; });
      if (count != found[i].count) state.SkipWithError("the answers differ");
    }
    plain_seconds += plain.seconds();
  }
  state.counters = {{"own_ms", 1000 * own_seconds / state.iterations()},
                    {"plain_ms", 1000 * plain_seconds / state.iterations()},
                    {"speedup", plain_seconds / own_seconds}};
}
BENCHMARK_CAPTURE(straight_solve, best, best_kernel())->Arg(1)->Arg(1000);
BENCHMARK_CAPTURE(straight_solve, avx2, Kernel::kAvx2)->Arg(1);
BENCHMARK_CAPTURE(straight_solve, portable, Kernel::kPortable)->Arg(1);

// So many words into 15x15, with the default options.
void straight_pack(benchmark::State& state) {
  const search::SheetRules rules;
  search::SheetMaker maker(rules, best_kernel());
  Random random(1);
  double made = 0;
  for ([[maybe_unused]] auto iteration : state) {
    state.PauseTiming();
    const WordSet set{listed_words(state.range(0), random), {}, Size{15, 15}, {}};
    state.ResumeTiming();
    try {
      maker.begin(set, 1, "");
      maker.make_next();
      ++made;
    } catch (const UsageError&) {
    }
  }
  state.counters["made"] = made;
}
BENCHMARK(straight_pack)->Arg(20)->Arg(24)->Iterations(300)->Unit(benchmark::kMicrosecond);
BENCHMARK(straight_pack)->DenseRange(26, 32, 2)->Iterations(20)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace gridwalk::straight
