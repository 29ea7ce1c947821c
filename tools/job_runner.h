// Runs a batch command: makes its job, runs it, and reports on it however it ends.
#pragma once

#include "tools/command.h"

namespace gridwalk {

// Returns the exit code, or throws what stopped the job.
int run_batch_command(const Command& command, const Arguments& arguments);

}  // namespace gridwalk
