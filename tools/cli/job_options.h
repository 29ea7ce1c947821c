// The options that batch commands share, and the plain structs that they become.
#pragma once

#include "engine/job/job.h"
#include "engine/solving/puzzle_task.h"
#include "tools/cli/arguments.h"

namespace gridwalk {

Options machine_options();  // --threads, --kernel
Options format_options();   // --fields, --format
Options input_options();    // --input-format, --size
Options output_options();   // --output
Options job_options();      // --output, --resume, --shard, --report, --fail-fast and the machine's

int threads_from(const Arguments& arguments);
Kernel kernel_from(const Arguments& arguments);
FormatOptions format_from(const Arguments& arguments);
Neighbours neighbours_from(const Arguments& arguments, Neighbours usual);

// A job with everything but its task. Its operands are its input files.
Job job_from(const Arguments& arguments, Puzzle puzzle);

// For a task that parses the job's input.
TaskOptions reading_task(const Arguments& arguments, const Job& job);

}  // namespace gridwalk
