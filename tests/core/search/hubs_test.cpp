#include "core/search/hubs.h"

#include <gtest/gtest.h>

#include "tests/core/search/narrowed.h"

namespace gridwalk::search {
namespace {

bool hubs_refute(const Rows& rows, std::string_view letters, Cell start = {}) {
  Narrowed word(rows, letters, start);
  EXPECT_TRUE(word.possible);
  return Hubs().refute(word.candidates, word.budget);
}

TEST(Hubs, OneHubJoinsTwoRooms) {
  const Rows rows{"aaxaa",  //
                  "aaaaa",  //
                  "xxaxx",  //
                  "xxaax",  //
                  "xxaax"};
  EXPECT_FALSE(hubs_refute(rows, as(10)));
  EXPECT_TRUE(hubs_refute(rows, as(11)));
}

TEST(Hubs, BothEndsInOneRoomLeaveOneOtherRoom) {
  const Rows rows{"baaac",  //
                  "aaaaa",  //
                  "axxxa",  //
                  "aaaaa",  //
                  "axxxa",  //
                  "aaaaa"};
  EXPECT_FALSE(hubs_refute(rows, "b" + as(19) + "c"));
  EXPECT_TRUE(hubs_refute(rows, "b" + as(21) + "c"));
}

}  // namespace
}  // namespace gridwalk::search
