// The options that batch commands share, and the plain structs that they become.
#pragma once

#include "engine/job/job.h"
#include "engine/output/line_format.h"
#include "tools/cli/arguments.h"

namespace gridwalk {

Options machine_options();  // --threads, --kernel
Options format_options();   // --fields, --format
Options input_options();    // --input-format, --size, --board-column
Options seed_options();     // --seed
Options output_options();   // --output
Options job_options();      // --output, --resume, --shard, --report, --fail-fast and the machine's

int threads_from(const Arguments& arguments);
Kernel kernel_from(const Arguments& arguments);
FormatOptions format_from(const Arguments& arguments);
std::optional<Neighbours> neighbours_from(const Arguments& arguments);

// A job with everything but its task and its cells. Its operands are its input files.
Job job_from(const Arguments& arguments);

// Whether the job writes to a terminal that takes colour.
bool wants_colour(const Job& job);

// With no --seed: that of the job being resumed, or else a new one. Either is logged.
std::uint64_t seed_from(const Arguments& arguments);

}  // namespace gridwalk
