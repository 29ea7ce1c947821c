#include "core/search/dive.h"

#include <gtest/gtest.h>

#include "tests/core/search/narrowed.h"
#include "tests/reference/search_reference.h"

namespace gridwalk::search {
namespace {

struct DiveRun {
  Verdict verdict;
  std::vector<Cell> path;
};

DiveRun dive_on(Narrowed& word, std::uint64_t seed) {
  CutVertices cuts;
  cuts.prepare(word.candidates, word.budget);
  Random random(seed);
  Dive dive;
  const Verdict verdict = dive.run(word.candidates, cuts, random, word.budget);
  return {verdict, word.cells(dive.path())};
}

TEST(Dive, EachRestartFindsItsOwnPath) {
  const Rows rows = open_rows({12, 12});
  Narrowed word(rows, as(144));
  const DiveRun first = dive_on(word, 1);
  const DiveRun second = dive_on(word, 2);
  EXPECT_TRUE(reference::is_legal_path(rows, as(144), first.path));
  EXPECT_TRUE(reference::is_legal_path(rows, as(144), second.path));
  EXPECT_NE(first.path, second.path);
}

TEST(Dive, RemovesTheStartsThatFail) {
  Narrowed word({"axaxxaxa", "aaaaaaaa", "aaaaaaaa"}, as(19));
  ASSERT_FALSE(word.cells_at(0).empty());
  EXPECT_EQ(dive_on(word, 1).verdict, Verdict::kAbsent);
  EXPECT_TRUE(word.cells_at(0).empty());
}

TEST(Dive, StopsWhenTheBudgetIsSpent) {
  Narrowed word(open_rows({12, 12}), as(144));
  word.budget = Budget(100);
  EXPECT_EQ(dive_on(word, 1).verdict, Verdict::kUndecided);
}

}  // namespace
}  // namespace gridwalk::search
