#include "core/search/generate/search_puzzles.h"

#include <gtest/gtest.h>

#include <algorithm>

#include "tests/reference/search_reference.h"

namespace gridwalk::generate {
namespace {

std::vector<std::string> search_rows(const SearchPuzzles& puzzles) {
  const GridView board = puzzles.board();
  std::vector<std::string> rows(board.size.rows);
  for (int row = 0; row < board.size.rows; ++row) {
    rows[row].assign(board.text + row * board.stride(), board.size.cols);
  }
  return rows;
}

SearchRequest search_request(Size size, int word_length, int alphabet_size, double true_share) {
  SearchRequest request;
  request.size = size;
  request.word_length = word_length;
  request.alphabet_size = alphabet_size;
  request.true_share = true_share;
  return request;
}

// Returns the number of paths of each puzzle's word, having checked its letters.
std::vector<std::size_t> path_counts(const SearchRequest& request, int count) {
  SearchPuzzles puzzles(request);
  std::vector<std::size_t> counts;
  for (int index = 0; index < count; ++index) {
    Random random(1, index);
    EXPECT_TRUE(puzzles.make(random)) << puzzles.failed_constraint();
    const std::vector<std::string> rows = search_rows(puzzles);
    const std::string_view word = puzzles.word();
    std::string cells;
    for (const std::string& row : rows) cells += row;
    EXPECT_EQ(std::ssize(word), request.word_length);
    EXPECT_TRUE(std::ranges::all_of(cells, [&](unsigned char letter) {
      return letter >= 1 && letter <= request.alphabet_size;
    }));
    for (const char letter : word) {
      EXPECT_LE(std::ranges::count(word, letter), std::ranges::count(cells, letter));
    }
    counts.push_back(reference::count_paths(rows, word, request.neighbours));
  }
  return counts;
}

// The first puzzle of a seed, as "board word" in the letters from 'a'.
std::string search_puzzle_text(SearchPuzzles& puzzles, std::uint64_t seed) {
  Random random(seed);
  if (!puzzles.make(random)) return std::string(puzzles.failed_constraint());
  std::string text;
  const auto spell = [&](std::string_view bytes) {
    for (const char byte : bytes) text += static_cast<char>('a' + byte - 1);
  };
  for (const std::string& row : search_rows(puzzles)) {
    spell(row);
    text += '/';
  }
  text.back() = ' ';
  spell(puzzles.word());
  return text;
}

std::string search_puzzle_text(const SearchRequest& request, std::uint64_t seed) {
  SearchPuzzles puzzles(request);
  return search_puzzle_text(puzzles, seed);
}

TEST(SearchPuzzles, KeepTheirPromisesOnManyShapes) {
  const std::vector<SearchRequest> requests{
      search_request({4, 4}, 6, 26, 1),   search_request({6, 6}, 10, 4, 1),
      search_request({5, 5}, 25, 5, 1),   search_request({1, 9}, 9, 3, 1),
      search_request({30, 30}, 3, 26, 1), search_request({7, 2}, 2, 255, 1)};
  for (SearchRequest request : requests) {
    for (const Neighbours neighbours : {Neighbours::kFour, Neighbours::kEight}) {
      request.neighbours = neighbours;
      request.true_share = 1;
      request.one_path = false;
      EXPECT_EQ(std::ranges::count(path_counts(request, 40), 0), 0);
      request.one_path = true;
      EXPECT_EQ(std::ranges::count(path_counts(request, 40), 1), 40);
      request.true_share = 0;
      EXPECT_EQ(std::ranges::count(path_counts(request, 40), 0), 40);
    }
  }
}

TEST(SearchPuzzles, TheTrueShareHoldsWhenFalseOnesAreHardToMake) {
  const auto absent = std::ranges::count(path_counts(search_request({4, 4}, 6, 3, 0.3), 2000), 0);
  EXPECT_NEAR(absent, 1400, 80);
}

TEST(SearchPuzzles, AFalseWordIsOneLetterFromATrueOne) {
  const SearchRequest request = search_request({5, 5}, 7, 26, 0);
  SearchPuzzles puzzles(request);
  Random random(2);
  for (int index = 0; index < 50; ++index) {
    ASSERT_TRUE(puzzles.make(random));
    const std::vector<std::string> rows = search_rows(puzzles);
    bool is_near = false;
    for (int position = 0; position < request.word_length; ++position) {
      std::string word(puzzles.word());
      for (word[position] = 1; word[position] <= 26; ++word[position]) {
        is_near |= reference::word_on_board(rows, word);
      }
    }
    EXPECT_TRUE(is_near) << index;
  }
}

TEST(SearchPuzzles, OnePathPassesOverPalindromesInAList) {
  SearchRequest request = search_request({4, 4}, 3, 26, 1);
  request.one_path = true;
  request.words = {"\1\2\1", "\3\1\4"};
  for (int seed = 0; seed < 20; ++seed) {
    EXPECT_TRUE(search_puzzle_text(request, seed).ends_with(" cad"));
  }
  request.words.pop_back();
  EXPECT_EQ(search_puzzle_text(request, 0), "one_path: no attempt gave a word with only one path");
}

TEST(SearchPuzzles, AnImpossibleRequestNamesItsConstraint) {
  EXPECT_EQ(search_puzzle_text(search_request({2, 2}, 5, 26, 1), 0),
            "word_length: it must be from 1 to the number of cells");
  EXPECT_EQ(search_puzzle_text(search_request({3, 3}, 1, 26, 0), 0),
            "true_share: no attempt gave an absent word that letter counts do not give away");
}

TEST(SearchPuzzles, EarlierPuzzlesChangeNothing) {
  const SearchRequest request = search_request({5, 5}, 9, 4, 0.5);
  SearchPuzzles reused(request);
  for (int seed = 0; seed < 100; ++seed) {
    EXPECT_EQ(search_puzzle_text(reused, seed), search_puzzle_text(request, seed));
  }
}

TEST(SearchPuzzles, ASeedIsAPromise) {
  EXPECT_EQ(search_puzzle_text(search_request({3, 4}, 5, 26, 1), 1), "tjwz/ledx/ovul loved");
  EXPECT_EQ(search_puzzle_text(search_request({4, 4}, 6, 3, 0), 2), "accb/abbb/bacc/abcb aabaca");
  SearchRequest request = search_request({4, 4}, 16, 5, 1);
  request.one_path = true;
  EXPECT_EQ(search_puzzle_text(request, 3), "bced/dcdc/edeb/dbed dcbdebdedcdbcede");
  request.neighbours = Neighbours::kEight;
  request.word_length = 7;
  EXPECT_EQ(search_puzzle_text(request, 4), "cacd/bdcc/becc/bade bedbbca");
}

}  // namespace
}  // namespace gridwalk::generate
