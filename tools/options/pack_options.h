// The options of pack, and the task that they become.
#pragma once

#include "engine/run/pipeline/task.h"
#include "tools/options/option.h"

namespace gridwalk {

Options pack_options();

// Also tells the reader of the records, and gives it the one that the options make, if they have
// words.
std::unique_ptr<Task> pack_task_from(const Arguments& arguments, InputOptions& input,
                                     std::uint64_t (*choose_seed)(const Arguments&));

}  // namespace gridwalk
