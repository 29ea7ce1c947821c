// The options of the program's batch commands, and the job that they become.
#pragma once

#include "engine/run/job/job.h"
#include "tools/options/shared_options.h"

namespace gridwalk {

Options lock_options();    // --no-lock
Options output_options();  // that, and --output
Options job_options();  // that, the machine's, and those for errors, resuming, shards and reports

Disk& disk_from(const Arguments& arguments);
OutputOptions output_from(const Arguments& arguments);

// A job with everything but its task and its cells. Its operands are its input files.
Job job_from(const Arguments& arguments);

// Whether the job writes to a terminal that takes colour.
bool wants_colour(const Job& job);

// With no --seed: that of the job being resumed, or else a new one. Either is logged.
std::uint64_t seed_of_job(const Arguments& arguments);

}  // namespace gridwalk
