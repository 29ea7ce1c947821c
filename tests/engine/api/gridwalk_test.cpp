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

// A second constructor could make these ambiguous.
TEST(Library, TakesItsOptionsInAnyBraces) {
  EXPECT_THROW(Boggle({{"no-such-list"}, {}}), LoadError);
  EXPECT_THROW(Boggle({{}, {}, {}}), LoadError);
}

TEST(Library, TakesWordsFromMemoryAsEntriesAndNeverAsATitle) {
  const std::vector<std::string> words{"word", "tea",        "",    "it's",
                                       "Ate",  "cafe\u0301", "tea", "eat"};
  const Boggle plain = Boggle::from_words(words);
  EXPECT_THAT(plain.solve("wo/dr").words, ElementsAre("word"));
  EXPECT_THAT(plain.solve("te/ax").words, ElementsAre("eat", "tea"));
  EXPECT_THAT(plain.solve("ca/éf").words, ElementsAre("café"));
  const Boggle lenient = Boggle::from_words(words, {"", "boggle", true, true});
  EXPECT_THAT(lenient.solve("cat/fex").words, ElementsAre("ate", "café", "eat", "tea"));
}

TEST(Library, GivesTheSameForWordsInMemoryAsInAFile) {
  const Boggle from_file = boggle_of_test_words();
  const Boggle from_memory = Boggle::from_words(testing_support::test_words());
  EXPECT_GT(from_file.solve("pers/latg/sine/ters").count, 0U);
  EXPECT_EQ(from_memory.solve("pers/latg/sine/ters").words,
            from_file.solve("pers/latg/sine/ters").words);
}

TEST(Library, OverridesEachRule) {
  const std::vector<std::string> words{"at", "qat", "quat", "tat"};
  const auto found = [&](const RuleOverrides& overrides) {
    const Boggle boggle = Boggle::from_words(words, {}, overrides);
    const BoggleResult result = boggle.solve("qx/ta");
    return std::vector<std::string>(result.words.begin(), result.words.end());
  };
  EXPECT_THAT(found({}), ElementsAre("quat"));
  EXPECT_THAT(found({.min_length = 2}), ElementsAre("at", "quat"));
  EXPECT_THAT(found({.min_length = 2, .neighbours = Neighbourhood::kFour}), ElementsAre("at"));
  EXPECT_THAT(found({.q = QRule::kPlain}), ElementsAre("qat"));
  EXPECT_THAT(found({.q = QRule::kEither}), ElementsAre("qat", "quat"));
  EXPECT_EQ(Boggle::with_overrides({}, {.min_length = 5}).solve("fox/jjy").count, 0U);
}

TEST(Library, ScoresBonuses) {
  const Boggle ruzzle = Boggle::from_words(std::vector<std::string>{"thin"}, {"", "ruzzle"});
  EXPECT_EQ(ruzzle.solve("th/ni").score, 7U);
  EXPECT_EQ(ruzzle.solve_with_bonuses("th/ni", ".t/D.").score, 30U);
  const std::vector<BonusBoard> boards{{"th/ni", "T..."},
                                       {"th/ni", ""},
                                       {"th/ni", "./."},
                                       {"th/ni", "../.x"},
                                       {"th/ni", "\xff./.."}};
  const std::vector<BoggleResult> results = ruzzle.solve_with_bonuses(boards, BoggleDetail::kPaths);
  EXPECT_EQ(results[0].score, 21U);
  EXPECT_EQ(results[0].paths.at(0), (Path{{0, 0}, {0, 1}, {1, 1}, {1, 0}}));
  EXPECT_EQ(results[1].score, 7U);
  EXPECT_THAT(results[2].error, HasSubstr("2 rows of 2 marks"));
  EXPECT_THAT(results[3].error, HasSubstr("row 2, column 2"));
  EXPECT_THAT(results[4].error, HasSubstr("2 rows of 2 marks"));
}

TEST(Library, NamesOptionsThatCannotBeUsedInItsOwnWay) {
  using Words = std::vector<std::string>;
  const auto says = [](const char* text) {
    return testing::ThrowsMessage<LoadError>(testing::StartsWith(text));
  };
  EXPECT_THAT([] { Boggle::with_overrides({}, {.min_length = 0}); },
              says("min_length: 0 is not from 1 to 255"));
  EXPECT_THAT([] { Boggle::from_words({}); }, says("the word list in memory has no usable word"));
  EXPECT_THAT(
      [] {
        Boggle::from_words(Words{"cat", "caf\xe9"});
      },
      says("the word list in memory is not valid UTF-8 at word 2"));
  EXPECT_THAT([] { Boggle::from_words(Words{"cat"}, {"list"}); }, says("word_list cannot be used"));
  EXPECT_THAT([] { SurroundedRegions({"XX"}); }, says("symbols: 'XX' is not two different"));
  EXPECT_THAT([] { SurroundedRegions({"X\xff"}); }, says("symbols: the text is not valid UTF-8"));
}

TEST(Library, SearchesWithOptions) {
  EXPECT_EQ(WordSearch().find("ab/cd", "ad").found, false);
  EXPECT_EQ(WordSearch({.neighbours = Neighbourhood::kEight}).find("ab/cd", "ad").path,
            (Path{{0, 0}, {1, 1}}));
  const std::vector<WordQuery> queries{{"Éb/cd", "éB"}, {"Éb/cd", "eB"}};
  const std::vector<SearchResult> results = WordSearch({.ignore_case = true}).find(queries);
  EXPECT_EQ(results[0].found, true);
  EXPECT_EQ(results[1].found, false);
  const std::string board = "aaaa/aaaa/aaaa/aaab";
  const std::string word = std::string(15, 'a') + "b";
  EXPECT_EQ(WordSearch({.budget = 1}).find(board, word).found, std::nullopt);
  EXPECT_EQ(WordSearch({.budget = UINT64_MAX}).find(board, word).found, true);
}

TEST(Library, CapturesRegionsInOtherSymbols) {
  EXPECT_EQ(SurroundedRegions({"10"}).capture("111/101/110").result, "111/111/110");
  const std::vector<std::string> boards{"███/█ █/███", "XO/"};
  const std::vector<RegionsResult> results = SurroundedRegions({"█ "}).capture(boards);
  EXPECT_EQ(results[0].result, "███/███/███");
  EXPECT_THAT(results[1].error, HasSubstr("row 1, column 1"));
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

TEST(Library, CapturesRegionsUnderOtherRulesAndCountsThem) {
  const std::string board = "XXXXXXO/XOOXXOX/XXXXXXX/XXXOXXX/XXXXXXX";
  const RegionsResult counted =
      SurroundedRegions({.neighbours = Neighbourhood::kEight, .counts_regions = true})
          .capture(board);
  EXPECT_EQ(counted.regions, 2U);
  EXPECT_THAT(counted.sizes, testing::ElementsAre(2, 1));
  EXPECT_EQ(SurroundedRegions({.max_size = 1}).capture(board).captured, 2U);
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
