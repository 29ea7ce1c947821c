// Goes over an earlier release's records again, to see whether this one answers them alike.
#pragma once

#include <string>

#include "engine/run/job/job.h"

namespace gridwalk {

// `path` starts with the output that `saved` counts. Unless a change `is_likely`, the records are
// first only read, and solved again if that leaves a doubt. False where that cannot settle it: if a
// line depends on other records than its own.
bool gives_same_lines(const Job& job, const JobState& saved, const std::string& path,
                      bool is_likely);

}  // namespace gridwalk
