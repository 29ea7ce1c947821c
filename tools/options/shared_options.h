// The options that belong to no one puzzle, and the plain values that they become.
#pragma once

#include "core/bounds.h"
#include "core/kernel.h"
#include "engine/records/lists/offensive_words.h"
#include "engine/rows/schema.h"
#include "engine/run/job/job_state.h"
#include "engine/run/reduce/reductions.h"
#include "tools/options/option.h"

namespace gridwalk {

Options machine_options();   // threads, kernel
Options format_options();    // fields, format
Options input_options();     // input-format, size, board-column
Options encoding_options();  // encoding
Options seed_options();      // seed
Options shard_options();     // shard
Options keep_options();      // keep

int threads_from(const Arguments& arguments);
Kernel kernel_from(const Arguments& arguments);
FormatOptions format_from(const Arguments& arguments);
std::optional<Neighbours> neighbours_from(const Arguments& arguments);
std::optional<Offensive> offensive_from(const Arguments& arguments);
InputOptions input_from(const Arguments& arguments);                      // less what a puzzle adds
Bounds bounds_from(const Arguments& arguments, const std::string& name);  // min- and max-NAME
Reducing reducing_from(const Arguments& arguments);
std::optional<Shard> shard_from(const Arguments& arguments);
std::uint64_t seed_from(const Arguments& arguments);  // or a new one

}  // namespace gridwalk
