// The finished outputs of a job's shards, checked against their manifests and against each other.
// A part is read by one thread at a time.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "engine/io/byte_source.h"
#include "engine/run/job/error_limit.h"
#include "engine/run/job/job_output.h"
#include "engine/run/job/job_state.h"
#include "engine/run/job/report.h"
#include "engine/run/pipeline/task.h"

namespace gridwalk {

// A shard's results, or its error lines.
struct PartFile {
  std::string path;
  StoredFile stored;
  bool is_first = false;
};

struct Part {
  std::string path;
  JobState manifest;

  PartFile lines() const { return {path, manifest.output, manifest.shard.index == 0}; }
  PartFile errors() const {
    return {errors_path(path, manifest), manifest.errors, manifest.shard.index == 0};
  }
  void add_reduced_to(Reduction& all) const;
};

// With each folder replaced by the finished and unfinished parts in it, other than `output`.
std::vector<std::string> with_parts_of_folders(const std::vector<std::string>& paths,
                                               const std::string& output);

// Reads only the manifests. Returns every part of one job, in order, or throws a UsageError that
// names each part that is missing, unfinished, repeated, of the wrong length or of another job.
std::vector<Part> gather_parts(const std::vector<std::string>& paths);

// The same for their files of errors.
void check_errors_of(const std::vector<Part>& parts);

// The manifests of these parts, and the files of errors that those name.
std::vector<std::string> files_beside_parts(const std::vector<std::string>& paths);

// The bytes of a part as they are stored; only the first shard's include the header.
// Reading to the end throws UsageError if they are not those that the manifest counted.
std::unique_ptr<ByteSource> open_part(const PartFile& part);

// Throws that same error.
void check_part(const PartFile& part);

// Takes the parts in any order, and fills in `report` with the counts of the whole job.
// Throws UsageError, leaving the output as it was, unless they are exactly one job's parts.
// A `format` must be theirs, and lets the output have the name of another.
void merge_parts(const std::vector<std::string>& paths, OutputOptions options, Report& report,
                 const std::optional<std::string>& format = {}, const ErrorLimit& max_errors = {});

}  // namespace gridwalk
