// A cluster job: its two batch scripts, and their submission.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engine/run/job/split.h"
#include "tools/cli/slurm/queue.h"
#include "tools/cli/slurm/work_folder.h"

namespace gridwalk {

struct ClusterJob {
  WorkFolder folder;
  std::uint64_t shards = 1;
  std::optional<std::uint64_t> most_running;
  Words sbatch_options;
  Words command;  // with the options that every shard shares
  Words inputs;
  bool threads_given = false;
  std::optional<std::string> report;
  std::optional<std::string> errors;
  std::optional<std::string> format;
  bool locks = true;
};

struct BatchScript {
  std::string path;
  std::string text;
  Words sbatch;
};

// `shards` are those to run, in order.
BatchScript shard_script(const ClusterJob& job, const std::vector<std::uint64_t>& shards);
BatchScript merge_script(const ClusterJob& job, const QueuedJob& array);

// As Slurm writes them: 0-3,7.
std::string as_ranges(const std::vector<std::uint64_t>& ordered);

enum class Submitting { kDryRun, kAndReturn, kAndWait };

// Prints the job ids, or the scripts of a dry run, and returns the exit code.
int submit_job(const ClusterJob& job, const Plan& plan, Submitting how);

}  // namespace gridwalk
