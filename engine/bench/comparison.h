// Sets a bench run beside an earlier one. Pure functions.
#pragma once

#include <string>

#include "engine/bench/bench_run.h"

namespace gridwalk {

// A signature has changed, or some workload's fastest round is clearly slower than its slowest
// round was.
bool has_regressed(const BenchRun& now, const BenchRun& before);

// `before` may be null.
std::string bench_table(const BenchRun& now, const BenchRun* before);

}  // namespace gridwalk
