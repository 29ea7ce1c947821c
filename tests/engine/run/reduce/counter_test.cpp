#include "engine/run/reduce/counter.h"

#include <gtest/gtest.h>

#include <map>

#include "core/random.h"

namespace gridwalk {
namespace {

// Most values are small, so their bytes wrap, and some are past the limit.
TEST(Counter, NotesAddUpToWhatAMapCounts) {
  Random random(1);
  Counter counter(Field::kScore, 200);
  for (const int values : {0, 1, 256, 100'000, 3}) {
    std::map<std::uint64_t, std::uint64_t> expected;
    Notes notes;
    for (int i = 0; i < values; ++i) {
      const std::uint64_t value = values == 256 ? 7 : random.below(random.chance(0.5) ? 4 : 400);
      ++expected[value];
      counter.add(value, notes);
    }
    counter.empty_into(notes);
    std::map<std::uint64_t, std::uint64_t> noted;
    for (const Notes::Count& count : notes.counts) noted[count.value] += count.times;
    EXPECT_EQ(noted, expected);
  }
}

}  // namespace
}  // namespace gridwalk
