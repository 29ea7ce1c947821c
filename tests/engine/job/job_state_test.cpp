// Files that version 1.0.0 wrote go on being resumed and merged. Never make the fixtures afresh.
#include "tests/engine/job/jobs.h"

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

}  // namespace
}  // namespace gridwalk::testing_support
