#include "core/search/crossings.h"

#include <gtest/gtest.h>

#include "tests/core/search/narrowed.h"

namespace gridwalk::search {
namespace {

bool crossings_refute(const Rows& rows, Neighbours neighbours = Neighbours::kFour) {
  const std::string letters = "b" + as(11) + "c" + as(11) + "d" + as(11) + "e";
  Narrowed word(rows, letters, {}, neighbours);
  EXPECT_TRUE(word.possible);
  return Crossings().refute(word.candidates, word.budget);
}

Rows with_corners(std::string_view clockwise) {
  Rows rows = open_rows({7, 7});
  for (const char letter : clockwise) {
    rows[0][0] = letter;
    rows = turned(turned(turned(rows)));
  }
  return rows;
}

TEST(Crossings, StretchesBetweenOppositeCornersMeet) {
  EXPECT_TRUE(crossings_refute(with_corners("bdce")));
  EXPECT_FALSE(crossings_refute(with_corners("bcde")));
  EXPECT_FALSE(crossings_refute(with_corners("bced")));
}

TEST(Crossings, DiagonalMovesMayCross) {
  EXPECT_FALSE(crossings_refute(with_corners("bdce"), Neighbours::kEight));
}

TEST(Crossings, AWallIsAFaceToo) {
  EXPECT_TRUE(crossings_refute({"aaaaaaaaa",  //
                                "aaaaaaaaa",  //
                                "aaaabaaaa",  //
                                "aaaxxxaaa",  //
                                "aadxxxeaa",  //
                                "aaaxxxaaa",  //
                                "aaaacaaaa",  //
                                "aaaaaaaaa",  //
                                "aaaaaaaaa"}));
}

}  // namespace
}  // namespace gridwalk::search
