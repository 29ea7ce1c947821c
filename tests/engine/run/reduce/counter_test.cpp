#include "engine/run/reduce/counter.h"

#include <gtest/gtest.h>

#include <map>

#include <utility>
#include "core/random.h"

namespace gridwalk {
namespace {

// Most values are small, so their bytes wrap, and some are past the limit.
TEST(Counter, CountsAddUpToWhatAMapCounts) {
  Random random(1);
  Counter counter(200);
  for (const int values : {0, 1, 256, 100'000, 3}) {
    std::map<std::uint64_t, std::uint64_t> expected;

    for (int i = 0; i < values; ++i) {
      const std::uint64_t value = values == 256 ? 7 : random.below(random.chance(0.5) ? 4 : 400);
      ++expected[value];
      counter.add(value);
    }
    counter.flush();
    std::map<std::uint64_t, std::uint64_t> noted;
    for (const Counter::Count& count : std::exchange(counter.counts, {}))
      noted[count.value] += count.times;
    EXPECT_EQ(noted, expected);
  }
}

}  // namespace
}  // namespace gridwalk
