// Hands a planned job to Slurm, or as much of it as earlier submissions left undone.
#include <fmt/format.h>

#include <filesystem>
#include <fstream>
#include <numeric>
#include <sstream>

#include "engine/base/errors.h"
#include "engine/base/log.h"
#include "engine/io/partial_file.h"
#include "tools/cli/command.h"
#include "tools/cli/ending.h"
#include "tools/cli/slurm/cluster_job.h"

namespace gridwalk {
namespace {

// If every part seems whole, the merge failed, perhaps at an altered one. Each shard then checks
// its own, which is quicker than reading them all here.
std::vector<std::uint64_t> shards_to_run(const ClusterJob& job) {
  std::vector<std::uint64_t> shards = job.folder.unfinished_shards(job.shards);
  if (!shards.empty()) return shards;
  shards.resize(job.shards);
  std::iota(shards.begin(), shards.end(), 0);
  return shards;
}

void show_script(const BatchScript& script) {
  print(fmt::format("# {}\n{}\n", shell_line(script.sbatch), script.text));
}

QueuedJob submit_script(const BatchScript& script) {
  Disk::real().replace(script.path, script.text);
  return submit_to_queue(script.sbatch);
}

// The file `jobs` has the array and then the merge, joined by a comma.
void refuse_if_still_queued(const WorkFolder& folder) {
  QueuedJobs jobs;
  std::string line;
  std::ifstream(folder.file("jobs")) >> line;
  std::istringstream listed(line);
  for (std::string job; std::getline(listed, job, ',');) jobs.push_back(QueuedJob::parse(job));
  if (jobs.empty() || !any_is_queued(jobs)) return;
  throw UsageError(fmt::format("another run is writing {}: Slurm jobs {} have not ended",
                               folder.output(), ids_of(jobs)));
}

QueuedJobs submit_both(const ClusterJob& job, const std::optional<Plan>& plan) {
  const WorkFolder& folder = job.folder;
  Disk& disk = job.locks ? Disk::real() : Disk::without_locks();
  std::error_code error;
  if (!plan) disk.make_folder(folder.output());
  std::filesystem::create_directory(folder.path(), error);
  if (error) throw UsageError(fmt::format("cannot make {}: {}", folder.path(), error.message()));

  PartialFile record(folder.file("jobs"), disk);  // its lock keeps out a second submission
  disk.truncate(record.file(), 0);
  refuse_if_still_queued(folder);
  // From here on, a manifest or an exit code means that this submission has finished.
  disk.remove(plan ? manifest_path(follow_links(folder.output())) : folder.file(kExitCodeFile));
  if (plan) disk.replace(folder.file("plan"), to_text(*plan));

  const std::vector<std::uint64_t> shards = shards_to_run(job);
  const QueuedJob array = submit_script(shard_script(job, shards));
  QueuedJob merge;
  try {
    disk.replace(folder.file("jobs"), array.text() + "\n");  // in case we are stopped here
    merge = submit_script(last_script(job, array));
  } catch (...) {
    cancel_queued(array);
    throw;
  }
  record.append(fmt::format("{},{}\n", array.text(), merge.text()));
  disk.sync(record.file());
  record.publish();
  disk.sync_folder_of(folder.file("jobs"));
  log_info("job {} runs shards {} of {}, and job {} {} them{}; their logs go to {}", array.id,
           as_ranges(shards), job.shards, merge.id, plan ? "merges" : "checks",
           merge.cluster.empty() ? "" : " on " + merge.cluster, folder.path());
  print(fmt::format("{}\n{}\n", array.id, merge.id));
  return {array, merge};
}

int exit_code_of(const JobState& manifest, const ClusterJob& job, std::string_view state) {
  const Counts& counts = manifest.counts;
  job.max_errors.check(counts, /*is_end=*/true);
  log_at(counts.problems() > 0 ? LogLevel::kWarning : LogLevel::kInfo,
         "{} is {}: {} boards, {} errors, {} undecided, {} wrong", job.folder.output(), state,
         counts.records, counts.errors, counts.undecided, counts.wrong);
  return counts.problems() > 0 ? kExitProblems : kExitAnswered;
}

int outcome_of_folder(const WorkFolder& folder) {
  int code = kExitMidway;
  if (int written = 0; std::ifstream(folder.file(kExitCodeFile)) >> written)
    code = std::min(written, code);
  log_at(code == kExitAnswered ? LogLevel::kInfo : LogLevel::kWarning, "{} is {}; see {}",
         folder.output(), code <= kExitProblems ? "complete" : "not complete",
         folder.file("finish.log"));
  return code;
}

// The files tell how the job ended. Slurm soon forgets, and gives a cancelled job exit code 0.
int outcome_of(const ClusterJob& job) {
  const WorkFolder& folder = job.folder;
  if (const auto manifest = folder.merged()) {
    return exit_code_of(*manifest, job, "complete");
  }
  const std::vector<std::uint64_t> shards = folder.unfinished_shards(job.shards);
  if (shards.empty()) job.max_errors.check(folder.counts_of_parts(job.shards), /*is_end=*/true);
  throw IoError(
      fmt::format("{} did not finish: see the logs in {}. The same command does what is missing",
                  shards.empty() ? "the merge"
                                 : (shards.size() == 1 ? "shard " : "shards ") + as_ranges(shards),
                  folder.path()));
}

}  // namespace

int submit_job(const ClusterJob& job, const std::optional<Plan>& plan, Submitting how) {
  const WorkFolder& folder = job.folder;
  if (plan) folder.require_same_job(*plan);
  if (const auto manifest = plan ? folder.merged() : std::nullopt;
      manifest && matches_manifest(folder.output(), manifest->output) &&
      (!job.errors || matches_manifest(*job.errors, manifest->errors))) {
    return exit_code_of(*manifest, job, "already complete");
  }
  if (how == Submitting::kDryRun) {
    show_script(shard_script(job, shards_to_run(job)));
    show_script(last_script(job, {"ARRAY_ID", ""}));
    return kExitAnswered;
  }
  const QueuedJobs jobs = submit_both(job, plan);
  if (how == Submitting::kAndReturn) return kExitAnswered;
  wait_for_queued(jobs);
  return plan ? outcome_of(job) : outcome_of_folder(folder);
}

}  // namespace gridwalk
