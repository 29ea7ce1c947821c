// The options that belong to no one puzzle, and the plain values that they become.
#pragma once

#include "core/kernel.h"
#include "engine/job/job_state.h"
#include "engine/output/line_format.h"
#include "tools/options/arguments.h"

namespace gridwalk {

Options machine_options();  // threads, kernel
Options format_options();   // fields, format
Options input_options();    // input-format, size, board-column
Options seed_options();     // seed
Options shard_options();    // shard

int threads_from(const Arguments& arguments);
Kernel kernel_from(const Arguments& arguments);
FormatOptions format_from(const Arguments& arguments);
std::optional<Neighbours> neighbours_from(const Arguments& arguments);
InputOptions input_from(const Arguments& arguments);  // less what a puzzle adds
std::optional<Shard> shard_from(const Arguments& arguments);
std::uint64_t seed_from(const Arguments& arguments);  // or a new one

}  // namespace gridwalk
