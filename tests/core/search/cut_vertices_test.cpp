#include "core/search/cut_vertices.h"

#include <gtest/gtest.h>

#include "tests/core/search/narrowed.h"

namespace gridwalk::search {
namespace {

bool can_finish_from(const Rows& rows, std::string_view letters, Cell start) {
  Narrowed word(rows, letters, start);
  EXPECT_TRUE(word.possible);
  CutVertices cuts;
  cuts.prepare(word.candidates, word.budget);
  std::vector<std::uint64_t> free(word.candidates.live().begin(), word.candidates.live().end());
  remove_node(free, word.node(start));
  return cuts.can_finish(word.node(start), 0, free, word.budget);
}

TEST(CutVertices, APathVisitsTwoOfThreeRooms) {
  const Rows rows{"aaxaa",  //
                  "aaaaa",  //
                  "xxaxx",  //
                  "xxaax",  //
                  "xxaax"};
  EXPECT_TRUE(can_finish_from(rows, as(10), {0, 1}));
  EXPECT_FALSE(can_finish_from(rows, as(11), {0, 1}));
}

TEST(CutVertices, APathEndsInOneDeadEnd) {
  const Rows rows{"axaxxaxa",  //
                  "aaaaaaaa",  //
                  "aaaaaaaa"};
  EXPECT_TRUE(can_finish_from(rows, as(16), {0, 0}));
  EXPECT_FALSE(can_finish_from(rows, as(19), {0, 0}));
}

TEST(CutVertices, ADoorCannotBeUsedTwice) {
  Rows rows{"baaxaaa",  //
            "aaaxaaa",  //
            "aaaaaac",  //
            "aaaxaaa",  //
            "daaxaaa"};
  const std::string word = "b" + as(11) + "c" + as(11) + "d";
  EXPECT_FALSE(can_finish_from(rows, word, {0, 0}));
  rows[4][3] = 'a';
  EXPECT_TRUE(can_finish_from(rows, word, {0, 0}));
}

}  // namespace
}  // namespace gridwalk::search
