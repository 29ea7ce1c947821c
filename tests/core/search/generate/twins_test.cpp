#include "core/search/generate/twins.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/search/generate/backtracks.h"
#include "core/search/generate/crowding.h"
#include "core/search/generate/walks.h"
#include "tests/core/search/boards.h"
#include "tests/reference/search_clues.h"
#include "tests/reference/search_reference.h"

namespace gridwalk::generate {
namespace {

std::vector<std::string> cut_into_rows(const std::string& cells, Size size) {
  std::vector<std::string> rows(size.rows);
  for (int row = 0; row < size.rows; ++row) rows[row] = cells.substr(row * size.cols, size.cols);
  return rows;
}

SearchRequest twins_request(Size size, int length, int letters,
                            Neighbours neighbours = Neighbours::kFour, bool one_path = false) {
  return {size, length, 0.5, one_path, neighbours, letters, {}};
}

TEST(Twins, DifferByOneSwapAndInTheirAnswer) {
  for (const auto& [request, likeness] : std::vector<std::pair<SearchRequest, Likeness>>{
           {twins_request({6, 6}, 20, 2), Likeness::kClose},
           {twins_request({4, 7}, 17, 2, Neighbours::kFour, true), Likeness::kClose},
           {twins_request({8, 8}, 22, 3), Likeness::kClose},
           {twins_request({8, 16}, 20, 3), Likeness::kClose},
           {twins_request({5, 5}, 16, 3, Neighbours::kEight), Likeness::kClose},
           {twins_request({4, 4}, 8, 26), Likeness::kLoose},
           {twins_request({2, 6}, 7, 4, Neighbours::kEight), Likeness::kLoose}}) {
    SCOPED_TRACE(testing::Message() << request.size.rows << "x" << request.size.cols);
    for (int seed = 0; seed < 20; ++seed) {
      Random random(seed);
      const Twins twins = make_twins(request, likeness, random, [] {}).value();
      const auto paths_on = [&, &asked = request](const std::string& board) {
        return reference::count_paths(cut_into_rows(board, asked.size), twins.word,
                                      asked.neighbours);
      };
      EXPECT_EQ(std::ssize(twins.word), request.word_length);
      EXPECT_EQ(paths_on(twins.without_word), 0U);
      EXPECT_GE(paths_on(twins.with_word), 1U);
      EXPECT_TRUE(!request.one_path || paths_on(twins.with_word) == 1);
      EXPECT_TRUE(std::ranges::is_permutation(twins.with_word, twins.without_word));
      EXPECT_EQ(std::inner_product(twins.with_word.begin(), twins.with_word.end(),
                                   twins.without_word.begin(), 0, std::plus(), std::not_equal_to()),
                2);
    }
  }
}

TEST(Twins, AboundOnlyWhereTheyCanBeMade) {
  EXPECT_TRUE(twins_abound(twins_request({6, 6}, 20, 2), Likeness::kClose));
  EXPECT_FALSE(twins_abound(twins_request({6, 6}, 20, 26), Likeness::kClose));
  EXPECT_FALSE(twins_abound(twins_request({1, 30}, 9, 2), Likeness::kLoose));
  EXPECT_FALSE(twins_abound(twins_request({12, 11}, 20, 3), Likeness::kLoose));
}

TEST(Walks, AreThoseThatThePlainCountFinds) {
  using Board = Lattice<std::uint64_t, 4>;
  Random random(1);
  int survivors = 0;
  for (int trial = 0; trial < 300; ++trial) {
    const Size size{random.between(1, 5), random.between(2, 6)};
    const std::vector<std::string> rows = search::random_rows(size, "ab", random);
    const std::string word = search::random_letters(random.between(6, 12), "ab", random);
    std::vector<std::uint64_t> homes(word.size());
    for (std::size_t i = 0; i < word.size(); ++i) {
      for (int cell = 0; cell < size.rows * size.cols; ++cell)
        homes[i] |= rows[cell / size.cols][cell % size.cols] == word[i] ? Board::only(cell) : 0;
    }
    const reference::Clues clues = reference::clues_of(rows, word);
    const Board lattice(size);
    Walks<Board> walks(lattice);
    ASSERT_EQ(walks.find(homes), clues.at("walks, memory 2: any") == 1);
    if (clues.at("walks, memory 2: any") == 0) continue;
    const Crowding crowding = WalkCounter<Board>(lattice).count(walks.choices());
    EXPECT_DOUBLE_EQ(std::log1p(crowding.walks), clues.at("walks, memory 4: how many"));
    EXPECT_NEAR(crowding.excess, clues.at("crowding, memory 4: excess"), 1e-9);
    EXPECT_NEAR(crowding.peak, clues.at("crowding, memory 4: most"), 1e-9);
    EXPECT_EQ(walks.cells_used(), clues.at("choices, memory 2: cells"));
    EXPECT_EQ(walks.choices_in_all(), clues.at("choices, memory 2: in all"));
    const bool survives = walks.survives_elimination();
    EXPECT_TRUE(survives || !reference::word_on_board(rows, word));
    EXPECT_TRUE(!survives || clues.at("choices, memory 2: none is left without") == 1);
    survivors += survives ? 1 : 0;
  }
  EXPECT_GT(survivors, 50);
}

std::uint64_t dead_ends_from(std::vector<std::string> rows, Cell cell, std::string_view rest,
                             bool diagonals) {
  if (rest.empty()) return 0;
  rows[cell.row][cell.col] = '#';
  std::uint64_t dead_ends = 0;
  bool goes_on = false;
  for (int row = std::max(cell.row - 1, 0); row <= cell.row + 1 && row < std::ssize(rows); ++row) {
    for (int col = std::max(cell.col - 1, 0); col <= cell.col + 1 && col < std::ssize(rows[0]);
         ++col) {
      if (rows[row][col] != rest[0] || !(diagonals || row == cell.row || col == cell.col)) continue;
      dead_ends += dead_ends_from(rows, {row, col}, rest.substr(1), diagonals);
      goes_on = true;
    }
  }
  return goes_on ? dead_ends : 1;
}

TEST(Backtracks, AreTheDeadEndsOfAPlainSearch) {
  Random random(2);
  for (int trial = 0; trial < 500; ++trial) {
    const Size size{random.between(1, 5), random.between(1, 5)};
    const std::vector<std::string> rows = search::random_rows(size, "abc", random);
    const std::string word = search::random_letters(random.between(1, 8), "abc", random);
    const bool diagonals = trial % 2 == 0;
    std::uint64_t expected = 0;
    for (int row = 0; row < size.rows; ++row) {
      for (int col = 0; col < size.cols; ++col) {
        if (rows[row][col] == word[0])
          expected += dead_ends_from(rows, {row, col}, word.substr(1), diagonals);
      }
    }
    EXPECT_EQ(count_backtracks(search::TestBoard(rows).view(), word,
                               diagonals ? Neighbours::kEight : Neighbours::kFour),
              expected);
  }
}

TEST(Backtracks, StopBeingCountedOnABoardThatWouldTakeYears) {
  const search::TestBoard board(std::vector(10, std::string(10, 'a')));
  EXPECT_LT(count_backtracks(board.view(), std::string(99, 'a') + "b", Neighbours::kFour),
            kMostBacktrackSteps);
}

}  // namespace
}  // namespace gridwalk::generate
