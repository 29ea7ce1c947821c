// Proofs on one thread, with the list loaded: all of 3x3, and the first classes of 3x4.

#include <benchmark/benchmark.h>

#include <algorithm>
#include <cstdlib>

#include "core/boggle/prove/prover.h"
#include "engine/puzzles/boggle/generate/face_set.h"

namespace gridwalk::boggle {
namespace {

// With the built-in list, if none is named: the seeded one has no vowels to find.
void time_proof(benchmark::State& state, Size size, std::uint64_t min_score, Kernel kernel) {
  constexpr std::size_t kMostClasses = 64;
  Options game;
  if (const char* const path = std::getenv("GRIDWALK_BENCH_DICT")) game.dict = ListSource{{path}};
  const SharedGame loaded = load_game(game);
  const prove::Claim claim(FaceSet::of_letters(loaded->lexicon().alphabet(), true).palette(*loaded),
                           size, min_score);
  const prove::ClassList& classes = claim.classes;
  const std::size_t timed = std::min(classes.size(), kMostClasses);
  prove::Prover prover(claim, kernel);
  for ([[maybe_unused]] auto iteration : state) {
    std::size_t boards = 0;
    for (std::size_t i = 0; i < timed; ++i) boards += prover.prove(classes[i]).boards.size();
    state.counters["boards"] = static_cast<double>(boards);
  }
  state.counters["share"] = static_cast<double>(timed) / static_cast<double>(classes.size());
}

BENCHMARK_CAPTURE(time_proof, 3x3, Size{3, 3}, 500, best_kernel())
    ->Name("proof/3x3")
    ->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(time_proof, portable, Size{3, 3}, 500, Kernel::kPortable)
    ->Name("proof/3x3/portable")
    ->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(time_proof, 3x4, Size{3, 4}, 1500, best_kernel())
    ->Name("proof/3x4")
    ->Unit(benchmark::kSecond);

}  // namespace
}  // namespace gridwalk::boggle
