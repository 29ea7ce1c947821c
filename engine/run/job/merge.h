// Joins the parts that a job's shards wrote into the output of a single run.
#pragma once

#include <string>
#include <vector>

#include "engine/run/job/job_output.h"
#include "engine/run/job/report.h"

namespace gridwalk {

// Takes the parts in any order, and fills in `report` with the counts of the whole job.
// Throws UsageError, leaving the output as it was, unless they are exactly one job's parts.
// A `format` must be theirs, and lets the output have the name of another.
void merge_parts(const std::vector<std::string>& paths, OutputOptions options, Report& report,
                 const std::optional<std::string>& format = {});

}  // namespace gridwalk
