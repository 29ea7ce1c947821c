// Talks to Slurm through its own programs, which are found on the path. Their complaints go
// straight to standard error. One thread at a time.
#pragma once

#include <string>

#include "tools/slurm/shell_words.h"

namespace gridwalk {

// Runs an sbatch command, and returns the new job's id. Throws UsageError if it is refused.
std::string submit_to_queue(const Words& sbatch);

void cancel_queued(const std::string& id);

// `ids` are joined by commas. Both throw IoError if Slurm will not say.
bool any_is_queued(const std::string& ids);
void wait_for_queued(const std::string& ids);

}  // namespace gridwalk
