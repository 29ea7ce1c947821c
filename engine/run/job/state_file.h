// Writes and reads a checkpoint or a manifest a piece at a time, since the reduction in it can be
// as large as the memory that the job has.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "engine/io/disk.h"
#include "engine/run/job/job_state.h"
#include "engine/run/pipeline/reduction.h"

namespace gridwalk {

// `give_reduced` gives the JSON of a reduction, or nothing.
void write_state(Disk& disk, const std::string& path, const JobState& state,
                 const std::function<void(const TakeText&)>& give_reduced);

// Nothing if the file is missing or damaged. Throws UsageError for a format newer than ours.
std::optional<JobState> read_state(const std::string& path);

// Both are for a file that read_state() has found whole, and do nothing if it has no reduction.
void read_reduced(const std::string& path, const TakeText& take);
void load_reduced(const std::string& path, Reduction& reduction);

}  // namespace gridwalk
