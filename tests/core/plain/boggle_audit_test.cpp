#include "core/plain/boggle_audit.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <string>
#include <vector>

#include "core/limits.h"
#include "core/plain/word_hunt.h"
#include "tests/core/boggle/trial.h"

namespace gridwalk::boggle::trials {
namespace {

plain::ScoredWords audited(const Lexicon& lexicon, const Board& board) {
  const auto scored = plain::audit_boggle(lexicon, board);
  EXPECT_TRUE(scored.has_value());
  return scored.value_or(plain::ScoredWords{});
}

TEST(BoggleAudit, AgreesWithTheReferenceByWalkingAndByHunting) {
  Random random(3);
  for (int round = 0; round < 600; ++round) {
    const Mix mix{round % 3 == 0 ? "ab" : "abcdef", 0.1, 0.1, 0.1, 0.1, round % 2 == 0 ? 0.2 : 0};
    const BoggleBoard rows =
        random_board({random.between(1, 5), random.between(1, 5)}, mix, random);
    const Trial trial = random_trial({rows}, mix, random);
    const Lexicon& lexicon = trial.lexicon();
    const Board board = trial.convert(rows);
    const BoggleAnswer expected = trial.expected(rows);

    const plain::ScoredWords scored = audited(lexicon, board);
    std::vector<std::string> words;
    for (const auto& [word, points] : scored) words.emplace_back(lexicon.spelling(word));
    ASSERT_EQ(words, expected.words) << round;
    ASSERT_EQ(plain::score_of(scored), expected.score) << round;
    plain::WordHunt hunt(board, lexicon.rules().neighbours, UINT32_MAX);
    for (const WordId word : lexicon.playable()) {
      ASSERT_EQ(hunt.finds(lexicon.letters(word)), scored.contains(word)) << round;
    }
  }
}

// The reference would walk billions of paths here. No word can get to the b.
TEST(BoggleAudit, SettlesBoardsOfOneLetter) {
  std::vector<std::string> words{std::string(12, 'a') + "b"};
  for (std::size_t length = 1; length <= 60; ++length) words.emplace_back(length, 'a');
  const Trial trial(words, {});
  Random random(5);
  for (const int side : {5, 6, 7, 40}) {
    BoggleBoard rows = random_board({side + 2, side}, {.letters = "a"}, random);
    std::ranges::fill(rows[0], reference::BoggleTile{{"b"}});
    std::ranges::fill(rows[1], reference::BoggleTile{});
    EXPECT_EQ(audited(trial.lexicon(), trial.convert(rows)).size(), std::min(side * side, 60));
  }
}

TEST(BoggleAudit, ScoresOneSpellingAndEachLetterPastTheTable) {
  WordList list;
  for (const auto& [spelling, key] : {std::pair{"a", "a"}, {"abab", "abab"}, {"ábab", "abab"}}) {
    list.spellings.push_back(spelling);
    list.keys.push_back(key);
  }
  Rules rules;
  rules.points = {{2, 7}};
  rules.points_per_extra_letter = 100;
  rules.letter_values = {{U'b', 1000}};
  const Lexicon lexicon(list, rules);
  const Board board{{2, 2}, std::vector<Tile>(4, kWildcard), {}, {}};
  EXPECT_EQ(audited(lexicon, board), (plain::ScoredWords{{0, 7}, {1, 2207}}));
}

TEST(WordHunt, StopsAtItsBudgetAndAtTheLargestScore) {
  const Board board{{1, 60}, std::vector<Tile>(60, 0), {}, std::vector<Bonus>(60, {1, 3})};
  const std::string word(60, '\0');
  const std::vector<std::uint64_t> values{1};
  plain::WordHunt ample(board, Neighbours::kFour, 1'000'000);
  EXPECT_EQ(ample.best_value(word, values), kMaxScore + 1);
  EXPECT_FALSE(ample.is_out_of_steps());
  plain::WordHunt scant(board, Neighbours::kFour, 50);
  scant.finds(word);
  EXPECT_TRUE(scant.is_out_of_steps());
}

}  // namespace
}  // namespace gridwalk::boggle::trials
