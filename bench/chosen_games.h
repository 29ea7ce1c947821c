// The games of all the suites. GRIDWALK_BENCH_DICT names a word list to use in place of the seeded
// one. Immutable once loaded.
#pragma once

#include <cstdlib>
#include <optional>
#include <string>

#include "engine/bench/bench.h"

namespace gridwalk {

inline const BenchGames& chosen_games() {
  const char* const path = std::getenv("GRIDWALK_BENCH_DICT");
  static const BenchGames games(path != nullptr ? std::optional<std::string>(path) : std::nullopt);
  return games;
}

}  // namespace gridwalk
