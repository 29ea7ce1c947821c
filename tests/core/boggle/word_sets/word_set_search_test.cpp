#include "core/boggle/word_sets/word_set_search.h"

#include <gtest/gtest.h>

#include <map>

#include "tests/core/boggle/right_hints.h"

namespace gridwalk::boggle::trials {
namespace {

Mix wild_mix(Random& random) {
  Mix mix = any_mix(random);
  mix.wildcards = 0.25;
  mix.bonuses = 0;
  mix.longest_walk = 7;
  return mix;
}

TEST(WordSetSearch, CountsTheHintsThatListingEveryPathDoes) {
  for (int seed = 0; seed < 100; ++seed) {
    Random random(seed);
    const Mix mix = wild_mix(random);
    const auto [rows, trial, board] = SmallBoardTrial(mix, 7, random);
    Hints hints;
    ASSERT_TRUE(
        WordSetSearch(trial.lexicon()).count_hints(board, trial.lexicon().playable(), hints));
    EXPECT_TRUE(has_right_hints(trial, board, hints)) << seed;
  }
}

TEST(WordSetSearch, FindsTheFirstPathOfEachWord) {
  for (int seed = 0; seed < 100; ++seed) {
    Random random(seed);
    Mix mix = wild_mix(random);
    mix.either_tiles = 0;
    const auto [rows, trial, board] = SmallBoardTrial(mix, 7, random);
    std::map<std::string_view, std::vector<Cell>> found;
    const Lexicon& lexicon = trial.lexicon();
    const int cols = board.size.cols;
    const auto take = [&](WordId word, std::span<const std::uint16_t> places) {
      for (const int place : places)
        found[lexicon.spelling(word)].push_back({place / cols, place % cols});
    };
    ASSERT_TRUE(
        WordSetSearch(trial.lexicon()).find(board, trial.lexicon().playable(), 0, true, take));
    const BoggleAnswer expected = trial.expected(rows);
    ASSERT_EQ(found.size(), expected.words.size()) << seed;
    for (std::size_t i = 0; i < expected.words.size(); ++i)
      EXPECT_EQ(found[expected.words[i]], expected.paths[i]) << seed << ' ' << expected.words[i];
  }
}

// Walks multiply in the first rows, for a word that is not there. The long words are below.
TEST(WordSetSearch, GivesTheSolverLongPathsAndThoseOverTilesOfTwoSpellings) {
  for (int seed = 0; seed < 5; ++seed) {
    Random random(seed);
    const Mix mix{.letters = "abcd", .either_tiles = 0.2, .wildcards = 0.05, .longest_walk = 14};
    const BoggleBoard below = random_board({5, 5}, mix, random);
    std::vector<std::string> words{"zzzzzzzzzzzzzzy"};
    while (words.size() < 100) words.push_back(walked_word(below, mix, random));
    const Trial trial(words, {});
    BoggleBoard rows = reference::boggle_board("zzzzz/zzzzz/zzzzz/zzzzz/.....");
    rows.insert(rows.end(), below.begin(), below.end());
    const Board board = trial.convert(rows);
    Answer answer;
    Solver(trial.lexicon(), best_kernel()).solve({&board, 1}, Detail::kPaths, {&answer, 1});

    for (int row = 0; row < 4; ++row) rows[row] = rows[4];
    EXPECT_TRUE(answer.took_budget);
    EXPECT_TRUE(trial.agrees(answer, Detail::kPaths, trial.expected(rows))) << seed;
  }
}

// Two words of each length up to the longest in English, whose letters are as common as there.
TEST(WordSetSearch, LetsRandomBoardsWithAQuarterOfWildcardsBeAnswered) {
  constexpr std::string_view kLetters = "aaaabccddeeeeeefghhiiiijkllmnnnnoooopprrrrssssttttuuvwxyz";
  Random random(1);
  std::vector<std::string> words(52);
  for (std::size_t i = 0; i < words.size(); ++i) {
    while (words[i].size() < 3 + i % 26) words[i] += random.pick(kLetters);
  }
  const Trial trial(words, {});
  Solver solver(trial.lexicon(), best_kernel());
  std::uint64_t found = 0;
  for (int i = 0; i < 300; ++i) {
    const Size size{random.between(4, 30), random.between(4, 30)};
    const Board board =
        trial.convert(random_board(size, {.letters = kLetters, .wildcards = 0.25}, random));
    Answer answer;
    solver.solve({&board, 1}, Detail::kPaths, {&answer, 1}, {}, /*with_hints=*/true);
    ASSERT_EQ(answer.failure, Failure::kNone) << i;
    for (std::size_t word = 0; word < answer.count; ++word) {
      const std::vector<Cell> path = answer.path(word);
      const auto place = [&](Cell cell) { return cell.row * size.cols + cell.col; };
      EXPECT_GT(answer.hints.starts[place(path.front())], 0U) << i;
      for (const Cell cell : path) EXPECT_GT(answer.hints.uses[place(cell)], 0U) << i;
    }
    EXPECT_LE(std::ranges::max(answer.hints.uses), answer.count) << i;
    found += answer.count;
  }
  EXPECT_GT(found, 300U * 15);
}

}  // namespace
}  // namespace gridwalk::boggle::trials
