#include "core/search/window_list.h"

#include <gtest/gtest.h>

#include "tests/core/search/boards.h"

namespace gridwalk::search {
namespace {

TEST(WindowList, SurroundsTheRarestLetter) {
  Rows rows = open_rows({50, 50});
  rows[20][1] = 'b';
  const TestBoard board(rows);
  WindowList tiling(Neighbours::kFour);
  const auto parts = tiling.cover(board.view(), "aabaaa");
  ASSERT_EQ(parts.size(), 1);
  EXPECT_EQ(parts[0].corner, (Cell{17, 0}));
  EXPECT_EQ(parts[0].size, (Size{7, 5}));
}

TEST(WindowList, SkipsAnchorsWithoutTheirNeighbours) {
  const TestBoard board({"baa", "aca"});
  EXPECT_TRUE(WindowList(Neighbours::kFour).cover(board.view(), "abc").empty());
  EXPECT_EQ(WindowList(Neighbours::kEight).cover(board.view(), "abc").size(), 1);
}

TEST(WindowList, TakesALargeBoardATileAtATime) {
  Rows rows = open_rows({1100, 1100});
  rows[255][255] = rows[1099][1099] = 'b';
  const TestBoard board(rows);
  WindowList tiling(Neighbours::kFour);
  const auto parts = tiling.cover(board.view(), "baa");
  ASSERT_EQ(parts.size(), 2);
  EXPECT_EQ(parts[0].size, (Size{5, 5}));
  EXPECT_EQ(parts[1].size, (Size{3, 3}));
}

}  // namespace
}  // namespace gridwalk::search
