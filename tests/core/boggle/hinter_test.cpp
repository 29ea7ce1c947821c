#include "core/boggle/hinter.h"

#include <gtest/gtest.h>

#include <numeric>

#include "tests/core/boggle/right_hints.h"

namespace gridwalk::boggle::trials {
namespace {

// A tall board has its first patches added up early, and a small alphabet makes them merge often.
TEST(Hinter, CountsWhatHuntingEachWordDoesOnAnyBoard) {
  std::uint64_t uses = 0;
  for (int seed = 0; seed < 60; ++seed) {
    Random random(seed);
    const Mix mix = any_mix(random);
    std::vector<BoggleBoard> boards;
    for (const Size size : {Size{random.between(1, 8), random.between(1, 8)},
                            {random.between(9, 45), random.between(1, 10)},
                            {random.between(1, 4), random.between(9, 20)}}) {
      boards.push_back(random_board(size, mix, random));
    }
    const Trial trial = random_trial(boards, mix, random);
    Hinter hinter(trial.lexicon());
    for (const BoggleBoard& rows : boards) {
      const Board board = trial.convert(rows);
      Hints hints;
      ASSERT_TRUE(hinter.count(board, hints)) << seed;
      EXPECT_TRUE(has_right_hints(trial, board, hints)) << seed;
      uses = std::accumulate(hints.uses.begin(), hints.uses.end(), uses);
    }
  }
  EXPECT_GT(uses, 10'000U);
}

}  // namespace
}  // namespace gridwalk::boggle::trials
