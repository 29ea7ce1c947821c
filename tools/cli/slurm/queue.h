// Talks to Slurm through its own programs, which are found on the path. Their complaints go
// straight to standard error. One thread at a time.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "tools/cli/slurm/shell_words.h"

namespace gridwalk {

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

}  // namespace gridwalk
