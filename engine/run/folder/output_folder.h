// A folder that has a result for each input. All of them are of one job.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/run/folder/input_files.h"
#include "engine/run/job/job.h"

namespace gridwalk {

struct OutputFolder {
  std::string path;
  std::string suffix;

  std::string result_of(const InputFile& input) const;

  // Which marks a result as one of such a folder.
  StoredSettings with_suffix(StoredSettings settings) const;

  // That of any finished or unfinished result in it.
  std::optional<JobState> any_state() const;

  // Throws UsageError if two inputs would have one result, or if `job` resumes and the folder has a
  // finished result of another job, even of an input that has gone, or an unfinished one of these.
  void check(const Job& job, const std::vector<InputFile>& inputs) const;
};

// Each input has the same shard whichever others there are, so shards that start at different times
// neither miss nor repeat a file.
bool is_of_shard(const InputFile& input, Shard shard);

// Runs `job` on each input by itself, or on those of its shard. The job's `errors` file gets the
// error lines of them all. If an input fails, the others go on; at the end this then throws IoError
// if a retry may help any, and UsageError if not.
void run_folder_job(const Job& job, std::vector<InputFile> inputs, const OutputFolder& folder,
                    Report& report);

}  // namespace gridwalk
