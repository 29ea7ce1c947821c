#include <gmock/gmock.h>
#include <gridwalk/gridwalk.h>

#include <thread>

#include "core/bench/workloads.h"
#include "tests/reference/boggle_reference.h"
#include "tests/support/sandbox.h"
#include "tests/support/word_lists.h"

namespace gridwalk {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Boggle boggle_of_test_words() {
  const testing_support::Sandbox box;
  box.write("words.txt", testing_support::as_lines(testing_support::test_words()));
  BoggleOptions options;
  options.word_list = box.path("words.txt");
  return Boggle(options);
}

TEST(Library, SolvesABoggleBoard) {
  const Boggle boggle = boggle_of_test_words();
  const BoggleResult result = boggle.solve("CAT/XXX", BoggleDetail::kPaths);
  EXPECT_EQ(result.error, "");
  EXPECT_EQ(result.score, 1U);
  EXPECT_THAT(result.words, ElementsAre("cat"));
  EXPECT_EQ(result.paths.at(0), (Path{{0, 0}, {0, 1}, {0, 2}}));
  EXPECT_THAT(boggle.solve("[th]in/").words, ElementsAre("thin"));
  EXPECT_EQ(boggle.solve("").count, 0U);
  EXPECT_GT(Boggle().solve("perslatgsineters").count, 100U);
}

TEST(Library, SolvesBatchesInOrderFromSeveralThreadsAtOnce) {
  std::vector<std::string> boards;
  for (const auto& question : bench::questions_of({"", {}, {3, 4}, 700, bench::kBoggleLetters})) {
    boards.push_back(boards.size() == 5 ? "ab/c" : question.board);
  }
  const Boggle boggle = boggle_of_test_words();
  std::vector<BoggleResult> scores;
  std::thread other([&] { scores = boggle.solve(boards, BoggleDetail::kScore, 3); });
  const std::vector<BoggleResult> results = boggle.solve(boards);
  other.join();
  for (std::size_t i = 0; i < boards.size(); ++i) {
    EXPECT_EQ(results[i].error, i == 5 ? "row 2 has 1 cell, expected 2" : "");
    EXPECT_EQ(results[i].score, scores[i].score);
    if (i % 7 != 0) continue;
    const auto expected =
        reference::solve_boggle(reference::boggle_board(boards[i]), testing_support::test_words(),
                                reference::classic_rules());
    EXPECT_THAT(results[i].words, testing::ElementsAreArray(expected.words));
  }
  EXPECT_TRUE(boggle.solve(std::vector<std::string>{}).empty());
}

TEST(Library, NamesWhatCannotBeLoaded) {
  EXPECT_THAT([] { Boggle({"no-such-list"}); },
              testing::ThrowsMessage<LoadError>(HasSubstr("no-such-list")));
  EXPECT_THAT([] { Boggle({"", "chess"}); }, testing::ThrowsMessage<LoadError>(HasSubstr("chess")));
}

TEST(Library, SearchesForWords) {
  EXPECT_EQ(search_word("ABCE/SFCS/ADEE", "SEE").path, (Path{{1, 3}, {2, 3}, {2, 2}}));
  const std::vector<WordQuery> queries{
      {"ab/cd", "ad"}, {"éb/cd", "ce\u0301"}, {"ab/c", "a"}, {"ab/cd", "\xff"}, {"", ""}};
  const std::vector<SearchResult> results = search_word(queries, 2);
  EXPECT_EQ(results[0].found, false);
  EXPECT_EQ(results[1].found, true);
  EXPECT_THAT(results[2].error, HasSubstr("row 2"));
  EXPECT_THAT(results[3].error, HasSubstr("UTF-8"));
  EXPECT_EQ(results[4].found, true);
}

TEST(Library, CapturesRegions) {
  EXPECT_EQ(capture_regions("xxx/xox/xxx").result, "XXX/XXX/XXX");
  const std::vector<std::string> boards{"XXXX/XOOX/XXXX", "XO/", "XX/X?", "\xff"};
  const std::vector<RegionsResult> results = capture_regions(boards);
  EXPECT_EQ(results[0].captured, 2U);
  EXPECT_EQ(results[1].result, "XO/");
  EXPECT_THAT(results[2].error, HasSubstr("row 2, column 2"));
  EXPECT_THAT(results[3].error, HasSubstr("UTF-8"));
}

}  // namespace
}  // namespace gridwalk
