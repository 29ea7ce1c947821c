// The finished outputs of a job's shards, checked against their manifests and against each other.
// A part is read by one thread at a time.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "engine/io/byte_source.h"
#include "engine/job/job_state.h"

namespace gridwalk {

struct Part {
  std::string path;
  JobState manifest;
};

// Reads only the manifests. Returns every part of one job, in order, or throws a UsageError that
// names each part that is missing, unfinished, repeated, of the wrong length or of another job.
std::vector<Part> gather_parts(const std::vector<std::string>& paths);

// The bytes of a part as they are stored; only the first shard's include the header.
// Reading to the end throws UsageError if they are not those that the manifest counted.
std::unique_ptr<ByteSource> open_part(const Part& part);

// Throws that same error.
void check_part(const Part& part);

}  // namespace gridwalk
