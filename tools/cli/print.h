// Writes a command's text to standard output, failing as a job's output does.
#pragma once

#include <string_view>

#include "engine/io/disk.h"

namespace gridwalk {

inline void print(std::string_view text) { Disk::real().write(File::standard_output(), text); }

}  // namespace gridwalk
