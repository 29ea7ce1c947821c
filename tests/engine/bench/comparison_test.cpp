#include "engine/bench/bench.h"

#include <gmock/gmock.h>

namespace gridwalk {
namespace {

BenchRun run_between(double slowest, double fastest, const std::string& signature = "abc") {
  return {"cpu",  "avx2",    1,
          "list", signature, {{"small", (slowest + fastest) / 2, slowest, fastest, 0, ""}}};
}

TEST(BenchComparison, ToleratesNoise) {
  EXPECT_FALSE(has_regressed(run_between(60, 100), run_between(100, 120)));
  EXPECT_FALSE(has_regressed(run_between(94, 95), run_between(100, 101)));
  EXPECT_FALSE(has_regressed(run_between(300, 400), run_between(100, 120)));
}

TEST(BenchComparison, NamesASlowdown) {
  const BenchRun before = run_between(90, 110);
  EXPECT_TRUE(has_regressed(run_between(70, 80), before));
  EXPECT_THAT(bench_table(run_between(70, 80), &before),
              testing::ContainsRegex("small.* -25.0%  SLOWER"));
}

TEST(BenchComparison, NamesAChangedSignature) {
  const BenchRun before = run_between(90, 110);
  EXPECT_TRUE(has_regressed(run_between(90, 110, "xyz"), before));
  EXPECT_THAT(bench_table(run_between(90, 110, "xyz"), &before),
              testing::HasSubstr("xyz  CHANGED from abc"));
}

TEST(BenchComparison, NamesAWorkloadWhoseAnswersChangedIfBothRunsHaveItsHash) {
  BenchRun before = run_between(90, 110);
  BenchRun now = before;
  now.workloads[0].answers_hash = "new";
  EXPECT_FALSE(has_regressed(now, before));
  before.workloads[0].answers_hash = "old";
  EXPECT_TRUE(has_regressed(now, before));
  EXPECT_THAT(bench_table(now, &before), testing::ContainsRegex("small.*ANSWERS CHANGED"));
}

}  // namespace
}  // namespace gridwalk
