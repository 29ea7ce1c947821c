// Where a job's bytes go, and what is left behind if it stops. One thread at a time.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "engine/io/disk.h"
#include "engine/job/job_state.h"

namespace gridwalk {

struct OutputOptions {
  std::string path;  // empty for standard output
  bool resume = false;
  bool manifest = false;
  double checkpoint_seconds = 0.2;  // at least; a slow disk gets fewer
  Disk* disk = &Disk::real();
};

class JobOutput {
 public:
  enum class Start { kFresh, kResumed, kAlreadyDone };

  virtual ~JobOutput() = default;

  // Moves `state` on to where an earlier run of the same job stopped, and reminds `task`,
  // if there is one.
  // Throws UsageError, having changed nothing, if that run was of another job.
  virtual Start open(JobState& /*state*/, Task* /*task*/) { return Start::kFresh; }

  virtual void write(std::string_view bytes) = 0;

  // The bytes so far are those of the records before state.next.
  virtual void mark(const JobState& /*state*/, std::string_view /*journal*/) {}

  // Saves the last mark, when the run stops early.
  virtual void save() {}

  // After a failure, which is the one to report even if saving then fails too.
  void save_if_possible();

  // Ends the job at the last mark.
  virtual void finish() {}
};

// Throws UsageError if the output cannot be written, or is in use.
std::unique_ptr<JobOutput> make_output(const OutputOptions& options);

// The output, and the files beside it that writing it may replace or remove.
std::vector<std::string> files_of_output(const std::string& path);

}  // namespace gridwalk
