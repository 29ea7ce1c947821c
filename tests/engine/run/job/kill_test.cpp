// A job that is killed at any moment, again and again, ends as an unbroken run does.
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <cstdio>
#include <stdexcept>
#include <thread>

#include "core/random.h"
#include "engine/run/job/job_state.h"
#include "tests/engine/run/job/jobs.h"

namespace gridwalk::testing_support {
namespace {

struct Victim {
  std::string name;
  std::string line;  // BOARDS stands for the input file
  std::string output;
  bool parts_errors = false;
};

std::ostream& operator<<(std::ostream& stream, const Victim& victim) {
  return stream << victim.name;
}

// The program takes five checkpoints a second, and a kill would seldom land in one. A child of
// this process takes one after every batch.
pid_t start_child(Job& job) {
  const pid_t child = ::fork();
  if (child < 0) throw std::runtime_error("cannot fork");
  if (child > 0) return child;
  try {
    Report report;
    run_job(job, report);
    ::_exit(0);
  } catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    ::_exit(1);
  }
}

class KilledJob : public testing::TestWithParam<Victim> {};

TEST_P(KilledJob, EndsAsAnUnbrokenRunAfter200Kills) {
  const Sandbox box(Sandbox::Medium::kMemory);
  box.write("boards", some_boards(20'000));
  const std::string& output = GetParam().output;
  std::string line = GetParam().line + " --threads 2";
  if (const auto at = line.find("BOARDS"); at != std::string::npos) {
    line.replace(at, 6, box.path("boards"));
  }
  if (GetParam().parts_errors) line += " --errors " + box.path("errors");
  const Ran unbroken = box.run("gridwalk " + line + " --report unbroken");
  const std::string unbroken_errors = box.run("cat errors; rm errors").out;
  const std::string resume = "gridwalk " + line + " --resume --report report -o " + output;

  Job job = job_of(line + " --resume", box.path(output));
  Random random(1);
  int kills_with_saved_work = 0;
  for (int kills = 0; kills < 200;) {
    std::filesystem::remove(box.path(output));
    std::filesystem::remove(box.path("errors"));
    // The lives grow longer until the job is done, so the kills cover it on a machine of any speed.
    for (int longest = 2000; kills < 200 && !box.has(output); longest += longest / 8) {
      const pid_t child = start_child(job);
      std::this_thread::sleep_for(std::chrono::microseconds(random.below(longest)));
      ::kill(child, SIGKILL);
      int status = 0;
      ASSERT_EQ(::waitpid(child, &status, 0), child);
      ASSERT_TRUE(status == 0 || (WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL));
      if (status == 0) continue;
      ++kills;
      const auto saved = read_state(checkpoint_path(box.path(output)));
      if (saved && saved->counts.records > 0) ++kills_with_saved_work;
    }
    if (box.has(output)) {
      ASSERT_TRUE(unpacked_text(box.read(output)) == unbroken.out) << "after kill " << kills;
      ASSERT_EQ(box.run("cat errors").out, unbroken_errors) << "after kill " << kills;
    }
  }

  ASSERT_TRUE(ended_with(box.run(resume), unbroken.exit_code));
  EXPECT_TRUE(unpacked_text(box.read(output)) == unbroken.out);
  EXPECT_EQ(box.run("cat errors; rm errors").out, unbroken_errors);
  for (const char* count : {"boards", "errors"}) {
    EXPECT_EQ(json_field(box.read("report"), count), json_field(box.read("unbroken"), count));
  }
  EXPECT_THAT(box.files(), testing::UnorderedElementsAre("boards", "unbroken", "report", output,
                                                         manifest_path(output)));
  EXPECT_GT(kills_with_saved_work, 20);
}

INSTANTIATE_TEST_SUITE_P(
    Outputs, KilledJob,
    testing::Values(
        Victim{"Plain", "regions BOARDS", "out"}, Victim{"Zstd", "regions BOARDS", "out.zst"},
        Victim{"Gzip", "regions BOARDS", "out.gz"},
        Victim{"Csv", "regions BOARDS --format csv", "out.csv"},
        Victim{"Errors", "regions BOARDS --min-captured 1 --format csv", "out.zst", true},
        Victim{"Top", "regions BOARDS --top 300", "out.gz", true},
        Victim{"Summary", "regions BOARDS --summary", "out", true},
        Victim{"WordCounts", "generate search --seed 1 --count 3000 --word-counts", "out"},
        // So few boards have this size that a forgotten one would soon be repeated.
        Victim{"Unique",
               "generate regions --unique --seed 1 --count 800 --size 4x4 --pattern noise", "out"}),
    testing::PrintToStringParamName());

class SignalledProgram : public testing::TestWithParam<int> {};

TEST_P(SignalledProgram, ResumesWithTheSeedThatItDrew) {
  const Sandbox box;
  std::string job;
  std::string resume;
  Ran stopped;
  // The job grows until the signal finds it at work, which is then so on a machine of any speed.
  for (int count = 300'000; count < 40'000'000; count *= 2) {
    job = "gridwalk generate boggle --fields board,score --count " + std::to_string(count) + " ";
    resume = job + "--resume -o out.zst --report report";
    stopped = box.run("rm -f out.zst*; " + resume + " --threads 1 &\n" + R"(
      await grep -qs '"records":[1-9]' out.zst.checkpoint out.zst.manifest
      kill -)" + std::to_string(GetParam()) +
                      " $!; wait $!");
    if (!box.has("out.zst")) break;
  }
  ASSERT_TRUE(ended_with(stopped, 128 + GetParam()));
  EXPECT_FALSE(box.has("out.zst"));
  const JobState saved = read_state(box.path("out.zst.checkpoint")).value();
  if (GetParam() != SIGKILL) {
    EXPECT_EQ(json_field(box.read("report"), "finished"), "false");
    EXPECT_EQ(json_field(box.read("report"), "boards"), std::to_string(saved.counts.records));
  }

  ASSERT_TRUE(ended_with(box.run(resume), 0, "resuming out.zst"));
  EXPECT_EQ(resumed_boards(box), saved.counts.records);
  EXPECT_TRUE(ended_with(box.run("zstd -t out.zst"), 0));
  const std::string seed = setting(saved.settings, "seed").value();
  EXPECT_TRUE(ended_with(box.run(job + "--seed " + seed + " | cmp - <(zstd -dc out.zst)"), 0));
}

INSTANTIATE_TEST_SUITE_P(Signals, SignalledProgram, testing::Values(SIGTERM, SIGKILL));

}  // namespace
}  // namespace gridwalk::testing_support
