// Batches are split when their records prove expensive, and nothing but the time may show it.
#include <gmock/gmock.h>

#include <string>

#include "engine/run/job/job_state.h"
#include "tests/engine/run/job/jobs.h"

namespace gridwalk::testing_support {
namespace {

class ChangingCost : public testing::Test {
 protected:
  // The expensive boards' paths fill a batch on a machine of any speed. The two bad ones come more
  // than a solver's group after that, so that they are among the records given up.
  ChangingCost() {
    std::string boards;
    for (int i = 0; i < 20'000; ++i) boards += "ca/ts\n";
    for (int i = 0; i < 220; ++i) boards += i == 199 || i == 209 ? "ab/c\n" : "?a?/ers/t?n\n";
    box.write("in", boards + "ca/ts\n");
  }

  Sandbox box;
};

TEST_F(ChangingCost, GivesTheSameBytesOnAnyThreads) {
  for (const std::string options : {"", "--fail-fast"}) {
    const Ran one = box.run("gridwalk boggle --fields index,paths in --threads 1 " + options);
    const Ran many = box.run("gridwalk boggle --fields index,paths in --threads 4 " + options);
    EXPECT_TRUE(ended_with(many, 1, "in:20200: "));
    EXPECT_EQ(one.lines().size(), options.empty() ? 20'221U : 20'200U);
    EXPECT_TRUE(many.out == one.out);
  }
}

TEST_F(ChangingCost, ResumesFromAmongTheDearBoards) {
  Job job = job_of("boggle --fields index,paths --threads 4 --resume --fail-fast " + box.path("in"),
                   box.path("out"));
  Report report;
  run_job(job, report);
  const auto saved = read_state(box.path("out.checkpoint")).value_or(JobState{});
  EXPECT_GT(saved.next.index, 20'000U);
  EXPECT_EQ(saved.next.line, saved.next.index);
  EXPECT_EQ(saved.next.offset, 20'000 * 6 + (saved.next.index - 20'000) * 12);

  const std::string command = "gridwalk boggle --fields index,paths " + box.path("in");
  EXPECT_TRUE(ended_with(box.run(command + " --threads 4 --resume -o out --report report"), 1));
  EXPECT_EQ(resumed_boards(box), saved.next.index);
  EXPECT_TRUE(box.read("out") == box.run(command + " --threads 1").out);
}

TEST_F(ChangingCost, TakesNoPlaceFromAFileThatHasReplacedItsInput) {
  struct Swapping final : Disk {
    explicit Swapping(const Sandbox& sandbox) : box(sandbox) {}

    void write(const File& file, std::string_view bytes) override {
      if (bytes.starts_with(R"({"index":0,)")) box.run("mv in old; yes a/b | head -99999 >in");
      Disk::write(file, bytes);
    }

    const Sandbox& box;
  } disk(box);
  Job job = job_of("boggle --fields index,paths --threads 4 --resume --fail-fast " + box.path("in"),
                   box.path("out"));
  job.output.disk = &disk;
  Report report;
  run_job(job, report);
  EXPECT_EQ(report.counts.records, 20'200U);

  const std::string command = "gridwalk boggle --fields index,paths " + box.path("in");
  EXPECT_TRUE(ended_with(box.run("mv old in && " + command + " --resume -o out"), 1, "resuming"));
  EXPECT_TRUE(box.read("out") == box.run(command).out);
}

TEST(Threads, ThatCannotStartAreDoneWithout) {
  if (GRIDWALK_SANITIZED) GTEST_SKIP() << "a sanitizer needs more address space";
  const Sandbox box;
  box.write("in", some_boards(50'000));
  const Ran ran = box.run("ulimit -v 400000; gridwalk regions in --threads 1000 -o out");
  EXPECT_TRUE(ended_with(ran, 1, "cannot start 1000 threads"));
  EXPECT_THAT(box.files(), testing::ElementsAre("in", "out"));
  EXPECT_TRUE(box.read("out") == box.run("gridwalk regions in --threads 1").out);
}

}  // namespace
}  // namespace gridwalk::testing_support
