#include "core/search/reachability.h"

#include <gtest/gtest.h>

#include "tests/core/search/narrowed.h"

namespace gridwalk::search {
namespace {

bool survives_reachability(const Rows& rows, std::string_view letters, Cell start = {}) {
  Narrowed word(rows, letters, start);
  EXPECT_TRUE(word.possible);
  Reachability().remove_poor_groups(word.candidates, word.budget);
  return word.candidates.narrow(word.budget);
}

TEST(Reachability, RemovesARoomThatIsTooSmall) {
  Narrowed word({"aaxaaa", "aaxaaa"}, as(6));
  EXPECT_TRUE(Reachability().remove_poor_groups(word.candidates, word.budget));
  EXPECT_EQ(word.cells_at(0), (std::vector<Cell>{{0, 4}, {1, 3}, {1, 5}}));
  EXPECT_FALSE(survives_reachability({"aaxaaa", "aaxaaa"}, as(7)));
}

TEST(Reachability, CountsEachColour) {
  EXPECT_TRUE(survives_reachability(open_rows({3, 3}), as(9), {0, 0}));
  EXPECT_FALSE(survives_reachability(open_rows({3, 3}), as(9), {0, 1}));
}

}  // namespace
}  // namespace gridwalk::search
