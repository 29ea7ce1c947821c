#include "core/search/odds.h"

#include <gtest/gtest.h>

#include <cmath>

#include "tests/core/search/narrowed.h"

namespace gridwalk::search {
namespace {

TEST(Odds, FavourTheCellThatNoOtherPositionNeeds) {
  Narrowed word({"baaaa", "aaaac"}, "baaaaaac");
  Odds odds;
  ASSERT_TRUE(odds.estimate(word.candidates, word.budget));
  for (int position = 0; position < word.candidates.length(); ++position) {
    EXPECT_EQ(odds.at(position).size(), word.cells_at(position).size());
  }
  // Only the second position can use the cell under the 'b'; later ones also want its rival.
  const auto second = odds.at(1);
  ASSERT_EQ(word.window.cell(second[0].node), (Cell{0, 1}));
  ASSERT_EQ(word.window.cell(second[1].node), (Cell{1, 0}));
  EXPECT_GT(second[1].weight, second[0].weight);
  EXPECT_GT(second[0].later_use, second[1].later_use);
}

TEST(Odds, StayFiniteWhenTheWordCannotFit) {
  Narrowed word(open_rows({4, 4}), as(200));
  Odds odds;
  ASSERT_TRUE(odds.estimate(word.candidates, word.budget));
  for (int position = 0; position < word.candidates.length(); ++position) {
    for (const Odds::Placement& placement : odds.at(position)) {
      ASSERT_TRUE(std::isnormal(placement.onward) && std::isnormal(placement.later_use));
    }
  }
}

TEST(Odds, RefuseABudgetThatIsTooSmall) {
  const Narrowed word(open_rows({8, 8}), as(64));
  Budget budget(1000);
  EXPECT_FALSE(Odds().estimate(word.candidates, budget));
}

}  // namespace
}  // namespace gridwalk::search
