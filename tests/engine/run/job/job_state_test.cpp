// Files of each released format go on being resumed and merged. Never make the fixtures afresh.
#include "tests/engine/run/job/jobs.h"

namespace gridwalk::testing_support {
namespace {

class Format1 : public testing::Test {
 protected:
  void SetUp() override {
    std::filesystem::copy(GRIDWALK_SOURCE "/tests/fixtures/format-1", box.path(""));
  }

  Sandbox box;
  std::string job = "gridwalk boggle boards.txt --dict words.txt --format csv";
};

TEST_F(Format1, CheckpointIsResumed) {
  EXPECT_TRUE(ended_with(box.run(job + " --resume -o stopped.csv --report report"), 1));
  EXPECT_EQ(resumed_boards(box), 5U);
  EXPECT_EQ(box.read("stopped.csv"), box.read("whole.csv"));
}

// There are only 23 such boards, so the last two are new only if all the others are remembered.
TEST_F(Format1, JournalIsRecalled) {
  const std::string unique =
      "gridwalk generate regions --unique --seed 1 --count 23 --size 3x3 --pattern noise "
      "--fields board,result";
  EXPECT_TRUE(ended_with(box.run(unique + " --resume -o unique.jsonl --report report"), 0));
  EXPECT_EQ(resumed_boards(box), 21U);
  EXPECT_EQ(box.read("unique.jsonl"), box.run(unique).out);
}

TEST_F(Format1, ManifestsAreMergedWithAPartOfToday) {
  const Ran ran = box.run(job + " --shard 2/3 -o part-2; gridwalk merge part-*");
  EXPECT_TRUE(ended_with(ran, 1, "8 boards, 1 error in"));
  EXPECT_EQ(ran.out, box.read("whole.csv"));
}

// Each question's files start with its name.
class Format2 : public testing::TestWithParam<std::string> {
 protected:
  void SetUp() override {
    std::filesystem::copy(GRIDWALK_SOURCE "/tests/fixtures/format-2", box.path(""));
  }

  Ran run(const std::string& script) const {
    return box.run("q=" + GetParam() + R"(
      declare -A options=([top]='--top 4 --format csv' [summary]=--summary [words]=--word-counts
        [lines]='--min-score 1 --format csv')
      job() { gridwalk boggle boards.txt --dict words.txt ${options[$q]} "$@"; }
      )" + script);
  }

  void expect_whole(const std::string& output, const std::string& errors) const {
    EXPECT_EQ(box.read(output), box.read(GetParam() + "-whole"));
    EXPECT_EQ(box.read(errors), box.read(GetParam() + "-whole.errors"));
  }

  Sandbox box;
};

TEST_P(Format2, CheckpointIsResumed) {
  EXPECT_TRUE(ended_with(run("job --resume -o $q --errors $q.errors --report report"), 1));
  EXPECT_GT(resumed_boards(box), 0U);
  expect_whole(GetParam(), GetParam() + ".errors");
  EXPECT_THAT(box.read("report"),
              testing::HasSubstr(R"("lines":null,"inputs":[{"file":"boards.txt","boards":null,)"));
}

TEST_P(Format2, ManifestIsMergedWithAPartOfToday) {
  EXPECT_TRUE(ended_with(run(R"(job --shard 0/2 -o first --errors first.errors
                                gridwalk merge first $q-part -o out --errors errors)"),
                         1));
  expect_whole("out", "errors");
}

INSTANTIATE_TEST_SUITE_P(Questions, Format2, testing::Values("top", "summary", "words", "lines"),
                         [](const auto& question) { return question.param; });

TEST(Format3, IsResumedAndMergedWithAPartOfToday) {
  const Sandbox box;
  std::filesystem::copy(GRIDWALK_SOURCE "/tests/fixtures/format-3", box.path(""));
  const std::string job = "gridwalk boggle boards.txt --dict words.txt ";
  EXPECT_TRUE(ended_with(box.run(job + "--resume -o stopped --report report"), 1));
  EXPECT_GT(resumed_boards(box), 0U);
  EXPECT_EQ(box.read("stopped"), box.read("whole"));
  EXPECT_EQ(box.run(job + "--shard 0/2 -o first; gridwalk merge first part").out,
            box.read("whole"));
}

TEST(Format2Proof, IsResumedAndMergedWithAPartOfToday) {
  const Sandbox box;
  std::filesystem::copy(GRIDWALK_SOURCE "/tests/fixtures/format-2", box.path(""));
  const std::string job =
      "gridwalk prove --dict proof-words.txt --size 2x4 --min-score 6 --fields index,board,score ";
  EXPECT_TRUE(ended_with(box.run(job + "--resume -o proof --report report"), 0));
  EXPECT_GT(resumed_boards(box), 0U);
  EXPECT_EQ(box.read("proof"), box.read("proof-whole"));
  EXPECT_EQ(box.run(job + "--shard 0/2 -o first; gridwalk merge first proof-part").out,
            box.read("proof-whole"));
}

}  // namespace
}  // namespace gridwalk::testing_support
