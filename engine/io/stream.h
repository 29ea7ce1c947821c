// Outputs that are written directly, and cannot be taken back: descriptors, devices and pipes.
#pragma once

#include <optional>
#include <string>

#include "engine/io/disk.h"

namespace gridwalk {

// The descriptor that `path` stands for, as /dev/stderr does. "" and "-" are standard output.
std::optional<int> descriptor_named(const std::string& path);

bool is_stream(const std::string& path);

// Throws UsageError.
File open_stream(const std::string& path);

}  // namespace gridwalk
