#include "core/boggle/filtered_solver.h"

#include <gtest/gtest.h>

#include <algorithm>

#include "tests/core/boggle/trial.h"

namespace gridwalk::boggle::trials {
namespace {

// The filter is made to fit one of the boards, so that some are kept and some are not.
TEST(FilteredSolver, KeepsJustWhatTheReferenceWould) {
  int kept = 0;
  int dropped = 0;
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    Random random(seed);
    const Mix mix = any_mix(random);
    std::vector<BoggleBoard> plain(12);
    for (BoggleBoard& board : plain) {
      board = random_board({random.between(1, 6), random.between(1, 6)}, mix, random);
    }
    const Trial trial = random_trial(plain, mix, random);
    const BoggleAnswer model = trial.expected(plain[0]);
    BoardFilter filter;
    if (random.chance(0.4)) filter.score.least = model.score;
    if (random.chance(0.4)) filter.count.most = model.words.size();
    const std::uint64_t bar = random.chance(0.3) ? model.score / 2 : 0;
    const std::string word =
        random.chance(0.5) && !model.words.empty() ? random.pick(model.words) : "";
    for (WordId id = 0; id < trial.lexicon().id_limit(); ++id) {
      if (!word.empty() && trial.lexicon().spelling(id) == word) filter.words.push_back(id);
    }

    for (const Kernel kernel : available_kernels()) {
      Solver solver(trial.lexicon(), kernel);
      FilteredSolver filtered(trial.lexicon(), solver, filter);
      for (const Detail detail :
           {Detail::kScore, Detail::kUnsortedWords, Detail::kWords, Detail::kPaths}) {
        std::vector<Board> boards(plain.size());
        std::ranges::transform(plain, boards.begin(),
                               [&](const BoggleBoard& board) { return trial.convert(board); });
        std::vector<Answer> answers(boards.size());
        ASSERT_EQ(filtered.solve(boards, detail, answers, bar, {}), boards.size());
        for (std::size_t i = 0; i < boards.size(); ++i) {
          SCOPED_TRACE(testing::Message() << "seed " << seed << ", board " << i);
          const BoggleAnswer expected = trial.expected(plain[i]);
          const bool fits = expected.score >= filter.score.least &&
                            expected.words.size() <= filter.count.most &&
                            (word.empty() || std::ranges::count(expected.words, word) == 1);
          ASSERT_EQ(boards[i].tiles, trial.convert(plain[i]).tiles);
          if (filtered.dropped(i)) {
            ++dropped;
            ASSERT_TRUE(!fits || expected.score < bar);
          } else {
            ++kept;
            ASSERT_TRUE(fits && trial.agrees(answers[i], detail, expected));
          }
        }
      }
    }
  }
  EXPECT_GT(std::min(kept, dropped), 500);
}

}  // namespace
}  // namespace gridwalk::boggle::trials
