// Whichever change to the disk fails, the output is the old one or the whole new one.
#include <fmt/format.h>

#include <climits>
#include <functional>
#include <set>

#include "engine/base/errors.h"
#include "engine/run/job/parts.h"
#include "tests/engine/run/job/jobs.h"

namespace gridwalk::testing_support {
namespace {

enum class Fault { kOnce, kFromThenOn };

// Fails at one step, and checks at every rename that nothing is ahead of the synced data.
class FaultyDisk final : public Disk {
 public:
  FaultyDisk(int step, Fault fault) : steps_left_(step), fault_(fault) {}

  // What the first failure hit; empty if the run had too few steps.
  const std::string& failed() const { return failed_; }

  void write(const File& file, std::string_view bytes) override {
    unsynced_.insert(file.path());
    Disk::write(file, bytes.substr(0, bytes.size() / 2));
    step("write");
    Disk::write(file, bytes.substr(bytes.size() / 2));
  }

  // As on Linux, a failed sync loses the data, and the next one does not say so.
  void sync(const File& file) override {
    const bool had_lost = !lost_.insert(file.path()).second;
    step("sync");
    if (!had_lost) lost_.erase(file.path());
    unsynced_.erase(file.path());
  }

  void rename(const std::string& from, const std::string& to) override {
    EXPECT_FALSE(unsynced_.contains(from)) << from;
    for (const auto* paths : {&unsynced_, &lost_}) {
      for (const std::string& path : *paths) {
        EXPECT_FALSE(path.ends_with(".partial") || path.ends_with(".journal"))
            << to << " is ahead of " << path;
      }
    }
    step("rename");
    Disk::rename(from, to);
  }

  void truncate(const File& file, std::uint64_t size) override {
    step("truncate");
    Disk::truncate(file, size);
  }

  void remove(const std::string& path) override {
    step("remove");
    Disk::remove(path);
  }

 private:
  void step(const std::string& kind) {
    if (--steps_left_ >= 0 || (fault_ == Fault::kOnce && !failed_.empty())) return;
    if (failed_.empty()) failed_ = kind;
    throw IoError("the disk is full");
  }

  int steps_left_;
  Fault fault_;
  std::string failed_;
  std::set<std::string> unsynced_;
  std::set<std::string> lost_;
};

using Attempt = std::function<void(Disk&, Report&)>;

void fail_each_step(const Sandbox& box, const std::string& output, const Ran& unbroken,
                    const Attempt& attempt) {
  std::set<std::string> kinds;
  const std::string errors = box.has("errors") ? box.read("errors") : "";
  for (const Fault fault : {Fault::kOnce, Fault::kFromThenOn}) {
    for (int step = 0;; ++step) {
      SCOPED_TRACE(fmt::format("{}, step {}", output, step));
      box.write(output, "earlier");
      std::filesystem::remove(box.path(manifest_path(output)));
      std::filesystem::remove(box.path("errors"));
      FaultyDisk disk(step, fault);
      Report report;
      try {
        attempt(disk, report);
        ASSERT_EQ(disk.failed(), "") << "the failure went unreported";
        break;
      } catch (const IoError&) {
        kinds.insert(disk.failed());
      }
      const std::string left = unpacked_text(box.read(output));
      ASSERT_TRUE(left == "earlier" || left == unbroken.out);
      ASSERT_TRUE(left == "earlier" || errors.empty() || box.read("errors") == errors);

      FaultyDisk mended(INT_MAX, fault);
      attempt(mended, report = {});
      ASSERT_EQ(unpacked_text(box.read(output)), unbroken.out);
      ASSERT_TRUE(errors.empty() || box.read("errors") == errors);
      ASSERT_EQ(report.counts.problems() > 0, unbroken.exit_code == 1);
      ASSERT_THAT(box.files(), testing::Not(testing::Contains(
                                   testing::ContainsRegex("partial|checkpoint|journal|new"))));
    }
  }
  EXPECT_THAT(kinds, testing::ElementsAre("remove", "rename", "sync", "truncate", "write"));
}

void fail_each_step_of_job(const Sandbox& box, const std::string& line, const std::string& more,
                           const std::string& output) {
  fail_each_step(box, output, box.run("gridwalk " + line), [&](Disk& disk, Report& report) {
    Job job = job_of(line + more, box.path(output));
    job.output.disk = &disk;
    run_job(job, report);
  });
}

TEST(DiskFault, AtEachStepOfAJob) {
  const Sandbox box(Sandbox::Medium::kMemory);
  box.write("boards", some_boards(120));
  const std::string line = "regions --format csv " + box.path("boards");
  fail_each_step_of_job(box, line, " --threads 1", "plain");
  fail_each_step_of_job(box, line, " --threads 1 --resume", "out.gz");
  fail_each_step_of_job(box, line, " --threads 2 --resume", "out.zst");
  fail_each_step_of_job(box, line, " --threads 1 --shard 0/1", "part");
}

TEST(DiskFault, AtEachStepOfAJobWithAJournal) {
  fail_each_step_of_job(Sandbox(Sandbox::Medium::kMemory),
                        "generate regions --unique --seed 1 --count 23 --size 3x3 --pattern noise",
                        " --threads 1 --resume", "out");
}

TEST(DiskFault, AtEachStepOfAJobThatReducesOrPartsItsErrors) {
  const Sandbox box(Sandbox::Medium::kMemory);
  box.write("boards", some_boards(120));
  const std::string line = "regions " + box.path("boards") + " --errors " + box.path("errors");
  fail_each_step_of_job(box, line, " --threads 1", "plain");
  fail_each_step_of_job(box, line, " --threads 1 --resume", "out.gz");
  fail_each_step_of_job(box, line + " --top 50", " --threads 1 --resume", "top");
  fail_each_step_of_job(box, line + " --summary", " --threads 1 --resume", "summary");
}

TEST(DiskFault, AtEachStepOfAMergeThatReduces) {
  const Sandbox box(Sandbox::Medium::kMemory);
  box.write("boards", some_boards(320));
  const Ran unbroken = box.run(R"(
    for i in 0 1 2; do gridwalk regions boards --summary --shard $i/3 -o $i --errors $i.bad; done
    gridwalk regions boards --summary --errors errors)");
  fail_each_step(box, "out", unbroken, [&](Disk& disk, Report& report) {
    merge_parts({box.path("0"), box.path("1"), box.path("2")},
                {.path = box.path("out"),
                 .resume = true,
                 .errors = box.path("errors"),
                 .checkpoint_seconds = 0,
                 .disk = &disk},
                report);
  });
}

TEST(DiskFault, AtEachStepOfAMerge) {
  const Sandbox box(Sandbox::Medium::kMemory);
  box.write("boards", some_boards(120));
  const Ran unbroken = box.run(R"(
    for i in 0 1 2; do gridwalk regions boards --format csv --shard $i/3 -o $i.gz; done
    gridwalk regions boards --format csv)");
  for (const std::string output : {"out.gz", "out.zst"}) {
    fail_each_step(box, output, unbroken, [&](Disk& disk, Report& report) {
      merge_parts(
          {box.path("0.gz"), box.path("1.gz"), box.path("2.gz")},
          {.path = box.path(output), .resume = true, .checkpoint_seconds = 0, .disk = &disk},
          report);
    });
  }
}

// A limit on the size of files fails a write as a full disk does, and needs no privilege.
TEST(FullDisk, IsExit3AndLeavesTheEarlierOutput) {
  const Sandbox box;
  box.write("boards", some_boards(5000));
  box.write("out", "earlier");
  const std::string job = "gridwalk regions boards -o out --report report";
  EXPECT_TRUE(ended_with(box.run("ulimit -f 100; " + job), 3, "cannot write out.partial"));
  EXPECT_EQ(box.read("out"), "earlier");
  EXPECT_THAT(box.files(), testing::ElementsAre("boards", "out", "report"));
  EXPECT_EQ(json_field(box.read("report"), "exit_code"), "3");

  EXPECT_TRUE(ended_with(box.run("ulimit -f 100; " + job + " --resume"), 3));
  EXPECT_EQ(box.read("out"), "earlier");
  EXPECT_TRUE(ended_with(box.run(job + " --resume"), 1, "5000 boards, 50 errors"));
  EXPECT_GT(resumed_boards(box), 0U);
  EXPECT_TRUE(box.read("out") == box.run("gridwalk regions boards").out);

  EXPECT_TRUE(ended_with(box.run("gridwalk regions boards >/dev/full"), 3, "No space left"));
}

}  // namespace
}  // namespace gridwalk::testing_support
