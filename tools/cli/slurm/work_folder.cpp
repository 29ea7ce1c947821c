#include "tools/cli/slurm/work_folder.h"

#include <fmt/format.h>

#include <filesystem>

#include "engine/base/errors.h"
#include "engine/io/compression.h"
#include "engine/io/partial_file.h"
#include "engine/io/stream.h"
#include "engine/run/job/job_state.h"

namespace gridwalk {
namespace {

std::optional<JobState> manifest_if_whole(const std::string& output) {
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

}  // namespace

WorkFolder::WorkFolder(const std::string& output) {
  if (is_stream(output)) {
    throw UsageError("slurm needs -o FILE in its command, and the file must be a regular one");
  }
  output_ = std::filesystem::absolute(output);
  target_ = follow_links(output_);
  path_ = target_ + ".slurm";
}

std::string WorkFolder::file(std::string_view name) const {
  return fmt::format("{}/{}", path_, name);
}

std::string WorkFolder::part_name(std::string_view shard) const {
  const bool packed = compression_of(output_) != Compression::kNone;
  return fmt::format("part-{}{}", shard, packed ? output_.substr(output_.rfind('.')) : "");
}

StoredSettings WorkFolder::earlier_settings() const {
  if (const auto manifest = merged()) return manifest->settings;
  return read_plan(file("plan")).value_or(Plan{}).settings;
}

void WorkFolder::require_same_job(const Plan& plan) const {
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

// The manifest is in place a moment before the output is, and the checkpoint goes after both.
std::optional<JobState> WorkFolder::merged() const {
  std::error_code ignored;
  if (std::filesystem::exists(checkpoint_path(target_), ignored)) return std::nullopt;
  return manifest_if_whole(target_);
}

std::vector<std::uint64_t> WorkFolder::unfinished_shards(std::uint64_t shards) const {
  std::vector<std::uint64_t> unfinished;
  for (std::uint64_t i = 0; i < shards; ++i) {
    const auto manifest = manifest_if_whole(file(part_name(std::to_string(i))));
    if (!manifest || manifest->revisions != kRevisions.size()) unfinished.push_back(i);
  }
  return unfinished;
}

}  // namespace gridwalk
