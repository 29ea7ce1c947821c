// gridwalk slurm, with stand-ins for Slurm's programs. tests/slurm has the real ones.
#include "tests/engine/run/job/jobs.h"

namespace gridwalk::testing_support {
namespace {

using testing::HasSubstr;

// Runs each task there and then, but for those named in the file `lost`.
constexpr std::string_view kSbatch = R"sh(#!/bin/bash
printf '%s\n' "$@" >>submitted
tasks=-1
for word; do
  if [[ -e refused && $word == $(<refused)* ]]; then exit 1; fi
  if [[ -e fatal && $word == $(<fatal)* ]]; then kill -KILL "$(<pid)"; exit 1; fi
  if [[ $word == --array=* ]]; then
    tasks=$(tr , '\n' <<<"${word#*=}" | cut -d% -f1 | awk -F- '{ for (i = $1; i <= $NF; ++i) print i }')
  fi
done
for task in $tasks; do
  grep -qsx -- "$task" lost || SLURM_ARRAY_TASK_ID=$task bash "$word" >&2
done
if [[ $tasks == -1 ]]; then printf 8; else printf 7; fi
if [[ -e cluster ]]; then echo ";$(<cluster)"; else echo; fi
)sh";

// Shows the lines of `queued`, unless anything that it is given would hide them.
constexpr std::string_view kSqueue = R"sh(#!/bin/bash
[[ $* == *--jobs=*,* ]] || exit 1
if [[ -e cluster ]]; then
  [[ $* == *--clusters=$(<cluster)* ]] || exit 0
  echo "CLUSTER: $(<cluster)"
fi
if [[ -e queued && $* == *--states=all* && -z ${!SQUEUE_*} ]]; then cat queued; fi
)sh";

class SlurmCommand : public testing::Test {
 protected:
  void SetUp() override {
    box.write("boards", some_boards(120));
    box.write("sbatch", kSbatch);
    box.write("squeue", kSqueue);
    box.write("scancel", "#!/bin/bash\necho \"$@\" >cancelled\n");
    box.run("mkdir bin; chmod +x s*; mv s* bin");
  }

  Ran slurm(const std::string& arguments) {
    box.write("submitted", "");
    return box.run("echo $$ >pid; SQUEUE_PARTITION=mine PATH=$PWD/bin:$PATH exec gridwalk slurm " +
                   arguments);
  }

  Sandbox box;
  std::string job = "--shards 4 --wait -- regions boards -o out";
};

TEST_F(SlurmCommand, RunsAProof) {
  const std::string proof = "prove --size 2x3 --min-score 80 --fields index,board";
  ASSERT_TRUE(ended_with(slurm("--shards 3 --wait -- " + proof + " -o out"), 0));
  EXPECT_NE(box.read("out"), "");
  EXPECT_EQ(box.read("out"), box.run("gridwalk " + proof).out);
}

TEST_F(SlurmCommand, DividesAFoldersFilesAndEndsWithTheWholeJob) {
  box.run("mkdir in; split -l 10 boards in/; gridwalk regions in --output-dir whole --errors all");
  box.write("lost", "1\n");
  job = "--shards 3 --wait -- regions in --output-dir out/ --errors bad --report out/.report";
  ASSERT_TRUE(ended_with(slurm(job), 1, "out is complete"));
  EXPECT_TRUE(ended_with(box.run("diff -r -x '*.manifest' -x '*.errors' -x .report out whole"), 0));
  EXPECT_EQ(box.read("bad"), box.read("all"));
  EXPECT_THAT(resumed_boards(box, "out/.report"), testing::AllOf(testing::Gt(0), testing::Lt(120)));

  EXPECT_TRUE(ended_with(slurm(job + " --fields captured"), 2, "What changed: fields"));
  EXPECT_EQ(box.read("submitted"), "");
  box.run("ln -s nowhere in/gone");
  EXPECT_TRUE(ended_with(slurm(job), 2, "out is not complete"));
}

TEST_F(SlurmCommand, TheLimitOnErrorsIsTheWholeJobs) {
  EXPECT_TRUE(ended_with(slurm(job + " --max-errors 0.5%"), 2, "1 of 120 records are bad"));
  EXPECT_FALSE(box.has("out"));
  EXPECT_TRUE(ended_with(slurm(job + " --max-errors 1%"), 1));
}

TEST_F(SlurmCommand, DryRunPrintsScriptsAndTouchesNothing) {
  const Ran ran = slurm("--dry-run --shards 4 -p big --sbatch --nice=5 -- regions boards -o out");
  ASSERT_TRUE(ended_with(ran, 0));
  EXPECT_THAT(ran.out, testing::ContainsRegex("--partition=big --nice=5 --array=0-3 "));
  EXPECT_THAT(ran.out, HasSubstr("--dependency=afterany:"));
  EXPECT_THAT(box.files(), testing::ElementsAre("bin", "boards", "pid", "submitted"));
  EXPECT_EQ(box.read("submitted"), "");
  EXPECT_TRUE(ended_with(box.run("bash -n", ran.out), 0));
}

TEST_F(SlurmCommand, KeepsAnyNameAndValueAsItIs) {
  const std::string name = R"($'a b\n"c" \'d\' $(touch x) `e` \\ * {1,2} \xff')";
  const std::string search = "search --word '' --word=-X --word \"X'O\" " + name;
  box.run("cp boards " + name);
  const Ran ran = slurm("--shards 2 --wait -- " + search + " -o " + name + ".gz");
  EXPECT_TRUE(ended_with(ran, 1));
  EXPECT_EQ(ran.out, "7\n8\n");
  EXPECT_TRUE(ended_with(box.run("gridwalk " + search + " | cmp - <(zcat " + name + ".gz)"), 0));
  EXPECT_TRUE(ended_with(box.run("gzip -t " + name + ".gz"), 0));
  EXPECT_FALSE(box.has("x"));
}

TEST_F(SlurmCommand, SubmitsAgainOnlyWhatIsMissingAndWithTheSameSeed) {
  job = "--shards 5 --wait -- generate search --count 9 -o out";
  box.write("lost", "1\n2\n4\n");
  EXPECT_TRUE(ended_with(slurm(job), 3, "shards 1-2,4 did not finish"));
  EXPECT_FALSE(box.has("out"));
  box.write("lost", "");
  EXPECT_TRUE(ended_with(slurm(job), 0, "is complete: 9 boards"));
  EXPECT_THAT(box.read("submitted"), HasSubstr("--array=1-2,4\n"));
  EXPECT_TRUE(ended_with(slurm(job), 0, "already complete"));
  EXPECT_EQ(box.read("submitted"), "");
}

TEST_F(SlurmCommand, ReducesAndPartsErrorsAsASingleRunDoes) {
  for (const std::string question : {"--top 7", "--summary", "--min-captured 1 --format csv"}) {
    const std::string command = "regions boards " + question;
    const Ran single = box.run("rm -rf out* bad; gridwalk " + command + " --errors single");
    job = "--shards 4 --wait -- " + command + " -o out --errors bad";
    box.write("lost", "2\n");
    EXPECT_TRUE(ended_with(slurm(job), 3));
    EXPECT_FALSE(box.has("bad"));
    box.write("lost", "");
    EXPECT_TRUE(ended_with(slurm(job), 1));
    EXPECT_EQ(box.read("out"), single.out);
    EXPECT_EQ(box.read("bad"), box.read("single"));
    EXPECT_EQ(box.run("ls out.slurm | grep part").out, "");
  }
}

TEST_F(SlurmCommand, MendsAnAlteredPart) {
  box.write("lost", "-1\n");
  EXPECT_TRUE(ended_with(slurm(job), 3, "the merge did not finish"));
  box.run("rm lost; sed -i 1s/X/O/ out.slurm/part-2");
  EXPECT_TRUE(ended_with(slurm(job), 1, "part-2 does not match its manifest"));
  EXPECT_EQ(box.read("out"), box.run("gridwalk regions boards").out);
}

TEST_F(SlurmCommand, RefusesToMixJobs) {
  box.write("lost", "1\n");
  ASSERT_TRUE(ended_with(slurm(job), 3));
  EXPECT_TRUE(ended_with(slurm(job + " --fields result"), 2, "What changed: fields"));
  EXPECT_TRUE(ended_with(slurm("--shards 5 -- regions boards -o out"), 2, "number of shards"));
  box.write("queued", "7_1 RUNNING\n");
  EXPECT_TRUE(ended_with(slurm(job), 2, "Slurm jobs 7,8 have not ended"));
  EXPECT_EQ(box.read("submitted"), "");
}

TEST_F(SlurmCommand, TakesAJobForLiveUnlessItsStateSaysThatItEnded) {
  box.write("lost", "1\n");
  ASSERT_TRUE(ended_with(slurm(job), 3));
  EXPECT_EQ(box.read("out.slurm/jobs"), "7,8\n");
  for (const std::string state : {"PENDING", "REQUEUE_HOLD", "SPECIAL_EXIT", "STOPPED", "NOVEL"}) {
    box.write("queued", "7_0 COMPLETED\n7_[1-3] " + state + "\n");
    EXPECT_TRUE(ended_with(slurm(job), 2, "have not ended")) << state;
  }
  box.write("queued", "7_0 COMPLETED\n7_1 TIMEOUT\n7_2 CANCELLED\n8 FAILED\n");
  box.write("lost", "");
  EXPECT_TRUE(ended_with(slurm(job), 1, "is complete"));
}

TEST_F(SlurmCommand, FollowsItsJobsToAnotherCluster) {
  box.write("cluster", "far");
  box.write("lost", "1\n");
  const Ran ran = slurm(job);
  EXPECT_TRUE(ended_with(ran, 3, "shard 1 did not finish"));
  EXPECT_EQ(ran.out, "7\n8\n");
  EXPECT_THAT(box.read("submitted"), HasSubstr("--dependency=afterany:7\n--clusters=far\n"));
  box.write("queued", "8 PENDING\n");
  EXPECT_TRUE(ended_with(slurm(job), 2, "Slurm jobs 7,8 have not ended"));
  box.write("queued", "");
  box.write("refused", "--dependency");
  EXPECT_TRUE(ended_with(slurm(job), 2, "sbatch failed"));
  EXPECT_EQ(box.read("cancelled"), "--clusters=far 7\n");
}

TEST_F(SlurmCommand, RemembersTheArrayIfKilledBeforeTheMergeIsSubmitted) {
  box.write("fatal", "--dependency");
  slurm(job);
  box.run("rm fatal; echo '7_1 RUNNING' >queued");
  EXPECT_TRUE(ended_with(slurm(job), 2, "Slurm jobs 7 have not ended"));
  box.write("queued", "");
  EXPECT_TRUE(ended_with(slurm(job), 1, "is complete"));
}

TEST_F(SlurmCommand, LimitsHowManyShardsRunAtOnce) {
  EXPECT_TRUE(ended_with(slurm("--max-running 2 " + job), 1, "is complete"));
  EXPECT_THAT(box.read("submitted"), HasSubstr("--array=0-3%2\n"));
  EXPECT_TRUE(ended_with(slurm("--sbatch=--array=0-3%2 " + job), 2, "--max-running"));
}

TEST_F(SlurmCommand, GivesTheMergeAFolderHoweverManyShardsThereAre) {
  const Ran ran = slurm("--dry-run --shards 100000 -- generate regions --count 9 -o out --no-lock");
  EXPECT_THAT(ran.out, testing::ContainsRegex("merge --resume --output=[^ ]+ --no-lock \\.\n"));
}

TEST_F(SlurmCommand, CancelsTheArrayIfTheMergeIsRefused) {
  box.write("refused", "--dependency");
  EXPECT_TRUE(ended_with(slurm(job), 2, "sbatch failed"));
  EXPECT_EQ(box.read("cancelled"), "7\n");
}

TEST_F(SlurmCommand, RefusesWhatCannotRunBeforeSubmitting) {
  const std::vector<std::pair<std::string, std::string>> refusals{
      {"-- regions boards -o out", "--shards is required"},
      {"--shards 0 -- regions boards -o out", "--shards"},
      {"--shards 2", "needs a batch command"},
      {"--shards 2 -- dict", "needs a batch command"},
      {"--shards 2 -- regions boards", "needs -o FILE"},
      {"--shards 2 -- regions -o out", "standard input"},
      {"--shards 2 -- regions nowhere -o out", "cannot read nowhere"},
      {"--shards 2 -- regions boards -o no/out", "cannot make"},
      {"--shards 2 -- regions boards -o out --fields colour", "colour"},
      {"--shards 2 -- regions boards -o out --shard 0/2", "--shard cannot be used"},
      {"--shards 2 -- regions boards -o out --fail-fast", "--fail-fast cannot be used"},
      {"--shards 2 -- boggle boards -o out --dict <(echo cat)", "--dict: other machines"},
      {"--shards 2 -- generate regions --unique -o out", "--unique cannot be split"},
      {"--shards 2 --sbatch nice -- regions boards -o out", "'nice' is not an option"}};
  for (const auto& [arguments, named] : refusals) {
    EXPECT_TRUE(ended_with(slurm(arguments), 2, named)) << arguments;
    EXPECT_EQ(box.read("submitted"), "");
  }
  EXPECT_TRUE(ended_with(box.run("PATH=$PWD/empty $(type -P gridwalk) slurm " + job), 2,
                         "sbatch is not on the path"));
}

}  // namespace
}  // namespace gridwalk::testing_support
