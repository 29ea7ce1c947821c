// What --resume makes of the files that it finds, and what it refuses.
#include <map>

#include "tests/engine/run/job/jobs.h"

namespace gridwalk::testing_support {
namespace {

std::map<std::string, std::string> contents_of(const Sandbox& box) {
  std::map<std::string, std::string> contents;
  for (const std::string& name : box.files()) contents[name] = box.read(name);
  return contents;
}

// A job that has stopped midway, at its first bad record.
class Resume : public testing::Test {
 protected:
  void SetUp() override {
    box.write("boards", some_boards(120));
    ASSERT_TRUE(ended_with(box.run("gridwalk " + line + " --fail-fast -o out"), 1, "boards:100"));
    ASSERT_THAT(box.files(), testing::ElementsAre("boards", "out.checkpoint", "out.partial"));
    whole = box.run("gridwalk regions " + box.path("boards")).out;
  }

  // Returns the number of records that it did not redo.
  std::uint64_t finish() {
    Job job = job_of(line, box.path("out"));
    Report report;
    run_job(job, report);
    EXPECT_EQ(box.read("out"), whole);
    EXPECT_EQ(report.counts.records, 120U);
    EXPECT_EQ(report.counts.errors, 1U);
    std::filesystem::remove(box.path("out"));
    return report.resumed_records;
  }

  Sandbox box{Sandbox::Medium::kMemory};
  std::string line = "regions --threads 1 --resume " + box.path("boards");
  std::string whole;
};

TEST_F(Resume, StartsAgainFromACheckpointCutOrChangedAtAnyByte) {
  const std::string checkpoint = box.read("out.checkpoint");
  const std::string partial = box.read("out.partial");
  const auto resume_from = [&](const std::string& text) {
    box.write("out.checkpoint", text);
    box.write("out.partial", partial);
    return finish();
  };
  for (std::size_t i = 0; i < checkpoint.size(); ++i) {
    ASSERT_EQ(resume_from(checkpoint.substr(0, i)), 0U) << "cut at " << i;
    std::string changed = checkpoint;
    changed[i] ^= 1;
    ASSERT_EQ(resume_from(changed), 0U) << "changed at " << i;
  }
  EXPECT_GT(resume_from(checkpoint), 0U);
}

TEST_F(Resume, StartsAgainIfTheSavedLinesAreCut) {
  box.write("out.partial", box.read("out.partial").substr(0, 10));
  EXPECT_EQ(finish(), 0U);
}

TEST_F(Resume, StartsAgainIfTheSavedLinesAreAltered) {
  box.write("out.partial", "?" + box.read("out.partial").substr(1));
  EXPECT_EQ(finish(), 0U);
}

TEST_F(Resume, DropsWhatFollowsTheCheckpoint) {
  box.write("out.partial", box.read("out.partial") + std::string(100'000, '?'));
  EXPECT_GT(finish(), 0U);
}

TEST_F(Resume, FindsTheJobDoneUnlessItsOutputWasAltered) {
  const std::string command = "gridwalk " + line + " -o out";
  EXPECT_TRUE(ended_with(box.run(command), 1, "120 boards, 1 error,"));
  const auto written = std::filesystem::last_write_time(box.path("out"));
  EXPECT_TRUE(ended_with(box.run(command), 1, "already complete"));
  EXPECT_TRUE(written == std::filesystem::last_write_time(box.path("out")));
  EXPECT_THAT(box.files(), testing::ElementsAre("boards", "out", "out.manifest"));

  box.write("out", "?" + whole.substr(1));
  EXPECT_TRUE(ended_with(box.run(command), 1, "does not match its manifest"));
  EXPECT_EQ(box.read("out"), whole);
}

TEST_F(Resume, RefusesANewerFormat) {
  EXPECT_TRUE(ended_with(
      box.run(R"(sed -i 's/"format":3/"format":4/' out.checkpoint; gridwalk )" + line + " -o out"),
      2, "format version 4"));
  EXPECT_THAT(box.files(), testing::ElementsAre("boards", "out.checkpoint", "out.partial"));
}

TEST(ResumeRefusal, SaysWhatChangedAndOverwritesNothing) {
  const std::vector<std::pair<std::string, std::string>> changes{
      {"sed -i 1s/c/b/ boards; job", "input."}, {"echo act >>words; job", "word list."},
      {"job --min-length 4", "rules."},         {"job --rules plain", "rules."},
      {"job --fields score", "fields."},        {"job --format csv", "fields, format."},
      {"job --shard 0/2", "number of shards."}};
  const std::string define =
      R"(job() { gridwalk boggle boards --dict words --resume -o out "$@"; })"
      "\n";
  for (const char* first_run : {"job --fail-fast", "job"}) {
    for (const auto& [change, named] : changes) {
      const Sandbox box;
      box.write("boards", "cat/xxs\ncat/xxs\ncat/xxs\ncat/x\n");
      box.write("words", "cat\ncats\n");
      ASSERT_TRUE(ended_with(box.run(define + first_run), 1));
      auto before = contents_of(box);
      EXPECT_TRUE(ended_with(box.run(define + change), 2, "What changed: " + named));
      for (const char* edited : {"boards", "words"}) before[edited] = box.read(edited);
      EXPECT_EQ(contents_of(box), before) << change;
    }
  }
}

TEST(ResumeRefusal, OfAPipe) {
  const Sandbox box;
  box.write("boards", "XO/OX\n");
  for (const char* script : {"cat boards | gridwalk regions --resume -o out",
                             "gridwalk regions - --resume -o out <boards",
                             "gridwalk regions <(cat boards) --resume -o out",
                             "cat boards | gridwalk regions --shard 0/2 -o out"}) {
    EXPECT_TRUE(ended_with(box.run(script), 2, "needs input that can be read again")) << script;
  }
  EXPECT_TRUE(ended_with(box.run("gridwalk regions boards --resume"), 2, "needs -o FILE"));
  EXPECT_THAT(box.files(), testing::ElementsAre("boards"));
}

TEST(ResumeRefusal, OfASecondRunWhileTheFirstGoesOn) {
  const Sandbox box;
  box.write("boards", "XO/OX\n");
  const Ran ran = box.run(R"(
    mkfifo slow
    gridwalk regions slow --input-format lines --fields board --threads 1 -o out &
    exec 3>slow
    yes XX/XX | head -n 1000 >&3
    await test -s out.partial
    gridwalk regions boards --resume -o out; echo $?
    gridwalk regions boards -o out; echo $?
    exec 3>&-
    wait $!; echo $?
    grep -c XX/XX out)");
  EXPECT_EQ(ran.out, "2\n2\n0\n1000\n");
  EXPECT_THAT(ran.log, testing::HasSubstr("another run is writing out"));
}

TEST(WorkingFiles, AreNeverAnInputOrTheReport) {
  const Sandbox box;
  for (const std::string name : {"out.partial", "out.checkpoint", "out.manifest", "out.journal"}) {
    EXPECT_TRUE(ended_with(box.run("gridwalk regions -o out --report " + name), 2, name));
    box.write(name, "XO/OX\n");
    EXPECT_TRUE(ended_with(box.run("gridwalk regions -o out " + name), 2, "overwrite " + name));
    EXPECT_EQ(box.read(name), "XO/OX\n");
  }
}

TEST(ClosedOutput, EndsQuietly) {
  const Ran ran = Sandbox().run(
      "gridwalk generate regions --seed 1 --count 1000000 | head -n 1; exit ${PIPESTATUS[0]}");
  EXPECT_EQ(ran.exit_code, 141);
  EXPECT_EQ(ran.log, "");
}

}  // namespace
}  // namespace gridwalk::testing_support
