#include "core/boggle/prove/prover.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <map>

#include "core/boggle/prove/placer.h"
#include "tests/core/boggle/prove/random_game.h"

namespace gridwalk::prove {
namespace {

using generate::Face;
using Scores = std::map<std::vector<Face>, std::uint64_t>;
using trials::RandomGame;

bool is_least_image(Size size, const std::vector<Face>& board) {
  const auto [rows, cols] = size;
  for (int way = 1; way < (rows == cols ? 8 : 4); ++way) {
    std::vector<Face> image;
    for (int cell = 0; cell < rows * cols; ++cell) {
      const int row = way % 2 == 1 ? rows - 1 - cell / cols : cell / cols;
      const int col = way / 2 % 2 == 1 ? cols - 1 - cell % cols : cell % cols;
      image.push_back(board[way >= 4 ? col * cols + row : row * cols + col]);
    }
    if (image < board) return false;
  }
  return true;
}

Scores every_board(const RandomGame& game, Size size, std::size_t letters) {
  Scores scores;
  std::vector<Face> board(size.cells(), 1);
  for (std::size_t cell = 0; cell < board.size();) {
    if (is_least_image(size, board)) scores[board] = game.score(size, board);
    for (cell = 0; cell < board.size() && ++board[cell] > letters; ++cell) board[cell] = 1;
  }
  return scores;
}

Scores proved(const Claim& claim, Kernel kernel, std::size_t terms) {
  Prover prover(claim, kernel, terms);
  Scores scores;
  for (std::size_t i = 0; i < claim.classes.size(); ++i) {
    const FoundBoards findings = prover.prove(claim.classes[i]);
    EXPECT_FALSE(findings.is_cut_short());
    EXPECT_LE(findings.bytes_used, 2 * terms * sizeof(Term));
    for (const auto& [score, board] : findings.boards) {
      EXPECT_TRUE(scores.emplace(board, score).second) << "a board is in two classes";
    }
  }
  return scores;
}

// Each board must also be put in the class where the bounds find it.
std::optional<Scores> placed(const Claim& claim, std::uint64_t budget) {
  std::optional<FoundBoards> found = place_words(claim, Kernel::kPortable, budget);
  if (!found) return std::nullopt;
  BoardsByClass classes = by_class(claim, std::move(*found));
  Prover prover(claim, Kernel::kPortable, 1 << 20);
  Scores scores;
  for (std::size_t i = 0; i < claim.classes.size(); ++i) {
    const auto& boards = classes[claim.classes.number(i)].boards;
    if (boards.empty()) continue;
    EXPECT_EQ(boards.size(), prover.prove(claim.classes[i]).boards.size());
    for (const auto& [score, board] : boards) scores.emplace(board, score);
  }
  return scores;
}

// From the best boards alone to half of them all, and one more than the best.
void expect_proofs(const RandomGame& game, Size size, std::size_t letters, Random& random,
                   std::size_t terms = 1 << 20) {
  const Scores all = every_board(game, size, letters);
  std::vector<std::uint64_t> ranked;
  for (const auto& [board, score] : all) ranked.push_back(std::max<std::uint64_t>(score, 1));
  std::ranges::sort(ranked, std::greater());
  for (const std::uint64_t min_score :
       {ranked[0] + 1, ranked[0], ranked[random.below(ranked.size() / 2 + 1)]}) {
    Scores expected = all;
    std::erase_if(expected, [&](const auto& entry) { return entry.second < min_score; });
    const Claim claim(game.palette(), size, min_score);
    SCOPED_TRACE(testing::Message() << size.rows << "x" << size.cols << " at " << min_score);
    EXPECT_EQ(proved(claim, random.pick(available_kernels()), terms), expected);
    EXPECT_EQ(placed(claim, 500'000).value_or(expected), expected);
  }
}

// Few letters make repeats, anagrams and words of several paths.
std::vector<std::string> random_words(std::string_view letters, int count, int longest,
                                      Random& random) {
  std::vector<std::string> words{std::string(letters)};
  while (std::ssize(words) < count) {
    std::string& word = words.emplace_back();
    for (int left = random.between(1, longest); left > 0; --left) {
      word += random.pick(letters);
      if (word.back() == 'q' && random.chance(0.6)) word += 'u';
    }
  }
  return words;
}

TEST(Prover, FindsWhatTryingEveryBoardDoes) {
  const std::vector<std::pair<Size, std::string>> cases{
      {{1, 1}, "quabc"}, {{1, 4}, "quabc"}, {{5, 1}, "quab"}, {{2, 2}, "quabcde"}, {{2, 3}, "quab"},
      {{3, 2}, "abcd"},  {{2, 4}, "qua"},   {{3, 3}, "ab"},   {{3, 3}, "qu"},      {{2, 2}, "a"}};
  Random random(1);
  for (int round = 0; round < 5; ++round) {
    for (const auto& [size, letters] : cases) {
      const int longest = static_cast<int>(size.cells()) + 1;
      const RandomGame game(letters, random_words(letters, random.between(2, 60), longest, random),
                            RandomGame::any_rules(letters, random), RandomGame::any_q(random));
      expect_proofs(game, size, letters.size(), random);
    }
  }
}

TEST(Prover, FindsThemOnLargerBoards) {
  Random random(2);
  for (const auto& [size, letters] :
       {std::pair{Size{3, 3}, "qua"}, {{3, 4}, "ab"}, {{7, 2}, "ab"}}) {
    const RandomGame game(letters, random_words(letters, 25, 7, random),
                          RandomGame::any_rules(letters, random), RandomGame::any_q(random));
    expect_proofs(game, size, std::strlen(letters), random);
  }
}

TEST(Prover, TellsApartMoreLettersThanADigitHolds) {
  constexpr std::string_view kLetters = boggle::trials::kManyLetters;
  Random random(3);
  for (const Size size : {Size{1, 2}, Size{2, 1}, Size{1, 2}, Size{1, 3}}) {
    std::vector<std::string> words = random_words(kLetters, 12, size.cells(), random);
    for (const char letter : kLetters) {
      if (size.cells() == 2) words.push_back({random.pick(kLetters.substr(0, 3)), letter});
    }
    reference::BoggleRules rules;
    for (const char letter : kLetters) rules.letter_values[letter] = random.below(50);
    expect_proofs({std::string(kLetters), words, rules}, size, kLetters.size(), random);
  }
}

// Its keys are too wide, and splitting it blindly would make millions of parts.
TEST(Prover, RulesOutAWideClassWholeWhereNoWordFits) {
  const std::string letters(boggle::trials::kManyLetters);
  const RandomGame game(letters, {letters}, {});
  const Claim claim(game.palette(), {4, 4}, 1);
  EXPECT_EQ(proved(claim, Kernel::kPortable, 1 << 16), Scores{});
}

TEST(Prover, SplitsAClassThatOutgrowsItsMemory) {
  Random random(4);
  const RandomGame game("abcde", random_words("abcde", 150, 5, random), reference::classic_rules());
  const Claim claim(game.palette(), {2, 3}, 1000);
  EXPECT_GT(Prover(claim, Kernel::kPortable, 1 << 21).prove(claim.classes[0]).bytes_used,
            4 * sizeof(Term) << 8);
  expect_proofs(game, {2, 3}, 5, random, 1 << 8);
}

// Their weights overflow a byte many times.
TEST(Prover, CountsEveryOneOfManyHeavyAnagrams) {
  std::vector<std::string> words;
  std::string word = "aabcd";
  do words.push_back(word);
  while (std::ranges::next_permutation(word).found);
  reference::BoggleRules rules;
  rules.points = [](std::size_t length) { return 50 * length + 1; };
  Random random(5);
  words.emplace_back("ab");
  expect_proofs({"abcd", words, rules}, {2, 3}, 4, random);
}

TEST(Placer, FindsWhatTryingEveryBoardDoes) {
  Random random(6);
  for (int round = 0; round < 24; ++round) {
    const auto [size, letters] = random.pick(std::vector<std::pair<Size, std::string>>{
        {{1, 5}, "quab"}, {{2, 2}, "quabcd"}, {{2, 3}, "quab"}, {{3, 3}, "ab"}, {{4, 2}, "qua"}});
    const RandomGame game(letters, random_words(letters, random.between(1, 9), 5, random),
                          RandomGame::any_rules(letters, random), RandomGame::any_q(random));
    Scores expected = every_board(game, size, letters.size());
    const std::uint64_t min_score = std::max<std::uint64_t>(
        std::next(expected.begin(), random.below(expected.size()))->second, 1);
    std::erase_if(expected, [&](const auto& entry) { return entry.second < min_score; });
    EXPECT_EQ(placed({game.palette(), size, min_score}, UINT32_MAX), expected) << round;
  }
}

TEST(Placer, ProvesALargeBoardInAFewStepsAndGivesUpPastItsBudget) {
  const RandomGame game("abcdefghimorstu", {"cat", "dog", "bird", "fish", "horse", "mouse"},
                        reference::classic_rules());
  EXPECT_EQ(placed({game.palette(), {3, 4}, 8}, 100'000), Scores{});
  const Claim claim(game.palette(), {3, 4}, 7);
  const auto found = place_words(claim, Kernel::kPortable, 10'000'000);
  ASSERT_TRUE(found);
  EXPECT_EQ(found->boards.begin()->value, 7);
  EXPECT_FALSE(place_words(claim, Kernel::kPortable, 1000));
}

}  // namespace
}  // namespace gridwalk::prove
