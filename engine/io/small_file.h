// Reads a file of settings, such as rules or dice, whatever its compression and encoding.
#pragma once

#include <string>

#include "engine/io/text_input.h"

namespace gridwalk {

// In valid UTF-8, with each line ended by LF. Throws UsageError, also past
// 1 MiB.
std::string read_small_file(const TextInput& input);

}  // namespace gridwalk
