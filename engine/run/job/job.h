// Runs a task over its records from start to finish: the share, the output, resuming, progress.
#pragma once

#include <optional>
#include <string>

#include "engine/run/job/error_limit.h"
#include "engine/run/job/job_output.h"
#include "engine/run/job/report.h"
#include "engine/run/pipeline/task.h"

namespace gridwalk {

struct Job {
  std::string command;
  Task task;
  OutputOptions output{};  // if it had to be claimed ahead of the job
  std::optional<Shard> shard{};
  std::string plan{};  // a file that spares a shard a reading of the whole input; or empty

  bool fail_fast = false;
  ErrorLimit max_errors{};
  bool is_format_by_name = false;  // of the output, and not by an option
};

// What decides the job's output, but for the bytes of its input.
StoredSettings job_settings(const Job& job);

// Fills in `report` as it goes, so that it is true also after an exception. The job is unfinished
// if it stopped at a problem, as `fail_fast` asks.
void run_job(Job& job, Report& report);

// The steps of run_job(), for a caller that finishes the outputs of several jobs together. It
// borrows the job and the report. One thread at a time.
class JobRun {
 public:
  enum class End { kWhole, kFailedFast, kStopped };

  // Takes the output, and goes to where an earlier run stopped. The report is finished if that run
  // left nothing to do. Only a file whose form is checked can be read ahead.
  JobRun(Job& job, Report& report, bool checks_forms);

  // Writes the lines. The output is then the caller's to finish, unless it failed fast.
  End write(PipelineOptions options, const std::function<void(const Batch&)>& on_batch);
  JobOutput& output() { return *output_; }

  // Once the output is finished.
  void conclude();

 private:
  void count(const Batch& batch);
  void mark(Position next, std::string_view journal);
  void write_footer(const std::string& footer);

  Job& job_;
  Report& report_;
  BatchReader reader_;
  JobState state_;
  std::optional<JobOutput> output_;
};

// `path` starts with the output that `saved` counts. Unless a change `is_likely`, the records are
// first only read, and solved again if that leaves a doubt. False where that cannot settle it: if a
// line depends on other records than its own.
bool gives_same_lines(const Job& job, const JobState& saved, const std::string& path,
                      bool is_likely);

}  // namespace gridwalk
