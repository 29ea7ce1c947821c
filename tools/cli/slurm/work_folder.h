// OUT.slurm, where a cluster job keeps its plan, scripts, logs and parts, and what it shows of how
// far the job has got. Its functions only read.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/run/job/plan.h"

namespace gridwalk {

class WorkFolder {
 public:
  // Throws UsageError unless `output` can be a regular file.
  explicit WorkFolder(const std::string& output);

  // These paths are absolute.
  const std::string& output() const { return output_; }
  const std::string& path() const { return path_; }
  std::string file(std::string_view name) const;

  // Parts are compressed as the output is, so that the merge only has to copy them.
  std::string part_name(std::string_view shard) const;

  // The settings of an earlier submission, or none.
  StoredSettings earlier_settings() const;

  // Throws UsageError, saying what changed, if the output or a part is of another job.
  void require_same_job(const Plan& plan) const;

  // The output's manifest, if the merge has finished. It checks the length, and not the bytes.
  std::optional<JobState> merged() const;

  // With those whose parts another release wrote, which have to check them.
  std::vector<std::uint64_t> unfinished_shards(std::uint64_t shards) const;

 private:
  std::string output_;
  std::string target_;  // of the output, if that is a link
  std::string path_;
};

}  // namespace gridwalk
