#include <gtest/gtest.h>

#include <numeric>

#include <algorithm>

#include "core/plain/solvers.h"
#include "core/random.h"
#include "tests/reference/regions_reference.h"
#include "tests/reference/search_reference.h"

namespace gridwalk::plain {
namespace {

using search::Verdict;

std::string random_text(Random& random, int length, std::string_view letters) {
  std::string text;
  for (int i = 0; i < length; ++i) text += random.pick(letters);
  return text;
}

std::vector<std::string> random_rows(Random& random, Size size, std::string_view letters) {
  std::vector<std::string> rows(size.rows);
  for (std::string& row : rows) row = random_text(random, size.cols, letters);
  return rows;
}

std::vector<bool> open_cells(const std::vector<std::string>& rows) {
  std::vector<bool> open;
  for (const std::string& row : rows) {
    for (const char cell : row) open.push_back(cell == 'O');
  }
  return open;
}

TEST(PlainFill, AgreesWithTheReference) {
  Random random(1);
  for (int round = 0; round < 2000; ++round) {
    const Size size{random.between(1, 12), random.between(1, 12)};
    const std::vector<std::string> rows = random_rows(random, size, "XO");
    const std::vector<bool> expected = open_cells(reference::capture_regions(rows));
    std::vector<bool> open = open_cells(rows);
    const auto closed = std::count(open.begin(), open.end(), true) -
                        std::count(expected.begin(), expected.end(), true);
    const auto sizes = capture(open, size, Neighbours::kFour, UINT64_MAX);
    ASSERT_EQ(std::accumulate(sizes.begin(), sizes.end(), 0L), closed);
    ASSERT_EQ(open, expected);
  }
}

TEST(PlainFill, CrossesAMillionOpenCells) {
  std::vector<bool> open(1'000'000, true);
  EXPECT_TRUE(capture(open, {1000, 1000}, Neighbours::kFour, UINT64_MAX).empty());
}

TEST(Backtrack, AgreesWithTheReference) {
  Random random(2);
  for (int round = 0; round < 4000; ++round) {
    const Size size{random.between(1, 4), random.between(1, 4)};
    const std::vector<std::string> rows = random_rows(random, size, "abc");
    const std::string word = random_text(random, random.between(0, 7), "abc");
    const Neighbours neighbours = random.chance(0.5) ? Neighbours::kFour : Neighbours::kEight;
    std::string text;
    for (const std::string& row : rows) text += row + "/";
    ASSERT_EQ(find_word({text.data(), size}, word, neighbours, UINT64_MAX),
              reference::word_on_board(rows, word, neighbours) ? Verdict::kFound : Verdict::kAbsent)
        << text << " " << word;
  }
}

TEST(Backtrack, GivesUpWhenItsBudgetIsSpent) {
  const GridView board{"aaa/aaa/aac/ccb", {4, 3}};
  EXPECT_EQ(find_word(board, "aaaab", Neighbours::kFour, 10), Verdict::kUndecided);
  EXPECT_EQ(find_word(board, "aaaab", Neighbours::kFour, 10'000), Verdict::kAbsent);
}

TEST(Backtrack, FollowsAWordOfAMillionLetters) {
  const std::string text(1001 * 1000, 'a');
  EXPECT_EQ(find_word({text.data(), {1000, 1000}}, std::string(1'000'000, 'a'), Neighbours::kFour,
                      10'000'000),
            Verdict::kFound);
}

}  // namespace
}  // namespace gridwalk::plain
