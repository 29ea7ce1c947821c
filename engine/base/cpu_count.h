// How many threads this process can keep busy.
#pragma once

#include <filesystem>
#include <optional>

namespace gridwalk {

// The lower of its CPU affinity and its container's CPU quota.
int usable_cpus();

// The tightest quota of the process's control groups, rounded up. `root` is "/" except in tests.
std::optional<int> cpu_quota(const std::filesystem::path& root);

}  // namespace gridwalk
