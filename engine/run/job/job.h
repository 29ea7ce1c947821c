// Runs a task over its records from start to finish: the share, the output, resuming, progress.
#pragma once

#include <optional>
#include <string>

#include "engine/run/job/job_output.h"
#include "engine/run/job/report.h"
#include "engine/run/pipeline/task.h"

namespace gridwalk {

struct Job {
  std::string command;
  Task task;
  OutputOptions output;  // if it had to be claimed ahead of the job
  std::optional<Shard> shard;
  std::string plan;  // a file that spares a shard a reading of the whole input; or empty

  bool fail_fast = false;
  bool is_format_by_name = false;  // of the output, and not by an option
};

// What decides the job's output, but for the bytes of its input.
StoredSettings job_settings(const Job& job);

// Fills in `report` as it goes, so that it is true also after an exception. The job is unfinished
// if it stopped at a problem, as `fail_fast` asks.
void run_job(Job& job, Report& report);

// `path` starts with the output that `saved` counts. Unless a change `is_likely`, the records are
// first only read, and solved again if that leaves a doubt. False where that cannot settle it: if a
// line depends on other records than its own.
bool gives_same_lines(const Job& job, const JobState& saved, const std::string& path,
                      bool is_likely);

}  // namespace gridwalk
