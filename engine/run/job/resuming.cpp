// What a JobOutput makes of the files that an earlier run left.
#include <filesystem>

#include "engine/base/errors.h"
#include "engine/base/log.h"
#include "engine/base/wording.h"
#include "engine/records/json/json_text.h"
#include "engine/run/job/job_output.h"

namespace gridwalk {
namespace {

bool file_exists(const std::string& path) {
  std::error_code ignored;
  return std::filesystem::exists(path, ignored);
}

// What another release answered otherwise than this one does, as a phrase; or nothing.
std::string revised_since(const JobState& saved, const JobState& now,
                          const JobOutput::Recheck& recheck, const std::string& path) {
  const JobDifference difference = job_difference(saved, now);
  const bool is_likely = !difference.revised.empty();
  if (!is_likely && difference.rarely_revised.empty()) return "";
  if (recheck && recheck(saved, path, is_likely)) return "";
  return is_likely ? difference.revised : difference.rarely_revised;
}

void warn_of_new_start(const std::string& path, const std::string& revised) {
  log_warning("{} was begun by another release, which gave other answers ({}); starting again",
              path, revised);
}

// As a stored state has it.
std::string input_name_in(const JobState& state) {
  if (!state.inputs || state.inputs->all.empty()) return "";
  return as_valid_text(state.inputs->all.front().name);
}

// Error lines quote an input's name, so the lines of an unfinished result must all have the same.
bool is_of_other_input(const JobState& saved, const JobState& now, bool is_finished) {
  const std::string changed = job_difference(saved, now).settings;
  return changed == "input" ||
         (changed.empty() && !is_finished && input_name_in(saved) != input_name_in(now));
}

// A file of the same name in another folder is no new version of the input.
void allow_replacing(const std::string& result, const JobState& saved, const JobState& now) {
  const std::string earlier = input_name_in(saved);
  const std::string& input = now.inputs->all.front().name;
  if (std::error_code ignored;
      file_exists(earlier) && !std::filesystem::equivalent(earlier, input, ignored)) {
    throw UsageError(fmt::format(
        "{} is the result of another file, {}; give a folder that holds both, or another {}",
        result, earlier, option_name("output_dir")));
  }
  log_info("{} has changed since {} was written", input, result);
}

// From here on the job is this release's.
void adopt(JobState& saved, const JobState& now) {
  saved.settings = now.settings;
  saved.revisions = now.revisions;
}

}  // namespace

JobOutput::Start JobOutput::pick_up(JobState& state, const Task* task, const Recheck& recheck) {
  std::optional<JobState> checkpoint = read_state(checkpoint_path(path()));
  auto manifest = file_exists(path()) ? read_state(manifest_path(path())) : std::nullopt;
  const bool is_outdated =
      options_.follows_input && checkpoint && is_of_other_input(*checkpoint, state, false);
  if (is_outdated) checkpoint.reset();
  if (manifest && options_.follows_input && is_of_other_input(*manifest, state, true)) {
    allow_replacing(path(), *manifest, state);
  } else if (manifest) {
    require_same_job(*manifest, state, manifest_path(path()));
    const bool is_being_redone = checkpoint && checkpoint->revisions > manifest->revisions;
    if (!is_being_redone && is_done(*manifest) && keep_finished(*manifest, state, recheck)) {
      if (reduction_ != nullptr && !reduction_->conclusion().empty())
        load_reduced(manifest_path(path()), *reduction_);
      state = std::move(*manifest);
      return Start::kAlreadyDone;
    }
  }
  if (checkpoint) require_same_job(*checkpoint, state, checkpoint_path(path()));
  const std::optional<std::string> journal = checkpoint ? recover(*checkpoint) : std::nullopt;
  if (!journal) {
    if (!is_outdated && file_exists(checkpoint_path(path()))) {
      log_warning("{} or the data it counts is damaged; starting again", checkpoint_path(path()));
    }
    return Start::kFresh;
  }
  if (const std::string revised = revised_since(*checkpoint, state, recheck, partial_path(path()));
      !revised.empty()) {
    warn_of_new_start(path(), revised);
    return Start::kFresh;
  }
  journal_sum_.add(*journal);
  if (task != nullptr && task->keeps_memory()) task->recall(*journal);
  if (reduction_ != nullptr) load_reduced(checkpoint_path(path()), *reduction_);
  adopt(*checkpoint, state);
  state = std::move(*checkpoint);
  return Start::kResumed;
}

// A whole result is the user's to keep, whichever release wrote it. A part must fit the others.
bool JobOutput::keep_finished(JobState& manifest, const JobState& now, const Recheck& recheck) {
  if (manifest.revisions == now.revisions) return true;
  if (manifest.shard.count == 1) {
    const std::string revised = job_difference(manifest, now).revised;
    if (revised.empty()) return true;
    log_warning(
        "{} was finished by another release, whose answers may differ ({}). It stays as it is; to "
        "replace it, run without {}",
        path(), revised, option_name("resume"));
    return true;
  }
  if (const std::string revised = revised_since(manifest, now, recheck, path()); !revised.empty()) {
    warn_of_new_start(path(), revised);
    return false;
  }
  adopt(manifest, now);
  const std::string file = manifest_path(path());
  write_state(disk_, file, manifest, [&](const TakeText& take) { read_reduced(file, take); });
  return true;
}

bool JobOutput::is_done(const JobState& manifest) {
  return matches_manifest(path(), manifest.output) &&
         (!options_.errors || matches_manifest(errors().path(), manifest.errors));
}

// Returns the journal, or nothing if the data on disk is not what the checkpoint counted.
std::optional<std::string> JobOutput::recover(const JobState& checkpoint) {
  std::string journal;
  if (file_exists(journal_path(path()))) {
    read_in_pieces(journal_path(path()), checkpoint.journal.bytes,
                   [&](std::string_view piece) { journal += piece; });
  }
  if (hash_of(journal) != checkpoint.journal.hash || !lines().recover(checkpoint.output.digest) ||
      (options_.errors && !errors().recover(checkpoint.errors.digest))) {
    return std::nullopt;
  }
  return journal;
}

bool matches_manifest(const std::string& path, const StoredFile& stored) {
  if (has_digest(path, stored.digest)) return true;
  log_warning("{} does not match its manifest, and will be replaced", path);
  return false;
}

}  // namespace gridwalk
