// OUT.slurm, where a cluster job keeps its plan, scripts, logs and parts, and what it shows of how
// far the job has got. Its functions only read.
#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/base/errors.h"
#include "engine/io/compression.h"
#include "engine/io/partial_file.h"
#include "engine/run/folder/output_folder.h"
#include "engine/run/job/job_state.h"
#include "engine/run/job/split.h"

namespace gridwalk {

class WorkFolder {
 public:
  // Throws UsageError unless `output` can be a regular file.
  explicit WorkFolder(const std::string& output) {
    if (is_stream(output)) {
      throw UsageError(
          "slurm needs -o FILE or --output-dir in its command, and the file must be a regular one");
    }
    output_ = std::filesystem::absolute(output);
    target_ = follow_links(output_);
    path_ = target_ + ".slurm";
  }

  // It is beside the folder, where no reader of the results meets it. There are then no parts.
  explicit WorkFolder(const OutputFolder& results) {
    const std::filesystem::path folder = std::filesystem::absolute(results.path).lexically_normal();
    target_ = output_ = folder.has_filename() ? folder : folder.parent_path();
    path_ = target_ + ".slurm";
  }

  // These paths are absolute.
  const std::string& output() const { return output_; }
  const std::string& path() const { return path_; }

  std::string file(std::string_view name) const { return fmt::format("{}/{}", path_, name); }

  // Parts are compressed as the output is, so that the merge only has to copy them.
  std::string part_name(std::string_view shard) const {
    const bool packed = compression_of(output_) != Compression::kNone;
    return fmt::format("part-{}{}", shard, packed ? output_.substr(output_.rfind('.')) : "");
  }

  // The settings of an earlier submission, or none.
  StoredSettings earlier_settings() const {
    if (const auto manifest = merged()) return manifest->settings;
    return read_plan(file("plan")).value_or(Plan{}).settings;
  }

  // Throws UsageError, saying what changed, if the output or a part is of another job.
  void require_same_job(const Plan& plan) const {
    JobState wanted;
    wanted.settings = plan.settings;
    const auto require = [&](const std::string& state_file, const std::string& to_remove) {
      const auto saved = read_state(state_file);
      const std::string changed = saved ? job_difference(*saved, wanted).settings : "";
      if (changed.empty()) return;
      throw UsageError(fmt::format(
          "cannot resume: {} is of another job. What changed: {}. To start again, remove {}",
          state_file, changed, to_remove));
    };
    std::error_code error;
    if (std::filesystem::exists(target_, error)) require(manifest_path(target_), "that file");
    require(checkpoint_path(target_), "that file");
    wanted.shard.count = plan.shares.size();
    for (const auto& entry : std::filesystem::directory_iterator(path_, error)) {
      const std::string name = entry.path();
      if (name.ends_with(manifest_path("")) || name.ends_with(checkpoint_path(""))) {
        require(name, path_);
      }
    }
  }

  // The output's manifest, if the merge has finished. It checks the length, and not the bytes.
  // The manifest is in place a moment before the output is, and the checkpoint goes after both.
  std::optional<JobState> merged() const {
    std::error_code ignored;
    if (std::filesystem::exists(checkpoint_path(target_), ignored)) return std::nullopt;
    return manifest_if_whole(target_);
  }

  // With those whose parts another release wrote, which have to check them.
  std::vector<std::uint64_t> unfinished_shards(std::uint64_t shards) const {
    std::vector<std::uint64_t> unfinished;
    for (std::uint64_t i = 0; i < shards; ++i) {
      const auto manifest = manifest_if_whole(file(part_name(std::to_string(i))));
      if (!manifest || manifest->revisions != kRevisions.size()) unfinished.push_back(i);
    }
    return unfinished;
  }

  // Of the whole job, once no shard is unfinished.
  Counts counts_of_parts(std::uint64_t shards) const {
    Counts all;
    for (std::uint64_t i = 0; i < shards; ++i)
      all += manifest_if_whole(file(part_name(std::to_string(i)))).value_or(JobState{}).counts;
    return all;
  }

 private:
  static std::optional<JobState> manifest_if_whole(const std::string& output) {
    std::optional<JobState> manifest = read_state(manifest_path(output));
    const auto is_whole = [](const std::string& path, const StoredFile& stored) {
      std::error_code ignored;
      return std::filesystem::file_size(path, ignored) == stored.digest.bytes;
    };
    if (manifest && is_whole(output, manifest->output) &&
        (manifest->errors_file.empty() ||
         is_whole(errors_path(output, *manifest), manifest->errors))) {
      return manifest;
    }
    return std::nullopt;
  }

  std::string output_;
  std::string target_;  // of the output, if that is a link
  std::string path_;
};

}  // namespace gridwalk
