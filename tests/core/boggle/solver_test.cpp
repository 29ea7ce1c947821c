#include "core/boggle/solver.h"

#include <gtest/gtest.h>

#include <algorithm>

#include "core/boggle/level_search.h"
#include "tests/core/boggle/trial.h"
#include "tests/support/seeded_property.h"

namespace gridwalk::boggle::trials {
namespace {

using testing_support::any_between;
using testing_support::expect_property;

void expect_agreement(const Mix& mix, int longest_side = 6) {
  expect_property([&](std::uint64_t seed) {
    Random random(seed);
    std::vector<BoggleBoard> boards(any_between(1, 12));
    for (BoggleBoard& board : boards) {
      board =
          random_board({any_between(1, longest_side), any_between(1, longest_side)}, mix, random);
    }
    RC_ASSERT(disagreement(random_trial(boards, mix, random), boards).empty());
  });
}

std::vector<std::string> repeats_of(char letter, std::size_t longest) {
  std::vector<std::string> words;
  for (std::size_t length = 1; length <= longest; ++length) words.emplace_back(length, letter);
  return words;
}

Answer answer_of(const Trial& trial, const BoggleBoard& board, Kernel kernel,
                 Detail detail = Detail::kWords, ParallelFor parallel_for = {}) {
  const Board converted = trial.convert(board);
  Answer answer;
  Solver(trial.lexicon(), kernel, std::move(parallel_for))
      .solve({&converted, 1}, detail, {&answer, 1});
  return answer;
}

TEST(BoggleReference, SolvesABoardWorkedOutOnPaper) {
  const BoggleAnswer answer = reference::solve_boggle(
      reference::boggle_board("qit/xes", true), {"quite", "quit", "qit", "tits", "it", "ties"},
      reference::classic_rules());
  EXPECT_EQ(answer.words, (std::vector<std::string>{"quit", "quite", "ties"}));
  EXPECT_EQ(answer.score, 4U);
  EXPECT_EQ(answer.paths[0], (std::vector<Cell>{{0, 0}, {0, 1}, {0, 2}}));
}

TEST(BoggleSolver, AgreesOnPlainBoardsOfMixedSizes) { expect_agreement({}); }

TEST(BoggleSolver, AgreesOnBoardsOfTwoLetters) { expect_agreement({.letters = "ab"}, 3); }

TEST(BoggleSolver, AgreesOnRareLetters) {
  expect_agreement({.letters = kManyLetters, .long_tiles = 0.1});
}

TEST(BoggleSolver, AgreesOnHolesAndLongTiles) {
  expect_agreement({.holes = 0.15, .long_tiles = 0.2});
}

TEST(BoggleSolver, AgreesOnQuTilesWithAndWithoutTheShortcut) {
  expect_property([](std::uint64_t seed, bool may_end_in_qu) {
    Random random(seed);
    const Mix mix{.letters = "quab", .long_tiles = 0.3, .wildcards = 0.02};
    std::vector<BoggleBoard> boards(6);
    std::vector<std::string> words{"qua", may_end_in_qu ? "aqu" : "aqua"};
    for (BoggleBoard& board : boards) {
      board = random_board({any_between(2, 5), any_between(2, 5)}, mix, random);
      board[1][1].spellings = {"qu"};
      for (int i = 0; i < 30; ++i) {
        const std::string word = walked_word(board, mix, random);
        if (may_end_in_qu || !word.ends_with("qu")) words.push_back(word);
      }
    }
    const Trial trial(words, reference::classic_rules());
    RC_ASSERT(trial.lexicon().trie().shortcut().empty() == may_end_in_qu);
    RC_ASSERT(disagreement(trial, boards).empty());
  });
}

TEST(BoggleSolver, AgreesOnWildcardsAndTilesOfTwoSpellings) {
  expect_agreement({.either_tiles = 0.15, .wildcards = 0.1}, 5);
  expect_agreement({.letters = kManyLetters, .either_tiles = 0.15, .wildcards = 0.1}, 4);
}

// More children than a vector holds, and on the last board more than a slice has room for.
TEST(BoggleSolver, AgreesWhereEveryLetterCanFollowAWildcard) {
  std::vector<std::string> words;
  for (char first = 'a'; first <= 'z'; ++first) {
    for (char second = 'a'; second <= 'z'; ++second) {
      words.push_back({first, second});
      words.push_back({first, second, first});
    }
  }
  std::vector<BoggleBoard> boards;
  for (const char* const rows : {"a?/bc", "ab?/c?d", "?a?/???"}) {
    boards.push_back(reference::boggle_board(rows));
  }
  const Trial trial(words, {});
  EXPECT_EQ(trial.expected(boards.back()).words.size(), words.size());
  EXPECT_EQ(disagreement(trial, boards), "");
}

TEST(BoggleSolver, GivesTheEarlierPathWhicheverWayATileIsSpelled) {
  BoggleBoard board = reference::boggle_board("qu/.a");
  board[0][0].spellings = {"qu", "q"};
  const Answer answer = answer_of(Trial({"qua"}, {}), board, best_kernel(), Detail::kPaths);
  EXPECT_EQ(answer.path(0), (std::vector<Cell>{{0, 0}, {0, 1}, {1, 1}}));
}

TEST(BoggleSolver, AgreesOnBonusesAndBestPaths) {
  expect_agreement({.long_tiles = 0.1, .either_tiles = 0.1, .wildcards = 0.05, .bonuses = 0.2}, 5);
}

TEST(BoggleSolver, AgreesOnAnyMixOfTilesAndLongWords) {
  expect_property([](std::uint64_t seed) { RC_ASSERT(disagreement_on_any_mix(seed).empty()); });
}

// Rings of every length, up to and past the moves that a walk carries.
TEST(BoggleSolver, NeverComesRoundToACellTwice) {
  for (std::size_t length = 3; length <= 16; ++length) {
    const std::string ring(kManyLetters.substr(0, length));
    std::string below(ring.rbegin(), ring.rend() - (length + 1) / 2);
    below.resize((length + 1) / 2, '.');
    const BoggleBoard board = reference::boggle_board(ring.substr(0, below.size()) + '/' + below);
    const Trial trial({ring, ring + 'a', ring.substr(1) + "ab"}, {});
    EXPECT_EQ(trial.expected(board).words, std::vector{ring});
    EXPECT_EQ(disagreement(trial, {board}), "") << length;
  }
}

TEST(BoggleSolver, FindsTheBestPathsAcrossTheBandsOfALargeBoard) {
  Random random(6);
  const Mix mix{.letters = kManyLetters.substr(0, 20),
                .long_tiles = 0.02,
                .bonuses = 0.1,
                .longest_walk = 14};
  const std::vector<BoggleBoard> boards{random_board({130, 140}, mix, random)};
  EXPECT_EQ(disagreement(random_trial(boards, mix, random), boards), "");
}

// The corner has too many walks for a level search, and few enough of any one word for the
// reference.
TEST(BoggleSolver, AgreesWhereWalksMultiplyInPartOfABoard) {
  Random random(7);
  for (const auto& [bonuses, cols] : {std::pair{0.0, 24}, {0.2, 24}, {0.0, 180}}) {
    const Mix mix{.letters = "abcdefgh", .bonuses = bonuses, .longest_walk = 5};
    std::vector<BoggleBoard> boards{random_board({24, cols}, mix, random)};
    const Trial trial = random_trial(boards, mix, random);
    for (int cell = 0; cell < 64; ++cell) boards[0][14 + cell / 8][9 + cell % 8].spellings = {"?"};
    const Board board = trial.convert(boards[0]);
    LevelSearch search(trial.lexicon(), advance_portable);
    EXPECT_LT(
        search.run(trial.lexicon().trie(), board, {0, board.tiles.size()}, Wanted::kWords).end,
        board.tiles.size());
    EXPECT_EQ(disagreement(trial, boards), "");
  }
}

TEST(BoggleSolver, GivesPathsToMoreWordsThanASortKeyCanNumber) {
  std::vector<std::string> words;
  for (int number = 0; number < 1 << 16; ++number) {
    std::string& word = words.emplace_back();
    for (int shift = 0; shift < 16; shift += 4)
      word += static_cast<char>('a' + (number >> shift & 15));
  }
  const Trial trial(words, {});
  const BoggleBoard board = reference::boggle_board("???a/..../????");
  const Answer answer = answer_of(trial, board, best_kernel(), Detail::kPaths);
  EXPECT_EQ(answer.count, words.size());
  EXPECT_TRUE(trial.agrees(answer, Detail::kPaths, trial.expected(board)));
}

TEST(BoggleSolver, AgreesOnEverySizeAroundTheMaskWidths) {
  Random random(1);
  const Mix mix{.holes = 0.02, .long_tiles = 0.05};
  for (const int cells : {15, 16, 17, 18, 30, 31, 32, 33, 34, 35, 63, 64, 65, 66, 256, 258}) {
    std::vector<BoggleBoard> boards;
    for (int rows = 1; rows <= cells; ++rows) {
      if (cells % rows == 0) boards.push_back(random_board({rows, cells / rows}, mix, random));
    }
    for (int round = 0; round < 3; ++round) {
      EXPECT_EQ(disagreement(random_trial(boards, mix, random), boards), "") << cells << " cells";
    }
  }
}

TEST(BoggleSolver, AgreesOnMoreBoardsThanItHasStamps) {
  Random random(2);
  std::vector<BoggleBoard> boards(600);
  for (BoggleBoard& board : boards) board = random_board({2, 3}, {}, random);
  EXPECT_EQ(disagreement(random_trial(boards, {}, random), boards), "");
}

TEST(BoggleSolver, AgreesWhenPointsAreManyOrHuge) {
  Random random(3);
  const std::vector<BoggleBoard> boards{random_board({1, 32}, {}, random)};
  std::string row;
  for (const auto& tile : boards[0][0]) row += tile.spellings[0];
  std::vector<std::string> words = repeats_of('a', 100);
  for (std::size_t length = 1; length <= row.size(); ++length)
    words.push_back(row.substr(0, length));
  for (const std::uint64_t scale : {1ULL, 1'000'000'000ULL}) {
    reference::BoggleRules rules;
    rules.points = [=](std::size_t length) { return length * scale; };
    EXPECT_EQ(disagreement(Trial(words, rules), boards), "");
  }
}

TEST(BoggleSolver, AgreesOnLargeBoardsInAnyOrderOfBands) {
  const ParallelFor backwards = [](std::size_t count, const auto& body) {
    while (count > 0) body(--count);
  };
  Random random(4);
  const Mix mix{.letters = kManyLetters, .holes = 0.02, .long_tiles = 0.02, .wildcards = 0.001};
  for (const Size size : {Size{300, 300}, Size{2, 9000}, Size{9000, 2}}) {
    const BoggleBoard board = random_board(size, mix, random);
    const Trial trial = random_trial({board}, mix, random);
    const BoggleAnswer expected = trial.expected(board);
    for (const ParallelFor& parallel_for : {ParallelFor{}, backwards}) {
      const Answer answer = answer_of(trial, board, best_kernel(), Detail::kPaths, parallel_for);
      EXPECT_TRUE(trial.agrees(answer, Detail::kPaths, expected)) << size.rows << 'x' << size.cols;
    }
  }
}

TEST(BoggleSolver, FindsTheSameWordsAfterRotationAndReflection) {
  expect_property([](std::uint64_t seed) {
    Random random(seed);
    const Mix mix{.holes = 0.05, .long_tiles = 0.1};
    BoggleBoard board = random_board({any_between(1, 7), any_between(1, 7)}, mix, random);
    const Trial trial = random_trial({board}, mix, random);
    const Answer first = answer_of(trial, board, best_kernel());
    for (int turn = 0; turn < 8; ++turn) {
      BoggleBoard transposed(board[0].size());
      for (const auto& row : board) {
        for (std::size_t col = 0; col < row.size(); ++col) transposed[col].push_back(row[col]);
      }
      std::reverse(board.begin(), board.end());
      if (turn % 2 == 0) board = transposed;
      RC_ASSERT(answer_of(trial, board, best_kernel()).words == first.words);
    }
  });
}

// The reference would walk billions of paths here, but the answer is plain.
TEST(BoggleSolver, SolvesBoardsOfOneLetter) {
  const Trial trial(repeats_of('a', 60), {});
  Random random(5);
  for (const int side : {4, 5, 6, 7, 40}) {
    const BoggleBoard board = random_board({side, side}, {.letters = "a"}, random);
    for (const Kernel kernel : available_kernels()) {
      const Answer answer = answer_of(trial, board, kernel, Detail::kPaths);
      EXPECT_EQ(answer.failure, Failure::kNone);
      EXPECT_EQ(answer.count, std::min(side * side, 60)) << kernel_name(kernel);
    }
  }
}

// The Tracer could not afford these words one by one, so the level search must not give up on them.
TEST(BoggleSolver, SolvesALongRowWithManyWordsThatShareALongPrefix) {
  std::vector<std::string> words{"aaa"};
  for (int number = 1000; number < 2000; ++number)
    words.push_back(std::string(250, 'a') + std::to_string(number));
  const BoggleBoard board =
      reference::boggle_board(std::string(4000, 'a') + "1999.0123456789012345678/");
  const Answer answer = answer_of(Trial(words, {}), board, best_kernel());
  EXPECT_EQ(answer.failure, Failure::kNone);
  EXPECT_EQ(answer.words, (std::vector<WordId>{0, 1000}));
}

TEST(BoggleSolver, CountsOnceTheSpellingsThatTheSameTilesGive) {
  WordList list;
  for (const auto& [spelling, key] : {std::pair{"ab", "ab"}, {"ba", "ba"}, {"áb", "ab"}}) {
    list.spellings.push_back(spelling);
    list.keys.push_back(key);
  }
  Rules rules;
  rules.letter_values[U'a'] = 5;
  const Lexicon lexicon(list, rules);
  const Board board{
      {1, 2}, {lexicon.alphabet().letter('a'), lexicon.alphabet().letter('b')}, {}, {}};
  for (const Kernel kernel : available_kernels()) {
    Answer answer;
    Solver(lexicon, kernel).solve({&board, 1}, Detail::kWords, {&answer, 1});
    EXPECT_EQ(answer.words, (std::vector<WordId>{0, 1}));
    EXPECT_EQ(answer.score, 2 * (1 + 5U));

    Board with_bonuses = board;
    with_bonuses.bonuses = {{3, 1}, {1, 2}};
    for (const Detail detail : {Detail::kScore, Detail::kPaths}) {
      Solver(lexicon, kernel).solve({&with_bonuses, 1}, detail, {&answer, 1});
      EXPECT_EQ(answer.score, 2 * (1 + 2 * 3 * 5U));
    }
    EXPECT_EQ(answer.path(1), (std::vector<Cell>{{0, 1}, {0, 0}}));
    EXPECT_EQ(answer.path(0), (std::vector<Cell>{{0, 0}, {0, 1}}));
  }
}

}  // namespace
}  // namespace gridwalk::boggle::trials
