// Each kernel's rate, and its ratio to a textbook solver's. gridwalk is timed on one thread, from
// text to lines. The textbook solver is timed on its solving alone, and for Boggle only scores.
// The two take turns, their best rounds count, and their answers must agree.

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <limits>
#include <memory>
#include <string>
#include <vector>

#include "bench/chosen_games.h"
#include "bench/textbook_boggle.h"
#include "bench/textbook_fill.h"
#include "bench/textbook_search.h"
#include "engine/base/clock.h"

namespace gridwalk {
namespace {

using bench::Asked;
using bench::Twist;

constexpr std::string_view kEvenLetters = "abcdefghijklmnopqrstuvwxyz";

// With more boards than a cache or a branch predictor can learn.
constexpr auto kRaces = std::to_array<bench::Workload>({
    {"4x4", Asked::kScore, {4, 4}, 20'000, bench::kBoggleLetters},
    {"4x4-even", Asked::kScore, {4, 4}, 50'000, kEvenLetters},
    {"4x4-words", Asked::kWords, {4, 4}, 20'000, bench::kBoggleLetters},
    {"4x4-paths", Asked::kPaths, {4, 4}, 20'000, bench::kBoggleLetters},
    {"4x4-bonus", Asked::kScore, {4, 4}, 20'000, bench::kBoggleLetters, Twist::kBonuses},
    {"4x4-wild", Asked::kScore, {4, 4}, 3'000, bench::kBoggleLetters, Twist::kWildcard},
    {"5x5", Asked::kScore, {5, 5}, 8'000, bench::kBoggleLetters},
    {"6x6", Asked::kScore, {6, 6}, 4'000, bench::kBoggleLetters},
    {"6x6-paths", Asked::kPaths, {6, 6}, 4'000, bench::kBoggleLetters},
    {"30x30", Asked::kScore, {30, 30}, 100, bench::kBoggleLetters},
    {"1000x1000", Asked::kScore, {1000, 1000}, 1, bench::kBoggleLetters},
    {"search-6x6", Asked::kFound, {6, 6}, 20'000, "AAAAAAAABC"},
    {"regions-20x20", Asked::kCaptured, {20, 20}, 20'000, "XO"},
    {"regions-4096x4096", Asked::kCaptured, {4096, 4096}, 1, "XXOOO"},
});

// The answer that is compared comes first.
std::string race_fields(Asked asked) {
  if (asked == Asked::kFound) return "found";
  if (asked == Asked::kCaptured) return "result";
  return asked == Asked::kPaths   ? "score,words,paths"
         : asked == Asked::kWords ? "score,words"
                                  : "score";
}

// Puts the answer, as a line has it but without quotes, in its second argument.
using Textbook = std::function<void(const bench::Question&, std::string&)>;

Textbook textbook_for(const bench::Workload& race) {
  const Size size = race.size;
  if (race.asked == Asked::kFound) {
    return [=, solver = search::TextbookSearch()](const auto& question, auto& answer) mutable {
      solver.prepare({question.board.data(), size});
      answer = solver.find(question.word) == search::Verdict::kFound ? "true" : "false";
    };
  }
  if (race.asked == Asked::kCaptured) {
    return [=, solver = regions::TextbookFill()](const auto& question, auto& answer) mutable {
      answer.resize(question.board.size());
      solver.solve({question.board.data(), size}, answer.data());
    };
  }
  const auto solver = std::make_shared<TextbookBoggle>(chosen_games().with(race.twist)->lexicon());
  return [=](const auto& question, auto& answer) {
    answer = std::to_string(solver->score(question, size));
  };
}

std::vector<std::string> first_values(std::string_view lines) {
  std::vector<std::string> values;
  for (; !lines.empty(); lines.remove_prefix(lines.find('\n') + 1)) {
    lines.remove_prefix(lines.find_first_not_of(R"(:")", lines.find(':')));
    values.emplace_back(lines.substr(0, lines.find_first_of(R"(",})")));
  }
  return values;
}

void run_race(benchmark::State& state, const bench::Workload& race, Kernel kernel) {
  const std::vector<bench::Question> questions = bench::questions_of(race);
  const Textbook textbook = textbook_for(race);
  ReadyWorkload ready(race, chosen_games(), kernel, race_fields(race.asked));
  std::string lines;
  const double once = ready.run(1, 1, [&](std::string_view some) { lines += some; });
  constexpr double kRoundSeconds = 0.3;
  const auto times = 1 + static_cast<std::size_t>(kRoundSeconds / once);

  std::vector<std::string> answers(questions.size());
  double ours = std::numeric_limits<double>::max();
  double theirs = ours;
  for ([[maybe_unused]] auto _ : state) {
    const Stopwatch watch;
    for (std::size_t i = 0; i < questions.size(); ++i) textbook(questions[i], answers[i]);
    theirs = std::min(theirs, watch.seconds());
    ours = std::min(ours, ready.run(1, times) / static_cast<double>(times));
  }
  if (first_values(lines) != answers) return state.SkipWithError("the answers differ");
  state.counters["boards_a_second"] = static_cast<double>(questions.size()) / ours;
  state.counters["times_textbook"] = theirs / ours;
}

[[maybe_unused]] const bool races_registered = [] {
  constexpr int kRounds = 5;
  for (const bench::Workload& race : kRaces) {
    for (const Kernel kernel : available_kernels()) {
      const std::string name = fmt::format("race/{}/{}", race.name, kernel_name(kernel));
      benchmark::RegisterBenchmark(name.c_str(), run_race, race, kernel)
          ->Iterations(kRounds)
          ->Unit(benchmark::kMillisecond);
    }
  }
  return true;
}();

}  // namespace
}  // namespace gridwalk
