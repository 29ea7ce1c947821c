// Hands a planned job to Slurm, or as much of it as earlier submissions left undone.
#pragma once

#include "engine/run/job/plan.h"
#include "tools/cli/slurm/scripts.h"

namespace gridwalk {

enum class Submitting { kDryRun, kAndReturn, kAndWait };

// Prints the job ids, or the scripts of a dry run, and returns the exit code.
int submit_job(const ClusterJob& job, const Plan& plan, Submitting how);

}  // namespace gridwalk
