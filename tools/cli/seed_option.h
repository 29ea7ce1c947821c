// The seed of a command that makes something.
#pragma once

#include <cstdint>

#include "tools/cli/arguments.h"

namespace gridwalk {

Options seed_options();

// With no --seed: that of the job being resumed, or else a new one. Either is logged.
std::uint64_t seed_from(const Arguments& arguments);

}  // namespace gridwalk
