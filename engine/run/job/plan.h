// A job's split, worked out once, so that each shard can go straight to its own records.
// Stored, it is a state a line: that in which each shard starts.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/run/job/job.h"
#include "engine/run/job/split.h"

namespace gridwalk {

struct Plan {
  StoredSettings settings;  // as the shards' manifests will have them
  std::string input_stamp;  // of the files' lengths and times, which a shard can check unread
  std::vector<Share> shares;
  std::uint64_t revisions = kRevisions.size();

  // That of the job's first shard, with no records.
  JobState state() const;
};

// Reads all of the input. Throws UsageError for a job that cannot be split.
Plan make_plan(const Job& job, std::uint64_t shards);

std::string to_text(const Plan& plan);

// Nothing if the file is missing or damaged.
std::optional<Plan> read_plan(const std::string& path);

// The plan that a shard was given, with this release's settings. Throws UsageError if it was made
// for another job or input.
Plan plan_given_to(const Job& job);

}  // namespace gridwalk
