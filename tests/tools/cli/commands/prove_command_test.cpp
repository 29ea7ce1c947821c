#include <algorithm>

#include "tests/support/program_test.h"

namespace gridwalk {
namespace {

using testing::EndsWith;
using testing::HasSubstr;
using testing_support::json_field;

class Proving : public testing_support::ProgramTest {
 protected:
  Proving() {
    box.write("few.txt", "ate\neat\ntea\nsea\nset\ntee\ntees\ntease\nteases\nquest\nquate\n");
  }

  // Solves every 2x2 board of the letters, and keeps the best as prove orders them.
  std::string by_trying_all(const std::string& letters, const std::string& game, int min_score) {
    const std::string cell = "{" + letters + "}";
    return output_of("printf '%s\\n' " + cell + cell + "/" + cell + cell + " | gridwalk boggle " +
                     game + " --fields score,canonical --format csv --min-score " +
                     std::to_string(min_score) + " | sed 1d | LC_ALL=C sort -u -t, -k1,1nr -k2");
  }

  std::string by_proof(const std::string& game, int min_score) {
    return output_of("gridwalk prove --size 2x2 " + game +
                     " --fields score,board --format csv --min-score " + std::to_string(min_score) +
                     " | sed 1d");
  }

  const std::string job = "gridwalk prove --size 2x3 --min-score 75 ";
};

TEST_F(Proving, WritesWhatSolvingEveryBoardDoesUnderAnyRules) {
  for (const std::string rules : {"", "--q plain", "--q either", "--neighbours 4", "--min-length 4",
                                  "--rules word-hunt", "--hide <(echo tea)"}) {
    const std::string expected = by_trying_all("a,e,q,s,t,u", "--dict few.txt " + rules, 1);
    EXPECT_NE(expected, "") << rules;
    EXPECT_EQ(by_proof("--dict few.txt " + rules, 1), expected) << rules;
  }
}

TEST_F(Proving, TakesOtherAlphabetsAndCountsTheSpellingsOfAWordOnce) {
  box.write("russian.txt", "кот\nток\nкто\nоко\nрот\nкрот\nторт\n");
  EXPECT_EQ(by_proof("--dict russian.txt", 2), by_trying_all("к,о,р,т", "--dict russian.txt", 2));
  box.write("french.txt", "cote\ncôte\ncoté\ncôté\ntoc\n");
  EXPECT_EQ(by_proof("--dict french.txt --fold-accents", 2), "2,ce/ot\n2,ce/to\n2,co/te\n");
}

TEST_F(Proving, WritesTheUsualLinesAndEndsItsLogWithWhatItProved) {
  const auto ran = box.run("gridwalk prove --dict few.txt --size 2x2 --min-score 5");
  EXPECT_EQ(ran.exit_code, 0);
  EXPECT_EQ(output_of("gridwalk boggle --dict few.txt", ran.out), ran.out);
  EXPECT_THAT(ran.log, EndsWith("proved: the best 2x2 board scores 5; up to rotation and "
                                "reflection, just 6 boards score 5 or more\n"));

  const auto none = box.run("gridwalk prove --dict few.txt --size 2x2 --min-score 6");
  EXPECT_EQ(none.exit_code, 0);
  EXPECT_EQ(none.out, "");
  EXPECT_THAT(none.log, EndsWith("proved: no 2x2 board scores 6 or more\n"));
}

TEST_F(Proving, StartsFromWhatOptimizeReaches) {
  const std::string game = " --dict <(cat few.txt) --size 2x3 --fields board,score";
  const std::string best = output_of("gridwalk optimize --seed 1 --evaluations 500000" + game);
  EXPECT_EQ(output_of("gridwalk prove" + game),
            output_of("gridwalk prove --min-score " + json_field(best, "score") + game));
}

TEST_F(Proving, GivesTheSameBytesHoweverItRuns) {
  for (const std::string format : {"", "--format tsv --fields score,index,board,paths "}) {
    const std::string whole = output_of(job + format + "--threads 1 --kernel portable");
    EXPECT_GT(std::ranges::count(whole, '\n'), 20);
    EXPECT_EQ(output_of(job + format + "--threads 5"), whole);
    const auto merged = box.run("for i in 0 1 2; do " + job + format +
                                "--shard $i/3 -o part-$i.zst; done; gridwalk merge part-?.zst");
    EXPECT_EQ(merged.out, whole);
    EXPECT_THAT(merged.log, HasSubstr("shard 2/3 is done; nothing is proved until all 3 are"));
    EXPECT_THAT(merged.log, testing::ContainsRegex("proved: the best 2x3 [^\n]* 75 or more\n$"));
  }
}

TEST_F(Proving, ResumesAfterAKillAndSaysAgainWhatWasProved) {
  std::string longer;
  std::string resumed;
  // The job grows until the kill finds it at work, which is then so on a machine of any speed.
  for (const std::string size :
       {"2x4 --min-score 150", "2x4 --min-score 100", "3x3 --min-score 200"}) {
    longer = "gridwalk prove --fields index,board --size " + size;
    resumed = longer + " --resume -o out";
    box.run("rm -f out*; " + resumed + R"( --threads 1 &
        await grep -qs '"next_index":[1-9]' out.checkpoint out.manifest
        kill -9 $!
        wait)");
    if (!box.has("out.manifest")) break;
  }
  ASSERT_FALSE(box.has("out"));
  const std::string saved = json_field(box.read("out.checkpoint"), "records");
  EXPECT_NE(saved, "0");
  EXPECT_EQ(output_of(resumed + " --report report; cat out"), output_of(longer));
  EXPECT_EQ(json_field(box.read("report"), "resumed_boards"), saved);
  EXPECT_NE(box.read("out"), "");
  EXPECT_THAT(box.run(resumed).log,
              testing::AllOf(HasSubstr("already complete"), HasSubstr("proved: the best")));
  expect_refusal(resumed + " --q plain", "cannot resume");
}

TEST_F(Proving, StopsInsideASlowClass) {
  const auto ran = box.run(R"(
      gridwalk prove --dict words.txt --size 3x4 --min-score 400 --resume -o out 2> log &
      await test -e out.checkpoint
      kill $!
      wait $!)");
  EXPECT_EQ(ran.exit_code, 143);
  EXPECT_THAT(output_of("cat log"), testing::Not(HasSubstr("proved")));
}

TEST_F(Proving, EstimatesFromASample) {
  const auto number = [](const std::string& line, std::string_view key) {
    return std::stod(json_field(line, key));
  };
  const std::string some = output_of(job + "--estimate --sample 9");
  EXPECT_EQ(number(some, "sampled"), 9);
  EXPECT_LT(number(some, "core_hours_low"), number(some, "core_hours"));
  EXPECT_LT(number(some, "core_hours"), number(some, "core_hours_high"));
  EXPECT_LE(number(some, "median_mib"), number(some, "most_mib"));

  const std::string all = output_of(job + "--estimate");
  EXPECT_EQ(number(all, "sampled"), number(all, "classes"));
  EXPECT_EQ(number(all, "core_hours_low"), number(all, "core_hours_high"));
}

TEST_F(Proving, FinishesALargeBoardWithAFewWords) {
  box.write("pets.txt", "cat\ndog\nbird\nfish\nhorse\nmouse\n");
  const std::string pets = "gridwalk prove --dict pets.txt --size 3x4 --min-score 7 ";
  const auto ran = box.run(pets);
  EXPECT_THAT(ran.log, HasSubstr("proved: the best 3x4 board scores 7;"));
  EXPECT_EQ(output_of("for i in 0 1; do " + pets + "--shard $i/2 -o part-$i; done; " +
                      "gridwalk merge part-?"),
            ran.out);
}

TEST_F(Proving, RaisesItsOwnScoreIfTooManyBoardsReachIt) {
  box.write("farm.txt", "cat\ndog\nbird\nfish\nhorse\nmouse\ngoat\nsheep\n");
  const auto ran = box.run("gridwalk prove --dict farm.txt --size 4x4 --fields board,score");
  EXPECT_THAT(ran.out, testing::StartsWith(R"({"board":"bdgm/irou/cash/tpee","score":10})"));
  EXPECT_THAT(ran.log, HasSubstr("just 628 boards score 10 or more"));
  box.write("teas.txt", "ate\neat\nsea\nseat\nset\ntea\nteas\n");
  expect_refusal("gridwalk prove --dict teas.txt --size 3x4", "the best 3x4 score is 7, but more");
}

TEST_F(Proving, RefusesTooManyBoards) {
  box.write("many.txt", "a\nbcdefghijklm\n");
  const std::string many =
      "gridwalk prove --dict many.txt --min-length 1 --size 1x7 --min-score 1 --fields score";
  expect_refusal(many, "more than 1000000 boards reach it");
}

TEST_F(Proving, RefusesByNameWhatItCannotDo) {
  box.write("hindi.txt", "कमल\nकिताब\n");
  expect_refusal("gridwalk prove --dict hindi.txt --size 2x2", "combining mark U+093F");
  expect_refusal("gridwalk prove --size 4x5", "limited to 16 cells, and 4x5 has 20");
  expect_refusal("gridwalk prove --min-score 5", "--size");
  expect_refusal("gridwalk prove --size 2x2 --min-score 0", "--min-score");
  expect_refusal("gridwalk prove --size 2x2 --sample 5", "needs --estimate");
  expect_refusal("gridwalk prove --size 2x2 --estimate --shard 0/2", "--shard cannot be used");
  expect_refusal("gridwalk slurm --shards 2 -- prove --size 2x2 --estimate -o out", "--estimate");
}

}  // namespace
}  // namespace gridwalk
