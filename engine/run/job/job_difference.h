// Tells whether two states are of one job, and whether their releases give it the same answers.
// Pure functions.
#pragma once

#include <string>

#include "engine/run/job/job_state.h"

namespace gridwalk {

struct JobDifference {
  std::string settings;  // the names of those that make them two jobs, as a phrase
  std::string revised;   // what one release changed that may touch the job's answers, likewise
  bool has_rare_revision = false;  // which `revised` leaves out
};

// It compares the number of shards, but not which shard each is.
JobDifference job_difference(const JobState& a, const JobState& b);

}  // namespace gridwalk
