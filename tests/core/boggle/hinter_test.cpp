#include "core/boggle/hinter.h"

#include <gtest/gtest.h>

#include <numeric>

#include "core/plain/boggle_audit.h"
#include "tests/core/boggle/trial.h"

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
      const plain::ScoredWords words = plain::audit_boggle(trial.lexicon(), board).value();
      const plain::CellCounts right = plain::audit_hints(trial.lexicon(), board, words).value();
      Hints hints;
      ASSERT_TRUE(hinter.count(board, hints)) << seed;
      EXPECT_EQ(hints.starts, right.starts) << seed;
      EXPECT_EQ(hints.uses, right.uses) << seed;
      uses = std::accumulate(right.uses.begin(), right.uses.end(), uses);
    }
  }
  EXPECT_GT(uses, 10'000U);
}

}  // namespace
}  // namespace gridwalk::boggle::trials
