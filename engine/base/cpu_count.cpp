// How many threads this process can keep busy.
#include <tbb/info.h>

#include <algorithm>
#include <cstdint>
#include <fstream>
#include <string>

#include "engine/base/threads.h"

namespace gridwalk {
namespace {

// An unlimited group says "max" in version 2, and -1 in version 1.
std::optional<int> quota_of_group(const std::filesystem::path& group) {
  std::int64_t quota = 0;
  std::int64_t period = 0;
  if (!(std::ifstream(group / "cpu.max") >> quota >> period)) {
    std::ifstream(group / "cpu.cfs_quota_us") >> quota;
    std::ifstream(group / "cpu.cfs_period_us") >> period;
  }
  if (quota <= 0 || period <= 0) return std::nullopt;
  return static_cast<int>((quota + period - 1) / period);
}

}  // namespace

std::optional<int> cpu_quota(const std::filesystem::path& root) {
  std::optional<int> tightest;
  std::ifstream groups(root / "proc/self/cgroup");
  // Each line is NUMBER:CONTROLLERS:PATH, with no controllers in version 2.
  for (std::string number, controllers, path; std::getline(groups, number, ':') &&
                                              std::getline(groups, controllers, ':') &&
                                              std::getline(groups, path);) {
    if (!controllers.empty() && ("," + controllers + ",").find(",cpu,") == std::string::npos) {
      continue;
    }
    const auto mount = root / "sys/fs/cgroup" / (controllers.empty() ? "" : "cpu");
    for (auto group = std::filesystem::path(path).relative_path();; group = group.parent_path()) {
      if (const auto quota = quota_of_group(mount / group)) {
        tightest = std::min(*quota, tightest.value_or(*quota));
      }
      if (group.empty()) break;
    }
  }
  return tightest;
}

int usable_cpus() {
  const int by_affinity = tbb::info::default_concurrency();
  return std::min(by_affinity, cpu_quota("/").value_or(by_affinity));
}

}  // namespace gridwalk
