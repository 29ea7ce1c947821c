// Boggle without reading or writing: each kernel beside the textbook search, and building the trie.
// GRIDWALK_BENCH_DICT names a word list to use in place of the seeded one.

#include <benchmark/benchmark.h>

#include <array>
#include <cstdlib>
#include <deque>

#include "core/bench/trie_steps.h"
#include "core/boggle/solver.h"
#include "engine/bench/measure.h"
#include "engine/output/line_writer.h"

namespace gridwalk {
namespace {

const boggle::Lexicon& bench_lexicon() {
  const char* const path = std::getenv("GRIDWALK_BENCH_DICT");
  static const SharedGame game = bench_game(path ? std::optional<std::string>(path) : std::nullopt);
  return game->lexicon();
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

// Depth first, over a trie of pointers.
class TextbookBoggle {
 public:
  explicit TextbookBoggle(const boggle::Lexicon& lexicon) {
    for (const boggle::WordId word : lexicon.playable()) {
      Node* node = &nodes_.front();
      for (const boggle::Letter letter : lexicon.letters(word)) {
        Node*& child = node->children[letter % kBlocked];
        if (child == nullptr) child = &nodes_.emplace_back();
        node = child;
      }
      node->points = lexicon.points(word);
    }
  }

  std::uint64_t score(const boggle::Board& board) {
    ++boards_;
    const auto [rows, cols] = board.size;
    const int stride = cols + 2;
    around_ = {-stride - 1, -stride, -stride + 1, -1, 1, stride - 1, stride, stride + 1};
    framed_.assign(static_cast<std::size_t>(rows + 2) * stride, kBlocked);
    for (int row = 0; row < rows; ++row) {
      for (int col = 0; col < cols; ++col) {
        framed_[(row + 1) * stride + col + 1] = std::min(board.tiles[row * cols + col], kBlocked);
      }
    }
    std::uint64_t total = 0;
    for (boggle::Tile& tile : framed_) {
      if (Node* const first = nodes_.front().children[tile]) total += walk(&tile, *first);
    }
    return total;
  }

 private:
  static constexpr boggle::Tile kBlocked = 26;  // the frame, and the cells of the path

  struct Node {
    std::array<Node*, kBlocked + 1> children{};
    std::uint64_t points = 0;
    std::uint64_t last_board = 0;
  };

  std::uint64_t walk(boggle::Tile* cell, Node& node) {
    std::uint64_t total = 0;
    if (node.points != 0 && std::exchange(node.last_board, boards_) != boards_) total = node.points;
    const boggle::Tile letter = std::exchange(*cell, kBlocked);
    for (const int offset : around_) {
      if (Node* const child = node.children[cell[offset]]) total += walk(cell + offset, *child);
    }
    *cell = letter;
    return total;
  }

  std::vector<boggle::Tile> framed_;
  std::array<int, 8> around_{};
  std::deque<Node> nodes_{1};
  std::uint64_t boards_ = 0;
};

void boggle_textbook(benchmark::State& state) {
  const std::vector<boggle::Board> boards = boggle_boards(static_cast<int>(state.range(0)));
  TextbookBoggle solver(bench_lexicon());
  for ([[maybe_unused]] auto _ : state) {
    for (const boggle::Board& board : boards) benchmark::DoNotOptimize(solver.score(board));
  }
  report_boggle_rates(state);
}

void boggle_kernel(benchmark::State& state, Kernel kernel, boggle::Detail detail) {
  if (!cpu_runs(kernel)) return state.SkipWithError("this CPU cannot run it");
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

void format_words(benchmark::State& state, Syntax syntax) {
  const boggle::Lexicon& lexicon = bench_lexicon();
  const std::vector<boggle::Board> boards = boggle_boards(4);
  std::vector<boggle::Answer> answers(boards.size());
  boggle::Solver(lexicon, best_kernel()).solve(boards, boggle::Detail::kWords, answers);
  const LineFormat format({syntax, {}}, {Field::kIndex, Field::kWords}, {});
  Buffer line;
  for ([[maybe_unused]] auto _ : state) {
    for (const boggle::Answer& answer : answers) {
      line.clear();
      LineWriter writer(format, line);
      writer.line({}, [&](Field) {
        writer.words(answer.count,
                     [&](std::size_t i) { return lexicon.spelling(answer.words[i]); });
      });
      benchmark::DoNotOptimize(line.data());
    }
  }
  state.SetItemsProcessed(state.iterations() * std::ssize(answers));
}

void small_sides(benchmark::internal::Benchmark* suite) {
  suite->Arg(4)->Arg(5)->Arg(6)->Unit(benchmark::kMillisecond);
}

// The second has ten times the cells.
void large_sides(benchmark::internal::Benchmark* suite) {
  suite->Arg(316)->Arg(1000)->Unit(benchmark::kMillisecond);
}

using boggle::Detail;
BENCHMARK(boggle_textbook)->Apply(small_sides)->Apply(large_sides);
BENCHMARK_CAPTURE(boggle_kernel, portable, Kernel::kPortable, Detail::kScore)
    ->Apply(small_sides)
    ->Apply(large_sides);
BENCHMARK_CAPTURE(boggle_kernel, avx2, Kernel::kAvx2, Detail::kScore)
    ->Apply(small_sides)
    ->Apply(large_sides);
BENCHMARK_CAPTURE(boggle_kernel, avx512, Kernel::kAvx512, Detail::kScore)->Apply(small_sides);
BENCHMARK_CAPTURE(boggle_kernel, best_words, best_kernel(), Detail::kWords)->Apply(small_sides);
BENCHMARK_CAPTURE(boggle_kernel, best_paths, best_kernel(), Detail::kPaths)->Apply(small_sides);
BENCHMARK(build_trie)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(format_words, jsonl, Syntax::kJsonl)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(format_words, csv, Syntax::kCsv)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace gridwalk
