// Runs a batch command: makes its job, runs it, and reports on it however it ends.
#pragma once

#include <functional>

#include "tools/cli/command.h"

namespace gridwalk {

// Returns the exit code, or throws what stopped the job.
int run_batch_command(const Command& command, const Arguments& arguments);

// The same for any other work that fills in a report.
int run_reported(std::string_view name, const Arguments& arguments,
                 const std::function<void(Report&)>& work);

}  // namespace gridwalk
