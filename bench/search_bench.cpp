// Word Search: small boards beside the textbook search, large boards, and hard words.
// Each large board comes with one of ten times the cells; equal rates mean linear time.
#include <benchmark/benchmark.h>

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "bench/textbook_search.h"
#include "core/search/searcher.h"
#include "tests/core/search/boards.h"

namespace gridwalk::search {
namespace {

template <typename Solver>
void search_small_boards(benchmark::State& state, Solver solver, std::string_view letters) {
  constexpr int kBoards = 10'000;
  Random random(1);
  std::vector<TestBoard> boards;
  std::vector<std::string> words;
  for (int i = 0; i < kBoards; ++i) {
    boards.emplace_back(random_rows({6, 6}, letters, random));
    words.push_back(random_letters(15, letters, random));
  }
  for ([[maybe_unused]] auto iteration : state) {
    for (int i = 0; i < kBoards; ++i) {
      solver.prepare(boards[i].view());
      benchmark::DoNotOptimize(solver.find(words[i]));
    }
  }
  state.SetItemsProcessed(state.iterations() * kBoards);
}
BENCHMARK_CAPTURE(search_small_boards, skewed, Searcher({}), "aaaaaaaabc");
BENCHMARK_CAPTURE(search_small_boards, skewed_textbook, TextbookSearch(), "aaaaaaaabc");
BENCHMARK_CAPTURE(search_small_boards, even, Searcher({}), "abc");
BENCHMARK_CAPTURE(search_small_boards, even_textbook, TextbookSearch(), "abc");

// Items are cells.
template <typename Solver>
void time_one_word(benchmark::State& state, Solver& solver, const Query& puzzle, Verdict expected) {
  const TestBoard board(puzzle.rows);
  for ([[maybe_unused]] auto iteration : state) {
    solver.prepare(board.view());
    if (solver.find(puzzle.word) == expected) continue;
    state.SkipWithError("unexpected verdict");
    break;
  }
  state.SetItemsProcessed(state.iterations() * board.view().size.cells());
}

Size square_of(const benchmark::State& state) {
  return {static_cast<int>(state.range(0)), static_cast<int>(state.range(0))};
}

template <typename Solver>
void search_absent_word(benchmark::State& state, Solver solver) {
  Random random(2);
  const Query puzzle{random_rows(square_of(state), "abcdefghijklmnopqrstuvwxyz", random),
                     "thequickbrownfox"};
  time_one_word(state, solver, puzzle, Verdict::kAbsent);
}
BENCHMARK_CAPTURE(search_absent_word, gridwalk, Searcher({}))->Arg(1000)->Arg(3162);
BENCHMARK_CAPTURE(search_absent_word, textbook, TextbookSearch())->Arg(1000)->Arg(3162);

void search_word_as_long_as_the_board(benchmark::State& state) {
  const Size size = square_of(state);
  Searcher searcher({});
  time_one_word(state, searcher, {open_rows(size), as(size.cells())}, Verdict::kFound);
}
BENCHMARK(search_word_as_long_as_the_board)->Arg(316)->Arg(1000);

void search_hard_planted_word(benchmark::State& state) {
  const Size size = square_of(state);
  Random random(3);
  const Query puzzle = planted(size, random_letters(size.cells(), "ab", random), "a", random);
  Searcher searcher({});
  time_one_word(state, searcher, puzzle, Verdict::kFound);
}
BENCHMARK(search_hard_planted_word)->Arg(12)->Arg(16);

}  // namespace
}  // namespace gridwalk::search
