#include "core/search/candidates.h"

#include <gtest/gtest.h>

#include "tests/core/search/narrowed.h"

namespace gridwalk::search {
namespace {

TEST(Candidates, KeepOnlyCellsThatLeadBothWays) {
  const Narrowed word({"abcxa", "xxxxb"}, "abc");
  ASSERT_TRUE(word.possible);
  EXPECT_EQ(word.cells_at(0), (std::vector<Cell>{{0, 0}}));
  EXPECT_EQ(word.cells_at(1), (std::vector<Cell>{{0, 1}}));
  EXPECT_EQ(word.candidates.pins().size(), 3);
}

TEST(Candidates, NeedDifferentNeighboursBeforeAndAfter) {
  EXPECT_FALSE(Narrowed({"abxab"}, "aba", {0, 0}).possible);
  EXPECT_FALSE(Narrowed({"abxxab"}, "aba", {0, 0}).possible);
  EXPECT_TRUE(Narrowed({"abaxab"}, "aba", {0, 0}).possible);
}

TEST(Candidates, ColourParityFixesTheDistanceBetweenMarks) {
  const Rows rows{"baaa", "aaaa", "aaac"};
  EXPECT_TRUE(Narrowed(rows, "b" + as(6) + "c").possible);
  EXPECT_FALSE(Narrowed(rows, "b" + as(7) + "c").possible);
  EXPECT_TRUE(Narrowed(rows, "b" + as(7) + "c", {}, Neighbours::kEight).possible);
}

TEST(Candidates, APinnedCellServesOnePosition) {
  EXPECT_FALSE(Narrowed({"baa", "aaa"}, "baaab").possible);
  const Narrowed word({"xaa", "baa"}, "baaaa", {1, 0});
  EXPECT_EQ(word.cells_at(3), (std::vector<Cell>{{0, 2}}));
}

TEST(Candidates, ReverseTurnsSetsAndPinsRound) {
  Narrowed word({"abc"}, "abc");
  word.candidates.reverse();
  EXPECT_TRUE(word.candidates.is_reversed());
  EXPECT_EQ(word.cells_at(0), (std::vector<Cell>{{0, 2}}));
  EXPECT_EQ(word.candidates.pins()[0].position, 0);
  EXPECT_EQ(word.candidates.pins()[0].node, word.node({0, 2}));
}

}  // namespace
}  // namespace gridwalk::search
