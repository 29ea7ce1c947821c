// Jobs that earlier releases began, and that a later one may answer otherwise. The first release
// wrote the Turkish files and `forms`, and the second the rest. Never make the fixtures afresh.
#include <fmt/format.h>

#include "tests/engine/run/job/jobs.h"

namespace gridwalk::testing_support {
namespace {

class Revised : public testing::Test {
 protected:
  void SetUp() override {
    std::filesystem::copy(GRIDWALK_SOURCE "/tests/fixtures/revised", box.path(""));
  }

  Sandbox box;
  const std::string turkish = "gridwalk boggle turkish.txt --dict turkish-words.txt";
  const std::string english = "gridwalk boggle english.txt";
};

TEST_F(Revised, AJobWithOtherAnswersSaysSoAndStartsAgain) {
  for (const auto& [job, output, cause] : std::vector<std::array<std::string, 3>>{
           {turkish, "turkish", "Turkish and Hebrew letters"},
           {english, "english", "the built-in word list"},
           {"gridwalk reward replies.jsonl --fields reward", "marks", "the marks of replies"},
           {"gridwalk boggle forms.jsonl --dict words.txt", "forms.zst",
            "boards with many wildcards or the reading of boards"}}) {
    EXPECT_TRUE(ended_with(box.run(fmt::format("{} --resume --report report -o {}", job, output)),
                           1, "gave other answers (" + cause + "); starting again"));
    EXPECT_EQ(resumed_boards(box), 0U);
    EXPECT_EQ(unpacked_text(box.read(output)), box.run(job).out);
    EXPECT_EQ(json_field(box.read(output + ".manifest"), "format"), "3");
  }
}

TEST_F(Revised, AnotherJobIsStillRefused) {
  const std::string partial = box.read("english.partial");
  EXPECT_TRUE(
      ended_with(box.run(english + " --rules big --resume -o english"), 2, "changed: rules."));
  EXPECT_EQ(box.read("english.partial"), partial);
}

TEST_F(Revised, ASettingIsExcusedOnlyWhereTheReleaseCanChangeIt) {
  const std::string boards = "gridwalk generate boggle --seed 1 --resume -o boards --count ";
  const std::string proof = "gridwalk prove --size 2x2 --resume -o proof --min-score ";
  EXPECT_TRUE(ended_with(box.run(boards + "9"), 2, "changed: count."));
  EXPECT_TRUE(ended_with(box.run(boards + "2 --fields board"), 2, "changed: fields."));
  EXPECT_TRUE(ended_with(box.run(proof + "5"), 2, "changed: min score."));
  EXPECT_TRUE(ended_with(box.run(boards + "2"), 0, "It stays as it is"));
  EXPECT_TRUE(ended_with(box.run(proof + "18"), 0, "It stays as it is"));
}

// The second release wrote format 1 too, with the right answers.
TEST_F(Revised, AJobWhoseLinesAreTheSameGoesOn) {
  EXPECT_TRUE(ended_with(box.run(turkish + " --resume -o turkish-right"), 1, "resuming"));
  EXPECT_EQ(box.read("turkish-right"), box.run(turkish).out);
}

TEST_F(Revised, AFinishedResultStays) {
  const std::string whole = box.read("turkish-whole");
  EXPECT_TRUE(ended_with(box.run(turkish + " --resume -o turkish-whole"), 1, "It stays as it is"));
  EXPECT_EQ(box.read("turkish-whole"), whole);
}

TEST_F(Revised, MergeRefusesToMixUntilTheOldShardIsRunAgain) {
  const std::string searches = "gridwalk search --ignore-case ";
  for (const auto& [job, part, shard] : std::vector<std::tuple<std::string, std::string, int>>{
           {turkish, "turkish-part", 0},
           {english, "english-part", 0},
           {searches + "searches.jsonl", "searches-part", 0},
           {searches + "plain-searches.jsonl", "plain-searches-part", 0},
           {"gridwalk generate search --prompts --seed 1 --count 4", "prompts-part", 0},
           {"gridwalk pack --word class --word exist --dict words.txt --seed 1", "pack-part", 1}}) {
    const std::string merge = "gridwalk merge new " + part;
    box.run(job + " -o new --shard " + std::to_string(1 - shard) + "/2");
    EXPECT_TRUE(ended_with(box.run(merge), 2, part + " is from an earlier release than new"));
    const Ran again = box.run(fmt::format("{} --resume -o {} --shard {}/2", job, part, shard));
    EXPECT_THAT(again.log, testing::HasSubstr(part.starts_with("plain") ? "already complete"
                                                                        : "starting again"));
    EXPECT_EQ(box.run(merge).out, box.run(job).out) << part;
  }
}

TEST_F(Revised, PromptsThatAreAsTheyWereStillMerge) {
  const std::string job =
      "gridwalk generate search --prompts --difficulty medium --fields index --seed 1 --count 4";
  EXPECT_EQ(box.run(job + " --shard 1/2 -o new; gridwalk merge medium-part new").out,
            box.run(job).out);
}

TEST_F(Revised, AnOldPlanStillSplitsItsJob) {
  const std::string job = "gridwalk generate boggle --seed 1 --count 4";
  EXPECT_EQ(box.run("for i in 0 1; do " + job +
                    " --plan plan --shard $i/2 -o part$i; done; gridwalk merge part0 part1")
                .out,
            box.run(job).out);
}

// Jobs of the second release, whose input this one may read otherwise.
class Reread : public testing::Test {
 protected:
  void SetUp() override {
    std::filesystem::copy(GRIDWALK_SOURCE "/tests/fixtures/reread", box.path(""));
  }

  Ran resume(const std::string& options, const std::string& output) const {
    return box.run(fmt::format("{}{} --resume --report report -o {}", job, options, output));
  }

  Sandbox box;
  const std::string job = "gridwalk boggle --dict words.txt --fields id,score ";
};

TEST_F(Reread, AJobOnLatin1GoesOnWithTheSameCommand) {
  EXPECT_TRUE(ended_with(resume("latin1.txt --fail-fast", "latin1"), 1, "resuming"));
  EXPECT_TRUE(ended_with(resume("latin1.txt", "latin1"), 1, "resuming"));
  EXPECT_EQ(box.read("latin1"),
            box.run("iconv -f windows-1252 -t UTF-8 latin1.txt >text; mv text latin1.txt; " + job +
                    "latin1.txt")
                .out);
}

TEST_F(Reread, AJobThatIsNowReadOtherwiseStartsAgain) {
  for (const auto& [options, output, same] :
       std::vector<std::array<std::string, 3>>{{"hashes.txt", "hashes", ""},
                                               {"nulls.txt", "nulls", ""},
                                               {"nulls.txt --top 5 --shard 0/2", "top", ""},
                                               {"plain.txt --hide hide.txt", "hidden", ""},
                                               {"plain.txt", "named.csv", " --format csv"}}) {
    EXPECT_TRUE(ended_with(resume(options, output), 1, "starting again")) << output;
    box.run(fmt::format("{}{}{} -o fresh", job, options, same));
    EXPECT_EQ(box.read(output), box.read("fresh"));
  }
}

}  // namespace
}  // namespace gridwalk::testing_support
