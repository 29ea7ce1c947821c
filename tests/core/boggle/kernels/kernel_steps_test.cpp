// Each instruction set's kernels on their own, so that a fallback cannot hide one that does
// nothing.
#include "core/boggle/kernels/kernel_steps.h"

#include <gmock/gmock.h>

#include <algorithm>

#include "core/boggle/kernels/lane_kernel.h"
#include "core/boggle/level_search.h"
#include "tests/core/boggle/right_hints.h"
#include "tests/core/boggle/trial.h"
#include "tests/support/seeded_property.h"

namespace gridwalk::boggle {

MakeLanes make_emulated_avx512_lanes;
AdvanceSlice advance_emulated_avx512;
SortKeys sort_emulated_avx512;

namespace trials {
namespace {

struct NamedSteps {
  std::string name;
  KernelSteps steps;
};

std::vector<NamedSteps> runnable_steps() {
  std::vector<NamedSteps> all;
  for (const Kernel kernel : available_kernels()) {
    all.push_back({std::string(kernel_name(kernel)), steps_of(kernel)});
  }
#if defined(__x86_64__)
  all.push_back({"emulated_avx512",
                 {make_emulated_avx512_lanes, advance_emulated_avx512, sort_emulated_avx512}});
#endif
  return all;
}

class Kernels : public testing::TestWithParam<NamedSteps> {
 protected:
  static KernelSteps steps() { return GetParam().steps; }
};

TEST_P(Kernels, SearchAnyBoardUnaided) {
  testing_support::expect_property([](std::uint64_t seed) {
    Random random(seed);
    const Mix mix = any_mix(random);
    const auto [plain, trial, board] = SmallBoardTrial(mix, 9, random);
    const Wanted wanted = mix.bonuses > 0 ? Wanted::kBestPaths : Wanted::kFirstPaths;
    LevelSearch search(trial.lexicon(), steps().advance);
    // It rightly gives up on the odd board with a clump of wildcards.
    RC_PRE(search.run(trial.lexicon().trie(), board, {0, board.tiles.size()}, wanted).end ==
           board.tiles.size());
    Answer answer;
    Tally(trial.lexicon(), steps().sort)
        .from_nodes(search.found_nodes(), wanted, Detail::kPaths, answer);
    RC_ASSERT(std::ranges::all_of(answer.paths, &PackedPath::finished) || mix.longest_walk > 7);
    RC_ASSERT(trial.agrees(answer, mix.longest_walk > 7 ? Detail::kWords : Detail::kPaths,
                           trial.expected(plain)));
  });
}

TEST_P(Kernels, CountTheSameSteps) {
  Random random(1);
  const Mix mix{.long_tiles = 0.05, .either_tiles = 0.05, .wildcards = 0.02, .longest_walk = 14};
  const BoggleBoard plain = random_board({20, 30}, mix, random);
  const Trial trial = random_trial({plain}, mix, random);
  const auto steps_with = [&](AdvanceSlice* advance) {
    return LevelSearch(trial.lexicon(), advance)
        .run(trial.lexicon().trie(), trial.convert(plain), {0, 600}, Wanted::kWords)
        .steps;
  };
  EXPECT_GT(steps_with(advance_portable), 600U);
  EXPECT_EQ(steps_with(steps().advance), steps_with(advance_portable));
}

TEST_P(Kernels, SortEveryCountOfWordsAndDropRepeats) {
  Random random(2);
  for (const std::uint32_t id_limit : {1, 300, 200'000, 10'000'000}) {
    WordSorter sorter(id_limit, steps().sort);
    for (std::size_t count = 0; count < 1200; count += 1 + count / 40) {
      std::vector<std::uint32_t> keys(count);
      for (std::uint32_t& key : keys) key = random.below(id_limit) << sorter.spare_bits() | 0xff;
      const auto sorted =
          sorter.sorted(count, sorter.spare_bits(), [&](std::size_t i) { return keys[i]; });
      std::ranges::sort(keys);
      keys.erase(std::unique(keys.begin(), keys.end()), keys.end());
      ASSERT_EQ(std::vector(sorted.begin(), sorted.end()), keys) << count << " below " << id_limit;
    }
  }
}

class LaneKernels : public Kernels {
 protected:
  // Returns the boards that it declined.
  static std::vector<std::size_t> solve(const Trial& trial, const std::vector<BoggleBoard>& plain,
                                        std::vector<Answer>& answers,
                                        Detail detail = Detail::kWords, bool with_hints = false) {
    std::vector<Board> boards(plain.size());
    for (std::size_t i = 0; i < plain.size(); ++i) boards[i] = trial.convert(plain[i]);
    answers.resize(boards.size());
    Tally tally(trial.lexicon(), steps().sort);
    std::vector<std::size_t> declined;
    steps()
        .make_lanes(trial.lexicon())
        ->solve({boards, answers, detail, with_hints, tally, declined});
    std::sort(declined.begin(), declined.end());
    return declined;
  }
};

TEST_P(LaneKernels, SolveEveryBoardOfUpTo32Cells) {
  testing_support::expect_property([](std::uint64_t seed, bool rare_letters, bool long_tiles,
                                      bool bonuses, bool with_hints) {
    Random random(seed);
    const Mix mix{.letters = kManyLetters.substr(0, rare_letters ? 52 : 8),
                  .holes = 0.05,
                  .long_tiles = long_tiles ? 0.1 : 0,
                  .bonuses = bonuses ? 0.08 : 0};
    std::vector<BoggleBoard> boards(testing_support::any_between(1, 20));
    for (BoggleBoard& board : boards) {
      const int rows = random.between(1, random.chance(0.2) ? 32 : 6);
      board = random_board({rows, random.between(1, 32 / rows)}, mix, random);
      // So that no word can be worth more than a lane holds.
      int left = 7;
      for (auto& row : board) {
        for (auto& tile : row)
          tile.word_bonus = tile.word_bonus > 1 && left-- > 0 ? tile.word_bonus : 1;
      }
    }
    const Trial trial = random_trial(boards, mix, random);
    std::vector<Answer> answers;
    const Detail detail = !bonuses && random.chance(0.5) ? Detail::kPaths : Detail::kWords;
    RC_ASSERT(solve(trial, boards, answers, detail, with_hints).empty());
    for (std::size_t i = 0; i < boards.size(); ++i) {
      RC_ASSERT(trial.agrees(answers[i], detail, trial.expected(boards[i])));
      RC_ASSERT(!with_hints || has_right_hints(trial, trial.convert(boards[i]), answers[i].hints));
    }
  });
}

TEST_P(LaneKernels, DeclineLargeWildAndRepetitiveBoardsAndSolveTheRest) {
  const Trial trial({"ab", std::string(16, 'a')}, {});
  std::vector<BoggleBoard> boards;
  for (const char* text :
       {"ab/", "a?/", "aaaa/aaaa/aaaa/aaaa", "abbbbbbbbbb/bbbbbbbbbbb/bbbbbbbbbbb", "bb/ba"}) {
    boards.push_back(reference::boggle_board(text));
  }
  std::vector<Answer> answers;
  EXPECT_EQ(solve(trial, boards, answers), (std::vector<std::size_t>{1, 2, 3}));
  EXPECT_EQ(answers[0].count, 1U);
  EXPECT_EQ(answers[4].count, 1U);
}

// Its counts would overflow a byte.
TEST_P(LaneKernels, CountTheHintsOfARichBoard) {
  Random random(3);
  const Mix mix{.letters = "abcdefghijklmnop", .longest_walk = 6};
  const std::vector<BoggleBoard> boards{random_board({4, 4}, mix, random)};
  std::vector<std::string> words(3000);
  for (std::string& word : words) word = walked_word(boards[0], mix, random);
  const Trial trial(words, {});
  std::vector<Answer> answers;
  ASSERT_THAT(solve(trial, boards, answers, Detail::kScore, true), testing::IsEmpty());
  EXPECT_GT(std::ranges::max(answers[0].hints.uses), 255U);
  EXPECT_TRUE(has_right_hints(trial, trial.convert(boards[0]), answers[0].hints));
}

TEST_P(LaneKernels, DeclineBonusesTooLargeForALane) {
  const Trial trial({"ab"}, {.letter_values = {{'a', 1'000'000}, {'b', 1'000'000}}});
  std::vector<BoggleBoard> boards(2, reference::boggle_board("ab/"));
  boards[0][0][0].word_bonus = boards[1][0][0].word_bonus = 3;
  boards[0][0][1].word_bonus = 2;
  boards[1][0][1].word_bonus = 3;
  std::vector<Answer> answers;
  EXPECT_EQ(solve(trial, boards, answers), std::vector<std::size_t>{1});
  EXPECT_EQ(answers[0].score, 12'000'001U);
}

std::vector<NamedSteps> steps_with_lanes() {
  std::vector<NamedSteps> all = runnable_steps();
  std::erase_if(all, [](const NamedSteps& named) { return named.name == "portable"; });
  return all;
}

const auto name_of_steps = [](const auto& test) { return test.param.name; };
INSTANTIATE_TEST_SUITE_P(Each, Kernels, testing::ValuesIn(runnable_steps()), name_of_steps);
INSTANTIATE_TEST_SUITE_P(Each, LaneKernels, testing::ValuesIn(steps_with_lanes()), name_of_steps);
GTEST_ALLOW_UNINSTANTIATED_PARAMETERIZED_TEST(LaneKernels);

}  // namespace
}  // namespace trials
}  // namespace gridwalk::boggle
