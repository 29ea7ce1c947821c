// An input that changes under a run ends it, and never gives an output that passes for whole.
#include "engine/base/errors.h"
#include "tests/engine/run/job/jobs.h"

namespace gridwalk::testing_support {
namespace {

// Runs a script as the job makes its `nth` write.
class MeddlingDisk final : public Disk {
 public:
  MeddlingDisk(const Sandbox& box, std::string script, int nth)
      : box_(box), script_(std::move(script)), writes_left_(nth) {}

  void write(const File& file, std::string_view bytes) override {
    if (file.path().ends_with(".partial") && --writes_left_ == 0) {
      EXPECT_TRUE(ended_with(box_.run(script_), 0));
    }
    Disk::write(file, bytes);
  }

 private:
  const Sandbox& box_;
  std::string script_;
  int writes_left_;
};

class ChangedInput : public testing::Test {
 protected:
  // Returns why the job failed, or nothing.
  std::string run(const std::string& options, const std::string& script, int nth_write) {
    box.write("first", some_boards(3));
    box.write("boards", some_boards(50'000));
    box.run("rm -f out*; touch -d yesterday first boards");
    Job job =
        job_of("regions --threads 1 " + box.path("first") + " " + box.path("boards") + options,
               box.path("out"));
    MeddlingDisk disk(box, script, nth_write);
    job.output.disk = &disk;
    try {
      run_job(job, report = {});
      return "";
    } catch (const IoError& error) {
      return error.what();
    }
  }

  static constexpr int kBeforeItIsOpened = 1;
  static constexpr int kWhileItIsRead = 6;
  Sandbox box{Sandbox::Medium::kMemory};
  Report report;
};

TEST_F(ChangedInput, EndsTheRunByNameWithNoOutput) {
  for (const char* options : {"", " --resume", " --shard 0/2", " --shard 1/2 --resume"}) {
    for (const char* script : {"truncate -s 100000 boards", ": >boards", "echo XX/XX >>boards",
                               "printf O | dd of=boards bs=1 seek=900000 conv=notrunc"}) {
      for (const int moment : {kBeforeItIsOpened, kWhileItIsRead}) {
        EXPECT_EQ(run(options, script, moment), box.path("boards") + " changed during the run")
            << script << options << " at " << moment;
        EXPECT_FALSE(box.has("out") || box.has("out.manifest"));
      }
    }
  }
}

TEST_F(ChangedInput, CountsEvenIfItHasAllBeenRead) {
  EXPECT_THAT(run("", "echo XX/XX >>first", kWhileItIsRead), testing::HasSubstr("first changed"));
}

TEST_F(ChangedInput, MayBeMovedOrReplacedOnlyOnceItIsOpen) {
  for (const char* script : {"mv boards elsewhere", "cp first new; mv new boards"}) {
    EXPECT_THAT(run("", script, kBeforeItIsOpened), testing::HasSubstr("boards changed"));
    EXPECT_EQ(run("", script, kWhileItIsRead), "");
    EXPECT_EQ(report.counts.records, 50'003U);
  }
}

TEST_F(ChangedInput, LeavesACheckpointThatHoldsOnceItIsPutBack) {
  ASSERT_NE(run(" --resume", "tr XO OX <boards >new; cat new >boards", kWhileItIsRead), "");
  box.write("boards", some_boards(50'000));
  const std::string job = "gridwalk regions " + box.path("first") + " " + box.path("boards");
  EXPECT_TRUE(ended_with(box.run(job + " --resume -o out"), 1, "resuming"));
  EXPECT_TRUE(box.read("out") == box.run(job).out);
}

// The pipe holds the run back until the file has changed.
TEST_F(ChangedInput, IsExit3AlsoOnStandardInput) {
  box.write("boards", some_boards(200'000));
  EXPECT_TRUE(ended_with(box.run(R"(
      set -o pipefail
      gridwalk regions --threads 1 <boards | { read -r; : >boards; cat >/dev/null; })"),
                         3, "standard input changed during the run"));
}

}  // namespace
}  // namespace gridwalk::testing_support
