#include "engine/run/reduce/distribution.h"

#include <gmock/gmock.h>

#include <algorithm>

#include "core/random.h"

namespace gridwalk {
namespace {

TEST(Distribution, PercentilesAreExactUntilThereAreTooManyValues) {
  for (const std::uint64_t bound : {std::uint64_t{5000}, std::uint64_t{1} << 50}) {
    Random random(1);
    Distribution distribution(1 << 17);
    std::vector<std::uint64_t> values(200'000);
    for (std::uint64_t& value : values) distribution.add(value = random.below(bound));
    std::sort(values.begin(), values.end());
    EXPECT_EQ(distribution.rounding() == 0, bound == 5000);
    EXPECT_LT(distribution.rounding(), 0.001);
    EXPECT_EQ(distribution.least(), values.front());
    EXPECT_EQ(distribution.most(), values.back());
    for (const int percent : {1, 50, 99}) {
      const std::uint64_t exact = values[values.size() * percent / 100 - 1];
      EXPECT_LE(distribution.percentile(percent), exact);
      EXPECT_GE(distribution.percentile(percent), exact * (1 - distribution.rounding()));
    }
  }
}

TEST(Distribution, BinsReachTheLargestNumber) {
  Distribution distribution;
  distribution.add(0);
  distribution.add(UINT64_MAX);
  const std::vector<Distribution::Bin> bins = distribution.histogram(20);
  EXPECT_EQ(bins.size(), 19);
  EXPECT_EQ(bins.back().last, UINT64_MAX);
  EXPECT_EQ(bins.back().count, 1);
}

}  // namespace
}  // namespace gridwalk
