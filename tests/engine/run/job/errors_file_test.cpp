// --errors parts the lines of a run into two files, which are as safe as one.
#include "tests/engine/run/job/jobs.h"
#include "tests/support/program_test.h"

namespace gridwalk::testing_support {
namespace {

class ErrorsFile : public ProgramTest {
 protected:
  ErrorsFile() {
    box.write("boards", some_boards(3000));
    for (const std::string& line : box.run(job).lines()) {
      (json_field(line, "error").empty() ? good : bad) += line + "\n";
    }
  }

  void run_shards(const std::string& more) const {
    box.run("for i in 0 1 2; do " + job + " --shard $i/3 -o part-$i " + more + "; done");
  }

  std::string job = "gridwalk regions boards";
  std::string good;
  std::string bad;
};

TEST_F(ErrorsFile, TakesTheErrorLinesAndTheExitCodeStays) {
  const Ran ran = box.run(job + " --errors bad.gz");
  EXPECT_TRUE(ended_with(ran, 1, "30 errors"));
  EXPECT_TRUE(ran.out == good);
  EXPECT_EQ(output_of("zcat bad.gz"), bad);
  EXPECT_EQ(box.run(job + " --quiet -o out --errors /dev/stdout").out, bad);
  EXPECT_TRUE(ended_with(box.run(job + " --summary --errors reduced"), 1));
  EXPECT_EQ(box.read("reduced"), bad);
}

TEST_F(ErrorsFile, ReplacesYesterdaysEvenIfEmpty) {
  box.write("bad", "yesterday's");
  output_of("gridwalk regions --board X --errors bad");
  EXPECT_EQ(box.read("bad"), "");
}

TEST_F(ErrorsFile, OfATableHasItsHeader) {
  box.run(job + " --format csv -o all; " + job + " --format csv -o good --errors bad");
  EXPECT_EQ(box.read("bad"), output_of("sed -n '1p; /row 2 has/p' all"));
  EXPECT_TRUE(box.read("good") == output_of("grep -v 'row 2 has' all"));
}

TEST_F(ErrorsFile, IsMadeAgainIfAFinishedJobHasLostIt) {
  const std::string resume = job + " --resume -o out --errors bad";
  box.run(resume);
  EXPECT_TRUE(ended_with(box.run(resume), 1, "already complete"));
  EXPECT_TRUE(ended_with(box.run("rm bad; " + resume), 1));
  EXPECT_EQ(box.read("bad"), bad);
  expect_refusal(job + " --resume -o out --errors other", "What changed: errors file");
  expect_refusal(job + " --resume -o out", "What changed: error lines");
}

TEST_F(ErrorsFile, OfEachShardIsJoinedByMerge) {
  run_shards("--errors part-$i.errors.zst");
  const Ran ran = box.run("mkdir moved; mv part-* moved; gridwalk merge moved/* --errors bad");
  EXPECT_TRUE(ended_with(ran, 1, "30 errors"));
  EXPECT_TRUE(ran.out == good);
  EXPECT_EQ(box.read("bad"), bad);
  EXPECT_TRUE(ended_with(box.run("gridwalk merge moved/part-? --quiet"), 1, "--errors"));
}

TEST_F(ErrorsFile, ThatAMergeCannotTrustIsRefused) {
  const std::string merge = "gridwalk merge part-? -o out --errors joined";
  run_shards("");
  expect_refusal(merge, "--errors");
  run_shards("--errors shared");
  expect_refusal(merge, "shared");
  run_shards("--errors bad-$i");
  expect_refusal("sed -i s/row/ROW/ bad-1; " + merge, "bad-1");
  expect_refusal("rm bad-1; " + merge, "bad-1");
  EXPECT_FALSE(box.has("out") || box.has("joined"));
}

TEST_F(ErrorsFile, AndManifestsAreNotOverwrittenByAMerge) {
  run_shards("--errors bad-$i");
  const std::string before = output_of("cat bad-? part-*");
  for (const std::string option : {"-o", "--errors", "--report"}) {
    for (const char* const file : {"bad-1", "part-1.manifest"}) {
      expect_refusal("gridwalk merge part-? " + option + " " + file, "would overwrite");
    }
  }
  EXPECT_TRUE(output_of("cat bad-? part-*") == before);
}

TEST_F(ErrorsFile, OverwritesNothingOfTheJobs) {
  expect_refusal(job + " --errors boards", "boards");
  expect_refusal(job + " --errors out -o out", "out");
  expect_refusal(job + " --errors out.checkpoint -o out --resume", "out.checkpoint");
  expect_refusal(job + " --errors same --report same", "same");
  expect_refusal(job + " --errors /dev/stdout", "--errors");
  expect_refusal(job + " --errors /dev/stderr -o out --resume", "regular");
  EXPECT_EQ(box.read("boards"), some_boards(3000));
}

}  // namespace
}  // namespace gridwalk::testing_support
