// The vector kernels on their own, so that a fallback cannot hide a kernel that does nothing.
#if defined(__x86_64__)
#include "core/boggle/lane_kernel.h"

#include <gtest/gtest.h>

#include "tests/core/boggle/trial.h"
#include "tests/support/seeded_property.h"

namespace gridwalk::boggle {

std::unique_ptr<LaneKernel> make_emulated_avx512_kernel(const Lexicon& lexicon);

namespace trials {
namespace {

struct NamedKernel {
  const char* name;
  Kernel needs;
  std::unique_ptr<LaneKernel> (*make)(const Lexicon&);
};

class LaneKernels : public testing::TestWithParam<NamedKernel> {
 protected:
  void SetUp() override {
    if (!cpu_runs(GetParam().needs)) GTEST_SKIP() << "this CPU cannot run it";
  }

  // Returns the boards that it declined.
  static std::vector<std::size_t> solve(const Trial& trial, const std::vector<BoggleBoard>& plain,
                                        std::vector<Answer>& answers) {
    std::vector<Board> boards(plain.size());
    for (std::size_t i = 0; i < plain.size(); ++i) boards[i] = trial.convert(plain[i]);
    answers.resize(boards.size());
    Tally tally(trial.lexicon(), GetParam().needs);
    std::vector<std::size_t> declined;
    GetParam().make(trial.lexicon())->solve({boards, answers, Detail::kWords, tally, declined});
    std::sort(declined.begin(), declined.end());
    return declined;
  }
};

TEST_P(LaneKernels, SolveEveryBoardOfUpTo32Cells) {
  testing_support::expect_property([](std::uint64_t seed, bool rare_letters) {
    Random random(seed);
    const Mix mix{
        .letters = kManyLetters.substr(0, rare_letters ? 52 : 8), .holes = 0.05, .long_tiles = 0.1};
    std::vector<BoggleBoard> boards(testing_support::any_between(1, 20));
    for (BoggleBoard& board : boards) {
      const int rows = random.between(1, random.chance(0.2) ? 32 : 6);
      board = random_board({rows, random.between(1, 32 / rows)}, mix, random);
    }
    const Trial trial = random_trial(boards, mix, random);
    std::vector<Answer> answers;
    RC_ASSERT(solve(trial, boards, answers).empty());
    for (std::size_t i = 0; i < boards.size(); ++i) {
      RC_ASSERT(trial.agrees(answers[i], Detail::kWords, trial.expected(boards[i])));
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

INSTANTIATE_TEST_SUITE_P(X86, LaneKernels,
                         testing::Values(NamedKernel{"avx2", Kernel::kAvx2, make_avx2_kernel},
                                         NamedKernel{"avx512", Kernel::kAvx512, make_avx512_kernel},
                                         NamedKernel{"emulated_avx512", Kernel::kPortable,
                                                     make_emulated_avx512_kernel}),
                         [](const auto& kernel) { return std::string(kernel.param.name); });

}  // namespace
}  // namespace trials
}  // namespace gridwalk::boggle
#endif
