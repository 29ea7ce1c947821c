#include "engine/base/threads.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <map>

#include "tests/support/sandbox.h"

namespace gridwalk {
namespace {

std::optional<int> quota_with(const std::map<std::string, std::string>& files) {
  const testing_support::Sandbox root;
  for (const auto& [name, text] : files) {
    std::filesystem::create_directories(std::filesystem::path(root.path(name)).parent_path());
    root.write(name, text);
  }
  return cpu_quota(root.path(""));
}

TEST(CpuQuota, IsTheTightestOfAGroupAndItsParentsRoundedUp) {
  EXPECT_EQ(quota_with({{"proc/self/cgroup", "0::/jobs/night\n"},
                        {"sys/fs/cgroup/cpu.max", "max 100000\n"},
                        {"sys/fs/cgroup/jobs/cpu.max", "250000 100000\n"},
                        {"sys/fs/cgroup/jobs/night/cpu.max", "800000 100000\n"}}),
            3);
}

TEST(CpuQuota, ReadsVersionOneGroups) {
  EXPECT_EQ(quota_with({{"proc/self/cgroup", "5:cpuset:/\n4:cpu,cpuacct:/box\n"},
                        {"sys/fs/cgroup/cpu/cpu.cfs_quota_us", "50000\n"},
                        {"sys/fs/cgroup/cpu/cpu.cfs_period_us", "100000\n"}}),
            1);
}

TEST(CpuQuota, IsAbsentWithoutALimit) {
  EXPECT_EQ(quota_with({}), std::nullopt);
  EXPECT_EQ(quota_with({{"proc/self/cgroup", "0::/\n"}, {"sys/fs/cgroup/cpu.max", "max 100000\n"}}),
            std::nullopt);
}

TEST(UsableCpus, AreAllUsedByDefault) {
  const testing_support::Sandbox box;
  const int cpus = std::stoi(box.run("gridwalk regions --report report.json; env -i nproc").out);
  EXPECT_EQ(testing_support::json_field(box.read("report.json"), "threads"),
            std::to_string(std::min(cpus, cpu_quota("/").value_or(cpus))));
}

TEST(UsableCpus, FollowAffinity) {
  const testing_support::Sandbox box;
  const auto ran = box.run(R"(cpu=$(grep -Po 'Cpus_allowed_list:\s*\K\d+' /proc/self/status)
                              taskset -c $cpu gridwalk regions --report report.json)");
  EXPECT_EQ(testing_support::json_field(box.read("report.json"), "threads"), "1") << ran.log;
}

}  // namespace
}  // namespace gridwalk
