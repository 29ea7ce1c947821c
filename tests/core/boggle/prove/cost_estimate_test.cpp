#include "core/boggle/prove/classes/cost_estimate.h"

#include <gtest/gtest.h>

#include <cmath>
#include <numeric>
#include <vector>

#include "core/random.h"

namespace gridwalk::prove {
namespace {

// Nearly log-normal, and as uneven as the classes of 4x4.
std::vector<double> uneven_times(std::size_t count, Random& random) {
  std::vector<double> times(count);
  for (double& time : times) {
    int heads = 0;
    for (int toss = 0; toss < 36; ++toss) heads += random.chance(0.5) ? 1 : 0;
    time = std::exp(0.5 * heads - 9);
  }
  return times;
}

TEST(CostEstimate, AllowsForSlowClassesThatTheSampleMissed) {
  constexpr std::size_t kSample = 50;
  Random random(1);
  const std::vector<double> times = uneven_times(400 * kSample, random);
  const double total = std::reduce(times.begin(), times.end());
  int misses = 0;
  int useless = 0;
  for (std::size_t first = 0; first < times.size(); first += kSample) {
    const CostEstimate cost = estimate_cost(std::span(times).subspan(first, kSample), times.size());
    misses += total < cost.low || total > cost.high ? 1 : 0;
    useless += cost.high > 4 * total ? 1 : 0;
  }
  EXPECT_LE(misses, 28) << "two standard errors each way miss 1 in 5";
  EXPECT_LE(useless, 20);
}

TEST(CostEstimate, IsExactWhenAllAreTimed) {
  const CostEstimate cost = estimate_cost(std::vector{1.0, 0.0, 2.0, 9.0}, 4);
  EXPECT_DOUBLE_EQ(cost.low, 12);
  EXPECT_DOUBLE_EQ(cost.likely, 12);
  EXPECT_DOUBLE_EQ(cost.high, 12);
  EXPECT_EQ(estimate_cost(std::vector{0.0}, 4).high, 0);
}

}  // namespace
}  // namespace gridwalk::prove
