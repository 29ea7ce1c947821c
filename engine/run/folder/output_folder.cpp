#include "engine/run/folder/output_folder.h"

#include <xxhash.h>

#include <filesystem>
#include <unordered_map>
#include <unordered_set>

#include "engine/base/errors.h"

namespace gridwalk {
namespace {

// `take` returns whether it wants more. A manifest counts only while its result is there.
void for_each_state(const std::string& folder,
                    const std::function<bool(const std::string& file, JobState&)>& take) {
  bool wants_more = true;
  for_each_side_file(folder, [&](const std::string& name) {
    if (!wants_more) return;
    const std::filesystem::path file = std::filesystem::path(folder) / name;
    std::error_code ignored;
    const bool counts = name.ends_with(manifest_path(""))
                            ? exists(std::filesystem::path(file).replace_extension(), ignored)
                            : name.ends_with(checkpoint_path(""));
    if (!counts) return;
    std::optional<JobState> state;
    try {
      state = read_state(file);
    } catch (const std::runtime_error&) {
      // Another shard has just removed it, or else its own input's run will name the fault.
    }
    if (state && setting(state->settings, kSuffixSetting)) wants_more = take(file, *state);
  });
}

}  // namespace

std::string OutputFolder::result_of(const InputFile& input) const {
  return std::filesystem::path(path) / (input.name + suffix);
}

StoredSettings OutputFolder::with_suffix(StoredSettings settings) const {
  settings.emplace_back(kSuffixSetting, suffix);
  return settings;
}

std::optional<JobState> OutputFolder::any_state() const {
  std::optional<JobState> found;
  for_each_state(path, [&](const std::string& /*file*/, JobState& state) {
    found = std::move(state);
    return false;
  });
  return found;
}

void OutputFolder::check(const Job& job, const std::vector<InputFile>& inputs) const {
  std::unordered_map<std::string_view, std::string_view> paths;
  for (const auto& [input, name, is_listed] : inputs) {
    if (input == "-") throw UsageError("output_dir", "standard input has no name for a result");
    const auto [other, is_new] = paths.emplace(name, input);
    if (is_new) continue;
    throw UsageError(
        "output_dir",
        fmt::format("{} and {} would have the same result, {}; give a folder that holds both, or "
                    "list them in {}",
                    other->second, input, result_of({input, name}), option_name("files_from")));
  }
  if (!job.output.resume) return;
  JobState now;
  now.settings = with_suffix(job_settings(job));
  std::unordered_set<std::string> checkpoints;
  for (const InputFile& input : inputs) checkpoints.insert(checkpoint_path(result_of(input)));
  for_each_state(path, [&](const std::string& file, JobState& saved) {
    if (file.ends_with(checkpoint_path("")) && !checkpoints.contains(file)) return true;
    std::erase_if(saved.settings, [](const auto& pair) { return pair.first == "input"; });
    const std::string changed = job_difference(saved, now).settings;
    if (changed.empty()) return true;
    throw UsageError(
        fmt::format("cannot resume: {} is of another job. What changed: {}. To start again, give "
                    "another {}, or move the old results and their side files out of {}",
                    file, changed, option_name("output_dir"), path));
  });
}

bool is_of_shard(const InputFile& input, Shard shard) {
  return XXH3_64bits(input.name.data(), input.name.size()) % shard.count == shard.index;
}

}  // namespace gridwalk
