// Divides a job's records among shards. Shard i of n has the i-th run of consecutive records, and
// the runs differ in length by at most one.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engine/records/record_reader.h"
#include "engine/run/job/job.h"
#include "engine/run/job/job_state.h"

namespace gridwalk {

// One shard's part of the input.
struct Share {
  Position start;
  std::uint64_t end_index = 0;
};

// For records that are only their indices.
Share share_of_count(Shard shard, std::uint64_t records);

// The shares of shards `first` up to `end` of `count`. It cuts the files into records, once to
// count them and once to find the shares, and parses none.
std::vector<Share> find_shares(const Task& task, std::uint64_t first, std::uint64_t end,
                               std::uint64_t count);

// That of one shard, or of a whole job.
Share share_of(Shard shard, const Task& task);

// Identifies the files by all their bytes, and usually by their names. Throws UsageError for a
// pipe, which cannot be read twice; `option` is what the message blames.
std::string identify_inputs(const std::vector<std::string>& files, const InputOptions& input,
                            std::string_view option, bool by_name_too = true);

// A job's split, worked out once, so that each shard can go straight to its own records. Stored, it
// is a state a line: that in which each shard starts.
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
