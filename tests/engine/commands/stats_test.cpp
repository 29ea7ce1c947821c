#include <gmock/gmock.h>

#include "engine/run/reduce/word_counts.h"
#include "tests/support/sandbox.h"

namespace gridwalk::testing_support {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Pair;

TEST(Stats, CountsNegativeScoresAndWarnsOfOtherNumbers) {
  const Ran ran = Sandbox().run("gridwalk stats", "board,score\na/,-25\nb/,4\nc/,-3.0\nd/,1.5\n");
  EXPECT_THAT(ran.out,
              testing::ContainsRegex("score +-8.00 +-25 +-25 +-25 +-25 +-3 +4 +4 +4 +4\n"));
  EXPECT_THAT(ran.out,
              testing::ContainsRegex("\n +-26 to -25 +1 .*\n +-4 to -3 +1 .*\n +4 to 5 +1 "));
  EXPECT_THAT(ran.out, HasSubstr("    4  #1  b/\n   -3  #2  c/\n  -25  #0  a/\n"));
  EXPECT_THAT(ran.log, HasSubstr("standard input:5: score is 1.5"));
}

TEST(ErrorLines, OfATableAreKnownToEveryReaderWhicheverColumnHasThem) {
  const Sandbox box;
  for (const std::string fields :
       {"board,found,error", "board,found", "index,board", "board,word"}) {
    box.run("gridwalk search --word a --format csv >table --fields " + fields, "ab/c\n");
    const std::string message = "standard input:1: row 2 has 1 cell";
    EXPECT_THAT(box.run("gridwalk show table").out, HasSubstr("#0  error: " + message)) << fields;
    EXPECT_THAT(box.run("gridwalk verify search table").out, HasSubstr("error line: " + message));
    EXPECT_THAT(box.run("gridwalk stats table").out, testing::ContainsRegex("errors +1 "))
        << fields;
  }
}

TEST(WordCounts, KeepsTheFrequentWordsInLittleRoom) {
  WordCounts counts(10'000);
  for (int i = 0; i < 60'000; ++i) {
    counts.add("rare" + std::to_string(i));
    if (i % 10 == 0) counts.add("often");
    if (i % 30 == 0) counts.add("less");
    ASSERT_LE(counts.size(), 125);
  }
  const auto near = [&](std::uint64_t count) {
    return testing::AllOf(testing::Le(count), testing::Ge(count - counts.shortfall()));
  };
  EXPECT_LT(counts.shortfall(), 700);
  EXPECT_THAT(counts.top(2), ElementsAre(Pair("often", near(6000)), Pair("less", near(2000))));
}

TEST(Stats, SummarisesBoggle) {
  const Ran ran = Sandbox().run("gridwalk stats --top 2",
                                R"({"board":"cat/xxs","score":2,"words":["cat","cats"]}
{"board":"xx/xx","score":0,"words":[]}
{"id":"\u202e","board":"act/xxs","score":3,"words":["act","acts","cat"]}
{"board":"sxx/tac","score":2,"count":2}
)");
  EXPECT_EQ(ran.exit_code, 0);
  EXPECT_EQ(ran.out, R"(Counts
  lines  4

Percentiles
         mean  min  1%  10%  25%  50%  75%  90%  99%  max
  score  1.75    0   0    0    0    2    2    3    3    3
  count  1.75    0   0    0    0    2    2    3    3    3

Histogram of score
  0  1  #########################
  1  0
  2  2  ##################################################
  3  1  #########################

Top boards by score
  3  #2 \u202e  act/xxs
  2  #0  cat/xxs

Most frequent words (of 4 different)
  2  cat
  1  act
)");
}

TEST(Stats, ReadsEveryTaskInEveryFormat) {
  const Sandbox box;
  for (const auto& [task, measure] : {std::pair<std::string, std::string>{"boggle", "score"},
                                      {"search", "word length"},
                                      {"regions", "captured"}}) {
    const std::string generate = "gridwalk generate " + task + " --seed 1 --count 50 ";
    const std::string text = box.run(generate + "| gridwalk stats").out;
    EXPECT_THAT(text, HasSubstr("Histogram of " + measure));
    EXPECT_EQ(box.run(generate + "--format tsv -o t.gz; gridwalk stats t.gz").out, text);
    const std::string of_prompts =
        box.run(generate + "--prompts | tee prompts | gridwalk stats").out;
    EXPECT_THAT(of_prompts, HasSubstr("Histogram of " + measure));
    EXPECT_EQ(box.run(R"(sed 's/.*"metadata"://; s/}$//' prompts | gridwalk stats)").out,
              of_prompts);
  }
}

TEST(Stats, ReadsTablesWithNoBoard) {
  const Sandbox box;
  for (const std::string fields : {"index,score", "score", "words"}) {
    const std::string generate =
        "gridwalk generate boggle --seed 1 --count 50 --min-words 1 --fields " + fields;
    const std::string text = box.run(generate + " | gridwalk stats").out;
    EXPECT_THAT(text, HasSubstr("Histogram of"));
    EXPECT_EQ(box.run(generate + " --format csv | gridwalk stats").out, text);
  }
}

TEST(Stats, CountsVerdictsAndBadLines) {
  const Ran ran = Sandbox().run("gridwalk stats", R"({"ok":true,"precision":1,"recall":1}
{"ok":false,"precision":0.5,"recall":0}
{"found":true}
{"found":null}
{"found":false}
{"error":"no good"}
{"board":"ab/cd"}
{"score":}
)");
  EXPECT_EQ(ran.exit_code, 1);
  EXPECT_THAT(ran.log, HasSubstr(":7: it holds no results"));
  EXPECT_EQ(ran.out, R"(Counts
  lines                8
  errors               1  12.5%
  unreadable           2  25.0%
  found                1  12.5%
  not found            1  12.5%
  undecided            1  12.5%
  ok                   1  12.5%
  wrong                1  12.5%
  mean precision  0.7500
  mean recall     0.5000
)");
}

TEST(Stats, SaysWhyARowCannotBeRead) {
  const Ran ran = Sandbox().run("gridwalk stats", "board,score\ncat/xxs,5\ncat/xxs,5,x\n");
  EXPECT_EQ(ran.exit_code, 1);
  EXPECT_THAT(ran.log, testing::HasSubstr("quote a cell that has commas"));
}

TEST(Stats, AnEmptyInputHasNoLines) {
  EXPECT_EQ(Sandbox().run("gridwalk stats").out, "Counts\n  lines  0\n");
}

}  // namespace
}  // namespace gridwalk::testing_support
