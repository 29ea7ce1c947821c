// Reads a file of settings, such as rules or dice, whatever its compression and encoding.
#pragma once

#include <string>

namespace gridwalk {

// In valid UTF-8, with each line ended by LF. "-" is standard input. Throws UsageError, also past
// 1 MiB.
std::string read_small_file(const std::string& path);

}  // namespace gridwalk
