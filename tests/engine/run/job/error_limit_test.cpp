// --max-errors.
#include "tests/engine/run/job/jobs.h"
#include "tests/support/program_test.h"

namespace gridwalk::testing_support {
namespace {

class MaxErrors : public ProgramTest {
 protected:
  void SetUp() override {
    box.write("boards", some_boards(1000));
    box.write("out", "earlier");
  }

  Ran with_limit(const std::string& more) const {
    return box.run("gridwalk regions boards -o out --max-errors " + more);
  }
};

TEST_F(MaxErrors, OneTooManyLeavesTheEarlierOutput) {
  EXPECT_TRUE(ended_with(with_limit("9 --errors bad"), 2, "more bad records than 9"));
  EXPECT_TRUE(
      ended_with(with_limit("0.99%"), 2, "10 of 1000 records are bad, which is more than 0.99%"));
  EXPECT_TRUE(ended_with(with_limit("0 --summary"), 2));
  EXPECT_THAT(box.files(), testing::ElementsAre("boards", "out", "words.txt"));
  EXPECT_EQ(box.read("out"), "earlier");
  for (const char* const limit : {"10", "1%", "100%"})
    EXPECT_TRUE(ended_with(with_limit(limit), 1));
  EXPECT_EQ(box.read("out"), box.run("gridwalk regions boards").out);
}

TEST_F(MaxErrors, CountsTheWholeJobAndMayBeRaised) {
  for (const char* const limit : {"3", "5", "0.5%", "2"})
    EXPECT_TRUE(ended_with(with_limit(limit + std::string(" --resume")), 2));
  EXPECT_TRUE(ended_with(with_limit("1% --resume"), 1, "resuming out at record 1000"));
  EXPECT_TRUE(ended_with(with_limit("0.5% --resume"), 2));
  EXPECT_EQ(box.read("out"), box.run("gridwalk regions boards").out);
}

TEST_F(MaxErrors, AStreamEndsAtTheSameLineOnAnyThreads) {
  for (const std::string threads : {"1", "4"}) {
    EXPECT_EQ(box.run("gridwalk regions boards --max-errors 6 --threads " + threads).out,
              box.run("gridwalk regions boards | head -n 700").out);
  }
  EXPECT_TRUE(ended_with(box.run("yes XX/X | gridwalk regions --max-errors 5"), 2));
}

TEST_F(MaxErrors, AMergeJudgesAllTheShards) {
  box.run("for i in 0 1; do gridwalk regions boards --shard $i/2 -o part$i --max-errors 5; done");
  expect_refusal("gridwalk merge part? -o out --max-errors 9", "more bad records than 9");
  EXPECT_EQ(box.read("out"), "earlier");
  EXPECT_TRUE(ended_with(box.run("gridwalk merge part? -o out --max-errors 1%"), 1));
}

TEST_F(MaxErrors, IsACountOrAPercentage) {
  for (const char* const limit : {"0.5", "101%", "x%", "nan%", "''"})
    EXPECT_TRUE(ended_with(with_limit(limit), 2, "neither a count nor a percentage"));
}

}  // namespace
}  // namespace gridwalk::testing_support
