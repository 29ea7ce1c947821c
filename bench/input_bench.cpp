// Reading without solving: each form cut and parsed from a file in memory, and word lists.

#include <benchmark/benchmark.h>

#include <algorithm>
#include <string>
#include <vector>

#include "core/random.h"
#include "engine/puzzles/table.h"
#include "engine/records/lists/word_list_reader.h"
#include "engine/records/record_parser.h"
#include "engine/records/record_reader.h"
#include "tests/engine/records/saved_files.h"

namespace gridwalk {
namespace {

constexpr std::string_view kLowerCaseLetters = "abcdefghijklmnopqrstuvwxyz";

// How to write a square board.
struct BoardText {
  CellSyntax cells;
  std::string_view before;
  std::string_view between_cells;
  std::string_view between_rows;
  std::string_view after;
};

std::string write_boards(const BoardText& form, int side) {
  constexpr std::size_t kFileBytes = std::size_t{8} << 20;
  const std::string_view cells = form.cells.symbols.empty() ? kLowerCaseLetters : "XO";
  Random random(side);
  std::string text;
  while (text.size() < kFileBytes) {
    text += form.before;
    for (int cell = 0; cell < side * side; ++cell) {
      if (cell > 0) text += cell % side == 0 ? form.between_rows : form.between_cells;
      text += random.pick(cells);
    }
    text += form.after;
  }
  return text;
}

void read_boards(benchmark::State& state, const BoardText& form) {
  const std::string text = write_boards(form, static_cast<int>(state.range(0)));
  const saved::File file(text);
  InputOptions options;
  options.cells = form.cells;
  options.quiet = true;
  RecordParser parser(options);
  RawBatch batch;
  std::int64_t records = 0;
  for ([[maybe_unused]] auto _ : state) {
    RecordReader reader({file.path()}, options);
    while (reader.read(batch, 1024, std::size_t{256} << 10)) {
      for (std::size_t i = 0; i < batch.size(); ++i) {
        if (!parser.parse(batch, i).error.empty()) return state.SkipWithError("a bad record");
      }
      records += std::ssize(batch);
    }
  }
  state.SetItemsProcessed(records);
  state.SetBytesProcessed(state.iterations() * std::ssize(text));
}

void read_words(benchmark::State& state) {
  Random random(1);
  std::vector<std::string> words(state.range(0));
  for (std::string& word : words) {
    for (int i = random.between(5, 13); i > 0; --i) word += random.pick(kLowerCaseLetters);
  }
  std::ranges::sort(words);
  std::string text;
  for (const std::string& word : words) text += word + "\n";
  for ([[maybe_unused]] auto _ : state)
    benchmark::DoNotOptimize(read_word_list({{"words", text}}, {}));
  state.SetItemsProcessed(state.iterations() * state.range(0));
}

constexpr BoardText kBoggleLines{boggle::Puzzle::kCells, "", "", "/", "\n"};
constexpr BoardText kFlatLines{boggle::Puzzle::kCells, "", "", "", "\n"};
constexpr BoardText kRegionLines{regions::Puzzle::kCells, "", "", "/", "\n"};
constexpr BoardText kSpacedGrid{regions::Puzzle::kCells, "", " ", "\n", "\n\n"};
constexpr BoardText kJsonLines{search::Puzzle::kCells, R"({"board": ")", "", "/",
                               "\", \"word\": \"abcdefghijklmno\"}\n"};
constexpr BoardText kJsonCells{regions::Puzzle::kCells, R"([[")", R"(",")", R"("],[")", "\"]]\n"};

BENCHMARK_CAPTURE(read_boards, boggle_lines, kBoggleLines)->Arg(4);
BENCHMARK_CAPTURE(read_boards, flat_lines, kFlatLines)->Arg(4);
BENCHMARK_CAPTURE(read_boards, region_lines, kRegionLines)->Arg(20)->Arg(1296)->Arg(4096);
BENCHMARK_CAPTURE(read_boards, spaced_grid, kSpacedGrid)->Arg(20)->Arg(64);
BENCHMARK_CAPTURE(read_boards, json_lines, kJsonLines)->Arg(6);
BENCHMARK_CAPTURE(read_boards, json_cells, kJsonCells)->Arg(20)->Arg(64);
BENCHMARK(read_words)->Arg(170'000)->Arg(1'700'000)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace gridwalk
