// Packing, tiling, a year's calendar and hints, on one thread and with the list loaded.

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "core/boggle/generate/boggle_puzzles.h"
#include "core/boggle/hinter.h"
#include "engine/base/clock.h"
#include "engine/base/errors.h"
#include "engine/puzzles/boggle/generate/board_generator.h"
#include "engine/puzzles/boggle/generate/packing.h"
#include "engine/run/pipeline/pipeline.h"

namespace gridwalk::boggle {
namespace {

// With the built-in list, if none is named: the seeded one has no words of people's.
Order chosen_order() {
  Order order;
  if (const char* const path = std::getenv("GRIDWALK_BENCH_DICT"))
    order.game.dict = ListSource{{path}};
  return order;
}

const Workshop& dice_workshop() {
  static const auto shop = [] {
    auto stocked =
        std::make_shared<Workshop>(chosen_order(), std::nullopt, Lists(chosen_order(), false));
    stocked->mix_palettes();
    return stocked;
  }();
  return *shop;
}

const Lexicon& chosen_lexicon() { return dice_workshop().lists.game->lexicon(); }

std::vector<Board> rolled_boards(std::size_t count) {
  generate::BogglePuzzles puzzles(dice_workshop().request, best_kernel(), {});
  Random random(1);
  std::vector<Board> boards(count);
  for (Board& board : boards) {
    puzzles.make(random);
    dice_workshop().request.words.paint({4, 4}, puzzles.faces(), board);
  }
  return boards;
}

// With no q, so that a letter is a cell.
std::string any_word_of(std::size_t length, Random& random) {
  for (;;) {
    const WordId word = random.pick(chosen_lexicon().playable());
    const std::string_view spelling = chosen_lexicon().spelling(word);
    if (spelling.size() == length && spelling.find('q') == std::string_view::npos)
      return std::string(spelling);
  }
}

void time_packing(benchmark::State& state, const std::vector<PackOrder>& orders, bool tile) {
  const Packing packing({chosen_order().game, {}, tile}, best_kernel());
  double slowest = 0;
  double cells = 0;
  double refused = 0;
  for ([[maybe_unused]] auto iteration : state) {
    cells = refused = 0;
    for (std::size_t i = 0; i < orders.size(); ++i) {
      const Stopwatch watch;
      try {
        cells = std::max<double>(cells, packing.pack(orders[i], i, "").size.cells());
      } catch (const UsageError&) {
        ++refused;
      }
      slowest = std::max(slowest, watch.seconds());
    }
  }
  state.counters = {{"slowest_s", slowest}, {"most_cells", cells}, {"refused", refused}};
  state.SetItemsProcessed(state.iterations() * orders.size());
}

void themes_twelve_words(benchmark::State& state) {
  Solver solver(chosen_lexicon(), best_kernel());
  Random random(1);
  std::vector<PackOrder> orders;
  for (const Board& board : rolled_boards(2000)) {
    Answer answer;
    solver.solve({&board, 1}, Detail::kWords, {&answer, 1});
    std::erase_if(answer.words,
                  [](WordId word) { return chosen_lexicon().letters(word).size() < 5; });
    if (answer.words.size() < 12 || orders.size() == 500) continue;
    random.shuffle(answer.words);
    PackOrder& order = orders.emplace_back(PackOrder{{}, {}, Size{4, 4}, {}});
    for (std::size_t i = 0; i < 12; ++i)
      order.words.emplace_back(chosen_lexicon().spelling(answer.words[i]));
  }
  time_packing(state, orders, false);
}
BENCHMARK(themes_twelve_words)->Unit(benchmark::kMillisecond);

void themes_planets(benchmark::State& state) {
  const PackOrder planets{
      {"mercury", "venus", "earth", "mars", "jupiter", "saturn", "uranus", "neptune"}, {}, {}, {}};
  time_packing(state, std::vector(20, planets), false);
}
BENCHMARK(themes_planets)->Unit(benchmark::kMillisecond);

void themes_tiles(benchmark::State& state) {
  Random random(1);
  std::vector<PackOrder> orders(500);
  for (PackOrder& order : orders) {
    order = {{}, any_word_of(random.between(8, 11), random), Size{8, 6}, {}};
    for (std::size_t left = 48 - order.span->size(); left > 0; left -= order.words.back().size()) {
      order.words.push_back(any_word_of(left < 12 ? left : random.between(4, 8), random));
    }
  }
  time_packing(state, orders, true);
}
BENCHMARK(themes_tiles)->Unit(benchmark::kMillisecond);

// Each day has a word of nine letters. Every other one is backwards, and so a theme word.
void themes_year(benchmark::State& state) {
  Random random(1);
  InputOptions input;
  input.requests = {{"plant"}, {}};
  input.boards.emplace_back("id,plant\n");
  for (int day = 0; day < 365; ++day) {
    std::string word = any_word_of(9, random);
    if (day % 2 == 0) std::ranges::reverse(word);
    input.boards.back() += fmt::format("{},{}\n", day, word);
  }
  Order order = chosen_order();
  order.amend = [](const Request& request) {
    Day day;
    day.order.plant = {request.values.at("plant").front().text};
    day.order.min_words = 60;
    day.order.cover = true;
    return day;
  };
  const TaskOptions options{.format = {}, .kernel = best_kernel()};
  const auto task = generating_task(Puzzle::generator(order, options), {.seed = 1}, options, input);
  for ([[maybe_unused]] auto iteration : state) {
    RecordReader reader({}, input);
    Source source(&reader, {}, kEveryRecord);
    Counts counts;
    StageTimes unused;
    run_pipeline(source, *task, {.threads = 1},
                 {[](std::string_view) {}, [&](const Batch& batch) { counts += batch.counts; }},
                 unused);
    state.counters["refused"] = static_cast<double>(counts.errors);
  }
}
BENCHMARK(themes_year)->Unit(benchmark::kMillisecond)->UseRealTime();

void themes_hints(benchmark::State& state) {
  const std::vector<Board> boards = rolled_boards(10'000);
  Hinter hinter(chosen_lexicon());
  Hints hints;
  for ([[maybe_unused]] auto iteration : state) {
    for (const Board& board : boards) benchmark::DoNotOptimize(hinter.count(board, hints));
  }
  state.SetItemsProcessed(state.iterations() * boards.size());
}
BENCHMARK(themes_hints)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace gridwalk::boggle
