// The options of show, and the task that they become.
#pragma once

#include "engine/run/pipeline/task.h"
#include "tools/options/option.h"

namespace gridwalk {

Options show_options();

// Also tells the reader of the puzzles.
std::unique_ptr<Task> show_task_from(const Arguments& arguments, InputOptions& input, bool colour);

}  // namespace gridwalk
