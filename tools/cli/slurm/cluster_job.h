// A cluster job: Slurm's queue, the job's two batch scripts, and their submission.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/run/job/split.h"
#include "tools/cli/slurm/work_folder.h"

namespace gridwalk {

using Words = std::vector<std::string>;

// For bash, so that each word stays one, whatever bytes it has.
std::string shell_word(std::string_view word);
std::string shell_line(const Words& words);

struct QueuedJob {
  std::string id;
  std::string cluster;  // empty for the local one

  // As sbatch writes it: ID, or ID;CLUSTER.
  static QueuedJob parse(std::string_view text);
  std::string text() const { return cluster.empty() ? id : id + ";" + cluster; }
};

using QueuedJobs = std::vector<QueuedJob>;

// Joined by commas.
std::string ids_of(const QueuedJobs& jobs);

// Runs an sbatch command. Throws UsageError if it is refused.
QueuedJob submit_to_queue(const Words& sbatch);

void cancel_queued(const QueuedJob& job);

// For one or more jobs of one cluster. Both throw IoError if Slurm will not say.
bool any_is_queued(const QueuedJobs& jobs);
void wait_for_queued(const QueuedJobs& jobs);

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
  bool has_output_folder = false;
  std::optional<std::string> max_errors_text{};  // for the merge
  ErrorLimit max_errors{};
};

struct BatchScript {
  std::string path;
  std::string text;
  Words sbatch;
};

// `shards` are those to run, in order.
BatchScript shard_script(const ClusterJob& job, const std::vector<std::uint64_t>& shards);
// What follows them. With an output folder there is nothing to merge: the whole job is resumed, and
// its exit code goes to the work folder's file of that name.
BatchScript last_script(const ClusterJob& job, const QueuedJob& array);
constexpr const char* kExitCodeFile = "exit-code";

// As Slurm writes them: 0-3,7.
std::string as_ranges(const std::vector<std::uint64_t>& ordered);

enum class Submitting { kDryRun, kAndReturn, kAndWait };

// Prints the job ids, or the scripts of a dry run, and returns the exit code. A job with an output
// folder has no plan.
int submit_job(const ClusterJob& job, const std::optional<Plan>& plan, Submitting how);

}  // namespace gridwalk
