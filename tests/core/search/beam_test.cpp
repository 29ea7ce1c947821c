#include <gtest/gtest.h>

#include "core/search/beam.h"
#include "tests/core/search/narrowed.h"
#include "tests/reference/search_reference.h"

namespace gridwalk::search {
namespace {

Verdict beam_on(const Query& puzzle, Cell start, std::uint64_t steps,
                Neighbours neighbours = Neighbours::kFour) {
  Narrowed word(puzzle.rows, puzzle.word, start, neighbours);
  if (!word.possible) return Verdict::kAbsent;
  CutVertices cuts;
  cuts.prepare(word.candidates, word.budget);
  Odds odds;
  EXPECT_TRUE(odds.estimate(word.candidates, word.budget));
  Budget budget(steps);
  Beam beam;
  const Verdict verdict = beam.run(word.candidates, cuts, odds, budget);
  if (verdict == Verdict::kFound) {
    EXPECT_TRUE(
        reference::is_legal_path(puzzle.rows, puzzle.word, word.cells(beam.path()), neighbours));
  }
  return verdict;
}

TEST(Beam, ProvesAbsenceOnlyWhenItKeptEveryPath) {
  Query strip{open_rows({3, 16}), "b" + as(46) + "c"};
  strip.rows[0][7] = 'b';
  strip.rows[0][10] = 'c';
  EXPECT_EQ(beam_on(strip, {0, 7}, 10'000'000), Verdict::kAbsent);
  EXPECT_EQ(beam_on(strip, {0, 7}, 10'000), Verdict::kUndecided);
}

// The searcher's dives settle most small boards first, so the beam is checked here by itself.
TEST(Beam, AgreesWithTheReference) {
  Random random(1);
  for (int trial = 0; trial < 600; ++trial) {
    const Neighbours neighbours = trial % 3 == 0 ? Neighbours::kEight : Neighbours::kFour;
    const Query puzzle{random_rows({3, 4}, "aaab", random),
                       random_letters(random.between(1, 11), "aaab", random)};
    const Verdict even = beam_on(puzzle, {0, 0}, 1'000'000'000, neighbours);
    const Verdict odd = beam_on(puzzle, {0, 1}, 1'000'000'000, neighbours);
    const bool present = reference::word_on_board(puzzle.rows, puzzle.word, neighbours);
    ASSERT_EQ(even == Verdict::kAbsent && odd == Verdict::kAbsent, !present) << trial;
    ASSERT_EQ(even == Verdict::kFound || odd == Verdict::kFound, present) << trial;
  }
}

}  // namespace
}  // namespace gridwalk::search
