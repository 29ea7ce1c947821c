#include <gtest/gtest.h>

#include "core/search/searcher.h"
#include "tests/core/search/boards.h"
#include "tests/reference/search_reference.h"

namespace gridwalk::search {
namespace {

Verdict checked_verdict(Searcher& searcher, const Query& puzzle, Neighbours neighbours) {
  const TestBoard board(puzzle.rows);
  searcher.prepare(board.view());
  const Verdict verdict = searcher.find(puzzle.word);
  if (verdict == Verdict::kFound) {
    EXPECT_TRUE(reference::is_legal_path(puzzle.rows, puzzle.word, searcher.path(), neighbours));
  } else {
    EXPECT_TRUE(searcher.path().empty());
  }
  return verdict;
}

Verdict verdict_of(const Query& puzzle, SearcherOptions options = {}) {
  Searcher searcher(options);
  return checked_verdict(searcher, puzzle, options.neighbours);
}

// One searcher serves every puzzle, so anything left over from the last one would show.
template <typename MakePuzzle>
void expect_reference_verdicts(Neighbours neighbours, int count, MakePuzzle make_puzzle) {
  Searcher usual({.neighbours = neighbours});
  Searcher forced({.neighbours = neighbours, .force_dear_tests = true});
  int found = 0;
  for (int index = 0; index < count; ++index) {
    Random random(7, index);
    const Query puzzle = make_puzzle(random);
    const bool is_there = reference::word_on_board(puzzle.rows, puzzle.word, neighbours);
    const Verdict expected = is_there ? Verdict::kFound : Verdict::kAbsent;
    ASSERT_EQ(checked_verdict(usual, puzzle, neighbours), expected) << index;
    ASSERT_EQ(checked_verdict(forced, puzzle, neighbours), expected) << index;
    Searcher hurried({neighbours, random.below(5000), true});
    const Verdict guess = checked_verdict(hurried, puzzle, neighbours);
    ASSERT_TRUE(guess == expected || guess == Verdict::kUndecided) << index;
    found += is_there;
  }
  EXPECT_GT(found, count / 20);
  EXPECT_LT(found, count - count / 20);
}

TEST(Searcher, AgreesWithTheReferenceRoundTheMaskWidthsAndOnStrips) {
  const std::vector<Size> sizes{{1, 1},  {1, 63}, {1, 64}, {1, 65}, {32, 1},  {33, 1}, {2, 31},
                                {2, 32}, {5, 12}, {5, 13}, {13, 4}, {6, 6},   {7, 8},  {8, 7},
                                {8, 8},  {3, 62}, {3, 63}, {3, 64}, {2, 129}, {40, 3}};
  for (const Neighbours neighbours : {Neighbours::kFour, Neighbours::kEight}) {
    expect_reference_verdicts(neighbours, 4000, [&](Random& random) {
      const std::string_view letters("aab\0\xff", random.between(3, 5));
      return Query{random_rows(random.pick(sizes), letters, random),
                   random_letters(random.between(1, 13), letters, random)};
    });
  }
}

// Walls make dead ends, cut vertices and hubs, and marks make pins and crossings.
Query walled_puzzle(Size size, Random& random) {
  Rows rows = random_rows(size, random.chance(0.5) ? "aaax" : "aaaaaaax", random);
  int open = 0;
  for (const std::string& row : rows) open += std::ranges::count(row, 'a');
  std::string word = as(std::max(1, open - random.between(0, 8)));
  const int marks = random.chance(0.5) ? 0 : random.between(1, 4);
  for (int mark = 0; mark < marks; ++mark) {
    std::string& row = rows[random.below(size.rows)];
    const char letter = 'b' + mark;
    row[random.below(size.cols)] = letter;
    word[random.below(word.size())] = letter;
  }
  return {rows, word};
}

TEST(Searcher, AgreesWithTheReferenceOnLongWordsAmongWalls) {
  expect_reference_verdicts(Neighbours::kFour, 2500, [](Random& random) {
    return walled_puzzle({random.between(2, 5), random.between(4, 6)}, random);
  });
  expect_reference_verdicts(Neighbours::kEight, 1000, [](Random& random) {
    return walled_puzzle({random.between(1, 3), 4}, random);
  });
}

TEST(Searcher, NeverRefutesAPlantedWordFullOfPins) {
  Searcher forced({.force_dear_tests = true});
  Random random(2);
  for (int trial = 0; trial < 2000; ++trial) {
    std::string word = as(random.between(12, 36));
    for (const char mark : std::string_view("bcdefg")) word[random.below(word.size())] = mark;
    const Query puzzle = planted({6, 6}, word, "ax", random);
    ASSERT_EQ(checked_verdict(forced, puzzle, Neighbours::kFour), Verdict::kFound) << trial;
  }
}

TEST(Searcher, FindsOnlyTheEmptyWordOnAnEmptyBoard) {
  EXPECT_EQ(verdict_of({{}, ""}), Verdict::kFound);
  EXPECT_EQ(verdict_of({{"ab"}, ""}), Verdict::kFound);
  EXPECT_EQ(verdict_of({{}, "a"}), Verdict::kAbsent);
  EXPECT_EQ(verdict_of({{"", ""}, "a"}), Verdict::kAbsent);
}

TEST(Searcher, ASmallBudgetLeavesAWordUndecidedButNeverWrong) {
  Random random(3);
  const Query puzzle = planted({8, 8}, random_letters(64, "aaaab", random), "a", random);
  EXPECT_EQ(verdict_of(puzzle, {.budget = 1}), Verdict::kUndecided);
  for (std::uint64_t budget = 0; budget < 1'000'000; budget = budget * 3 / 2 + 1) {
    EXPECT_NE(verdict_of(puzzle, {.budget = budget}), Verdict::kAbsent) << budget;
  }
  EXPECT_EQ(verdict_of(puzzle, {.budget = UINT64_MAX}), Verdict::kFound);
}

TEST(Searcher, EarlierWordsDoNotChangeAPath) {
  Random random(4);
  Searcher reused({.budget = 2'000'000});
  for (int trial = 0; trial < 30; ++trial) {
    const Size size{random.between(5, 9), random.between(5, 9)};
    const Query puzzle = planted(size, random_letters(size.cells(), "aaab", random), "a", random);
    Searcher fresh({.budget = 2'000'000});
    EXPECT_EQ(checked_verdict(reused, puzzle, Neighbours::kFour),
              checked_verdict(fresh, puzzle, Neighbours::kFour));
    EXPECT_TRUE(std::ranges::equal(reused.path(), fresh.path()));
  }
}

TEST(Searcher, AnswersManyWordsOnOnePreparedBoard) {
  Random random(5);
  const Rows rows = random_rows({20, 20}, "abcd", random);
  const TestBoard board(rows);
  Searcher searcher({});
  searcher.prepare(board.view());
  for (int trial = 0; trial < 500; ++trial) {
    const std::string word = random_letters(10, "abcd", random);
    ASSERT_EQ(searcher.find(word) == Verdict::kFound, reference::word_on_board(rows, word));
  }
}

TEST(Searcher, FindsAWordAsLongAsAMillionCellBoard) {
  EXPECT_EQ(verdict_of({open_rows({1000, 1000}), as(1'000'000)}), Verdict::kFound);
}

TEST(Searcher, AnOrdinaryWordOnALargeBoardNeedsNoBudget) {
  Random random(6);
  const Rows rows = random_rows({500, 500}, "abcdef", random);
  EXPECT_EQ(verdict_of({rows, random_letters(60, "abcdef", random)}, {.budget = 1}),
            Verdict::kAbsent);
}

TEST(Searcher, DecidesAHardWordAcrossTheTilesOfALargeBoard) {
  Query puzzle{open_rows({1100, 1100}), as(30) + "b" + as(8) + "c" + as(30)};
  puzzle.rows[10][10] = puzzle.rows[255][510] = 'b';
  puzzle.rows[12][12] = puzzle.rows[257][514] = 'c';
  EXPECT_EQ(verdict_of(puzzle), Verdict::kAbsent);
  std::swap(puzzle.rows[257][514], puzzle.rows[257][513]);
  EXPECT_EQ(verdict_of(puzzle), Verdict::kFound);
}

void expect_at_every_turn(Query puzzle, Verdict expected) {
  for (int turn = 0; turn < 4; ++turn) {
    EXPECT_EQ(verdict_of(puzzle), expected) << testing::PrintToString(puzzle.rows);
    puzzle.rows = turned(puzzle.rows);
    std::reverse(puzzle.word.begin(), puzzle.word.end());
  }
}

TEST(Searcher, RefutesWordsThatStallTheTextbookSearch) {
  for (const int side : {10, 16, 24}) {
    const int last = side - 1;
    Rows short_of_a_colour = open_rows({side, side});
    short_of_a_colour[0][0] = short_of_a_colour[last][last] = 'x';
    expect_at_every_turn({short_of_a_colour, as(side * side - 2)}, Verdict::kAbsent);

    Rows dead_ends = open_rows({side, side});
    dead_ends[0] = "axxaxxaxxa" + std::string(side - 10, 'x');
    expect_at_every_turn({dead_ends, as(side * last + 3)}, Verdict::kAbsent);

    Rows corners = open_rows({side, side});
    corners[0][0] = 'b';
    corners[last][last] = 'c';
    corners[0][last] = 'd';
    corners[last][0] = 'e';
    const std::string across = as(2 * side + 1);
    std::string crossing = "b";
    crossing.append(across).append("c").append(as(side)).append("d").append(across).append("e");
    expect_at_every_turn({corners, crossing}, Verdict::kAbsent);
  }
}

TEST(Searcher, FindsPlantedWordsThatFillTheBoard) {
  Random random(8);
  expect_at_every_turn(planted({24, 25}, "b" + as(598) + "c", "a", random), Verdict::kFound);
  expect_at_every_turn(planted({16, 16}, as(210), "x", random), Verdict::kFound);
  expect_at_every_turn(planted({14, 14}, random_letters(196, "ab", random), "a", random),
                       Verdict::kFound);
  std::string waypoints = as(100);
  for (int mark = 1; mark <= 6; ++mark) waypoints[14 * mark] = 'a' + mark;
  expect_at_every_turn(planted({10, 10}, waypoints, "a", random), Verdict::kFound);
}

}  // namespace
}  // namespace gridwalk::search
