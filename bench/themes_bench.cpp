// Packing, tiling, a year's calendar and hints, on one thread and with the list loaded.

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "core/boggle/generate/boggle_puzzles.h"
#include "core/boggle/solver.h"
#include "engine/base/clock.h"
#include "engine/base/errors.h"
#include "engine/commands/commands.h"
#include "engine/puzzles/boggle/generate/board_generator.h"
#include "engine/puzzles/boggle/generate/packing.h"
#include "engine/run/pipeline/pipeline.h"

namespace gridwalk::boggle {
namespace {

// With the built-in list, if none is named: the seeded one has no words of people's.
GenerateSettings chosen_settings() {
  GenerateSettings settings;
  if (const char* const path = std::getenv("GRIDWALK_BENCH_DICT"))
    settings.game.dict = ListSource{{path}};
  return settings;
}

const BoardGenerator& dice_boards() {
  static const auto boards = [] {
    auto made = std::make_shared<BoardGenerator>(chosen_settings(), Lists(chosen_settings()));
    made->make_palettes();
    return made;
  }();
  return *boards;
}

const Lexicon& chosen_lexicon() { return dice_boards().lists.game->lexicon(); }

std::vector<Board> rolled_boards(std::size_t count) {
  generate::BogglePuzzles puzzles(dice_boards().request, best_kernel(), {});
  Random random(1);
  std::vector<Board> boards(count);
  for (Board& board : boards) {
    puzzles.make(random);
    dice_boards().request.words.paint({4, 4}, puzzles.faces(), board);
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

void time_packing(benchmark::State& state, const std::vector<WordSet>& sets, bool tile) {
  const Packing packing({chosen_settings().game, {}, tile}, best_kernel());
  double slowest = 0;
  double cells = 0;
  double refused = 0;
  for ([[maybe_unused]] auto iteration : state) {
    cells = refused = 0;
    for (std::size_t i = 0; i < sets.size(); ++i) {
      const Stopwatch watch;
      try {
        cells = std::max<double>(cells, packing.pack(sets[i], i, "").size.cells());
      } catch (const UsageError&) {
        ++refused;
      }
      slowest = std::max(slowest, watch.seconds());
    }
  }
  state.counters = {{"slowest_s", slowest}, {"most_cells", cells}, {"refused", refused}};
  state.SetItemsProcessed(state.iterations() * sets.size());
}

void themes_twelve_words(benchmark::State& state) {
  Solver solver(chosen_lexicon(), best_kernel());
  Random random(1);
  std::vector<WordSet> sets;
  for (const Board& board : rolled_boards(2000)) {
    Answer answer;
    solver.solve({&board, 1}, Detail::kWords, {&answer, 1});
    std::erase_if(answer.words,
                  [](WordId word) { return chosen_lexicon().letters(word).size() < 5; });
    if (answer.words.size() < 12 || sets.size() == 500) continue;
    random.shuffle(answer.words);
    WordSet& set = sets.emplace_back(WordSet{{}, {}, Size{4, 4}, {}});
    for (std::size_t i = 0; i < 12; ++i)
      set.words.emplace_back(chosen_lexicon().spelling(answer.words[i]));
  }
  time_packing(state, sets, false);
}
BENCHMARK(themes_twelve_words)->Unit(benchmark::kMillisecond);

void themes_planets(benchmark::State& state) {
  const WordSet planets{
      {"mercury", "venus", "earth", "mars", "jupiter", "saturn", "uranus", "neptune"}, {}, {}, {}};
  time_packing(state, std::vector(20, planets), false);
}
BENCHMARK(themes_planets)->Unit(benchmark::kMillisecond);

void themes_tiles(benchmark::State& state) {
  Random random(1);
  std::vector<WordSet> sets(500);
  for (WordSet& set : sets) {
    set = {{}, any_word_of(random.between(8, 11), random), Size{8, 6}, {}};
    for (std::size_t left = 48 - set.span->size(); left > 0; left -= set.words.back().size()) {
      set.words.push_back(any_word_of(left < 12 ? left : random.between(4, 8), random));
    }
  }
  time_packing(state, sets, true);
}
BENCHMARK(themes_tiles)->Unit(benchmark::kMillisecond);

// Each day has a word of nine letters. Every other one is backwards, and so a theme word.
void themes_year(benchmark::State& state) {
  Random random(1);
  std::string days = "id,plant\n";
  for (int day = 0; day < 365; ++day) {
    std::string word = any_word_of(9, random);
    if (day % 2 == 0) std::ranges::reverse(word);
    days += fmt::format("{},{}\n", day, word);
  }
  Source source;
  source.input.requests = {{"plant"}, {}};
  GenerateSettings settings = chosen_settings();
  settings.seed = 1;
  settings.requests = ListSource{{"days", days}};
  settings.apply = [](const Request& request, GenerateSettings& day) {
    day.plant = {request.values.at("plant").front().text};
    day.bounds.min_words = 60;
    day.cover = true;
  };
  const Task task = make_task(settings, source, {}, {.threads = 1});
  for ([[maybe_unused]] auto iteration : state) {
    state.counters["refused"] =
        static_cast<double>(run_task(task, [](std::string_view /*lines*/) {}).errors);
  }
}
BENCHMARK(themes_year)->Unit(benchmark::kMillisecond)->UseRealTime();

void themes_hints(benchmark::State& state) {
  const std::vector<Board> boards = rolled_boards(Solver::kGroup * 80);
  Solver solver(chosen_lexicon(), best_kernel());
  std::vector<Answer> answers(Solver::kGroup);
  for ([[maybe_unused]] auto iteration : state) {
    for (std::size_t first = 0; first < boards.size(); first += Solver::kGroup)
      solver.solve(std::span(boards).subspan(first, Solver::kGroup), Detail::kScore, answers, {},
                   /*with_hints=*/true);
  }
  state.SetItemsProcessed(state.iterations() * boards.size());
}
BENCHMARK(themes_hints)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace gridwalk::boggle
