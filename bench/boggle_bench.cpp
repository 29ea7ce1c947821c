// Boggle without reading or writing: each kernel beside the textbook search, and building the trie.

#include <benchmark/benchmark.h>

#include <algorithm>
#include <vector>

#include "bench/chosen_games.h"
#include "bench/textbook_boggle.h"
#include "core/bench/trie_steps.h"
#include "core/boggle/solver.h"
#include "core/random.h"
#include "engine/rows/row_writer.h"

namespace gridwalk {
namespace {

const boggle::Lexicon& bench_lexicon() {
  return chosen_games().with(bench::Twist::kNone)->lexicon();
}

std::vector<bench::Question> boggle_questions(int side) {
  const std::size_t count = std::max(1, 320'000 / side / side / (side > 8 ? 100 : 1));
  return bench::questions_of({"", {}, {side, side}, count, bench::kBoggleLetters});
}

std::vector<boggle::Board> boggle_boards(int side) {
  std::vector<boggle::Board> boards;
  for (const bench::Question& question : boggle_questions(side)) {
    boggle::Board& board = boards.emplace_back();
    board.size = {side, side};
    for (const char cell : question.board) {
      if (cell != '/') board.tiles.push_back(bench_lexicon().alphabet().letter(cell));
    }
  }
  return boards;
}

void report_boggle_rates(benchmark::State& state) {
  const int side = static_cast<int>(state.range(0));
  const auto questions = boggle_questions(side);
  state.SetItemsProcessed(state.iterations() * std::ssize(questions));
  if (side > 8) return;
  double steps = 0;
  for (const bench::Question& question : questions) {
    steps += bench::trie_steps(bench_lexicon(), {question.board.data(), {side, side}});
  }
  state.counters["steps_a_board"] = steps / questions.size();
  state.counters["time_a_step"] = {
      steps, benchmark::Counter::kIsIterationInvariantRate | benchmark::Counter::kInvert};
}

void boggle_textbook(benchmark::State& state) {
  const int side = static_cast<int>(state.range(0));
  const std::vector<bench::Question> questions = boggle_questions(side);
  TextbookBoggle solver(bench_lexicon());
  for ([[maybe_unused]] auto _ : state) {
    for (const bench::Question& question : questions)
      benchmark::DoNotOptimize(solver.score(question, {side, side}));
  }
  report_boggle_rates(state);
}

void boggle_kernel(benchmark::State& state, Kernel kernel, boggle::Detail detail) {
  const std::vector<boggle::Board> boards = boggle_boards(static_cast<int>(state.range(0)));
  boggle::Solver solver(bench_lexicon(), kernel);
  std::vector<boggle::Answer> answers(boggle::Solver::kGroup);
  for ([[maybe_unused]] auto _ : state) {
    for (std::size_t first = 0; first < boards.size(); first += answers.size()) {
      const std::size_t count = std::min(answers.size(), boards.size() - first);
      solver.solve(std::span(boards).subspan(first, count), detail, answers);
    }
  }
  report_boggle_rates(state);
}

void build_trie(benchmark::State& state) {
  const boggle::Lexicon& lexicon = bench_lexicon();
  for ([[maybe_unused]] auto _ : state)
    benchmark::DoNotOptimize(lexicon.trie_of(lexicon.playable()));
  state.SetItemsProcessed(state.iterations() * std::ssize(lexicon.playable()));
}

void format_words(benchmark::State& state, Format format) {
  const boggle::Lexicon& lexicon = bench_lexicon();
  const std::vector<boggle::Board> boards = boggle_boards(4);
  std::vector<boggle::Answer> answers(boards.size());
  boggle::Solver(lexicon, best_kernel()).solve(boards, boggle::Detail::kWords, answers);
  const auto writer = Sink{format}.writer_for(Schema("index,words"));
  Row row{{"index", std::uint64_t{0}}, {"words", {}}};
  Buffer line;
  for ([[maybe_unused]] auto _ : state) {
    for (const boggle::Answer& answer : answers) {
      line.clear();
      row.members().back().value = value::WordIds{answer.words, &lexicon.spellings()};
      writer->write(row, line);
      benchmark::DoNotOptimize(line.data());
    }
  }
  state.SetItemsProcessed(state.iterations() * std::ssize(answers));
}

// A quarter of the tiles are wildcards.
void many_wildcards(benchmark::State& state, bool with_hints) {
  const int side = static_cast<int>(state.range(0));
  boggle::Solver solver(bench_lexicon(), best_kernel());
  Random random(1);
  boggle::Board board;
  board.reset({side, side});
  boggle::Answer answer;
  for ([[maybe_unused]] auto _ : state) {
    for (boggle::Tile& tile : board.tiles) {
      const boggle::Letter letter =
          bench_lexicon().alphabet().letter(random.pick(bench::kBoggleLetters));
      tile = random.chance(0.25) ? boggle::kWildcard : letter;
    }
    solver.solve({&board, 1}, boggle::Detail::kScore, {&answer, 1}, {}, with_hints);
    if (answer.failure != boggle::Failure::kNone) return state.SkipWithError("out of steps");
  }
}

void wild_sides(benchmark::internal::Benchmark* suite) {
  suite->Arg(10)->Arg(30)->Iterations(5)->Unit(benchmark::kMillisecond);
}

void small_sides(benchmark::internal::Benchmark* suite) {
  suite->Arg(4)->Arg(5)->Arg(6)->Arg(30)->Unit(benchmark::kMillisecond);
}

// The second has ten times the cells.
void large_sides(benchmark::internal::Benchmark* suite) {
  suite->Arg(316)->Arg(1000)->Unit(benchmark::kMillisecond);
}

using boggle::Detail;
BENCHMARK(boggle_textbook)->Apply(small_sides)->Apply(large_sides);
[[maybe_unused]] const bool boggle_registered = [] {
  for (const Kernel kernel : available_kernels()) {
    const std::string name = "boggle_kernel/" + std::string(kernel_name(kernel));
    benchmark::RegisterBenchmark(name.c_str(), boggle_kernel, kernel, Detail::kScore)
        ->Apply(small_sides)
        ->Apply(large_sides);
  }
  return true;
}();
BENCHMARK_CAPTURE(boggle_kernel, best_words, best_kernel(), Detail::kWords)->Apply(small_sides);
BENCHMARK_CAPTURE(boggle_kernel, best_paths, best_kernel(), Detail::kPaths)->Apply(small_sides);
BENCHMARK_CAPTURE(many_wildcards, score, false)->Apply(wild_sides);
BENCHMARK_CAPTURE(many_wildcards, hints, true)->Apply(wild_sides);
BENCHMARK(build_trie)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(format_words, jsonl, Format::kJsonl)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(format_words, csv, Format::kCsv)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace gridwalk
