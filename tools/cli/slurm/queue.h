// Talks to Slurm through its own programs, which are found on the path. Their complaints go
// straight to standard error. One thread at a time.
#pragma once

#include <string>
#include <string_view>
#include <vector>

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

}  // namespace gridwalk
