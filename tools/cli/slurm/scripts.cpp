// Writes the two batch scripts of a cluster job.
#include <fmt/format.h>

#include <filesystem>

#include "tools/cli/slurm/cluster_job.h"

namespace gridwalk {
namespace {

// Slurm requeues a job whose node was lost, but not one whose process was killed. The trap lets
// the run save its work when the job is cancelled, and then ends the retries.
constexpr std::string_view kRetryingScript = R"sh(#!/bin/bash
cd {folder} || exit 2
trap 'exit 143' TERM
for attempt in 1 2 3 4 5; do
  {command}
  status=$?
  if [ "$status" -le 2 ]; then break; fi
  echo "attempt $attempt ended with exit code $status" >&2
  sleep "$((attempt - 1))"
done
{afterwards}exit "$status"
)sh";

std::string retrying(const std::string& folder, const std::string& command,
                     std::string_view afterwards) {
  return fmt::format(kRetryingScript, fmt::arg("folder", shell_word(folder)),
                     fmt::arg("command", command), fmt::arg("afterwards", afterwards));
}

std::string this_program() {
  return shell_word(std::filesystem::read_symlink("/proc/self/exe").string());
}

// Slurm reads a log's path as a pattern, in which % is doubled to stand for itself. A backslash is
// doubled too, but turns patterns off, and the shards then share one log.
std::string log_option(const WorkFolder& folder, std::string_view pattern) {
  const char special = folder.path().find('\\') == std::string::npos ? '%' : '\\';
  std::string escaped;
  for (const char byte : folder.path()) escaped.append(byte == special ? 2 : 1, byte);
  return fmt::format("--output={}/{}", escaped, pattern);
}

// The last of a repeated option wins: the user's override `usual`, and `fixed` override theirs.
Words sbatch_command(const ClusterJob& job, const Words& usual, const Words& fixed,
                     const std::string& script) {
  Words words{"sbatch", "--parsable", "--nodes=1", "--requeue", "--open-mode=append"};
  for (const Words& more :
       {usual, job.sbatch_options, fixed, Words{"--chdir=" + job.folder.path(), script}}) {
    words.insert(words.end(), more.begin(), more.end());
  }
  return words;
}

// It runs where the user did, because error lines name the input as it was given.
std::string resuming_command(const ClusterJob& job, const std::string& own_options) {
  std::string command =
      fmt::format("{} {} \\\n    --resume{}", this_program(), shell_line(job.command), own_options);
  if (!job.threads_given) command += R"( --threads="${SLURM_CPUS_ON_NODE:-1}")";
  if (!job.inputs.empty()) command += " \\\n    -- " + shell_line(job.inputs);
  return command;
}

// After afterok it would never run once any shard had failed.
Words after(const QueuedJob& array) {
  Words words{"--dependency=afterany:" + array.id};
  if (!array.cluster.empty()) words.push_back("--clusters=" + array.cluster);
  return words;
}

Words report_options(const ClusterJob& job) {
  Words words;
  if (job.report) words.push_back("--report=" + std::filesystem::absolute(*job.report).string());
  if (job.errors) words.push_back("--errors=" + std::filesystem::absolute(*job.errors).string());
  return words;
}

// It finds the shards' results done, and does any file that came after they began.
BatchScript closing_script(const ClusterJob& job, const QueuedJob& array) {
  const std::string path = job.folder.file("finish.sh");
  return {
      path,
      retrying(std::filesystem::current_path(),
               resuming_command(job, " " + shell_line(report_options(job))),
               fmt::format("echo \"$status\" >{}\n", shell_word(job.folder.file(kExitCodeFile)))),
      sbatch_command(job, {"--job-name=gridwalk-finish", log_option(job.folder, "finish.log")},
                     after(array), path)};
}

}  // namespace

BatchScript shard_script(const ClusterJob& job, const std::vector<std::uint64_t>& shards) {
  const std::string folder = shell_word(job.folder.path());
  std::string own = fmt::format(R"( --shard="$SLURM_ARRAY_TASK_ID/{}")", job.shards);
  if (!job.has_output_folder) {
    own += fmt::format(" --plan={} \\\n    --output={}/\"{}\"", shell_word(job.folder.file("plan")),
                       folder, job.folder.part_name("$SLURM_ARRAY_TASK_ID"));
  }
  if (job.errors) own += fmt::format(R"( --errors={}/"part-$SLURM_ARRAY_TASK_ID.errors")", folder);
  const std::string command = resuming_command(job, own);
  const std::string path = job.folder.file("shard.sh");
  const std::string limit = job.most_running ? fmt::format("%{}", *job.most_running) : "";
  return {path, retrying(std::filesystem::current_path(), command, ""),
          sbatch_command(job, {"--job-name=gridwalk", log_option(job.folder, "shard-%a.log")},
                         {"--array=" + as_ranges(shards) + limit}, path)};
}

// The merge checks every part itself.
BatchScript last_script(const ClusterJob& job, const QueuedJob& array) {
  if (job.has_output_folder) return closing_script(job, array);
  Words words{"merge", "--resume", "--output=" + job.folder.output()};
  std::ranges::move(report_options(job), std::back_inserter(words));
  if (job.max_errors_text) words.push_back("--max-errors=" + *job.max_errors_text);
  if (job.format) words.push_back("--format=" + *job.format);
  if (!job.locks) words.emplace_back("--no-lock");
  // The folder, since the names of many parts would be more than a command line can hold.
  const std::string command = fmt::format("{} {} .", this_program(), shell_line(words));
  const std::string path = job.folder.file("merge.sh");
  Words fixed = after(array);
  fixed.insert(fixed.begin(), "--cpus-per-task=1");
  return {path,
          retrying(job.folder.path(), command,
                   "if [ \"$status\" -le 1 ]; then find . -name 'part-*' -delete; fi\n"),
          sbatch_command(job, {"--job-name=gridwalk-merge", log_option(job.folder, "merge.log")},
                         fixed, path)};
}

std::string as_ranges(const std::vector<std::uint64_t>& ordered) {
  std::string text;
  for (std::size_t first = 0, last = 0; first < ordered.size(); first = ++last) {
    while (last + 1 < ordered.size() && ordered[last + 1] == ordered[last] + 1) ++last;
    text += fmt::format("{}{}", first == 0 ? "" : ",", ordered[first]);
    if (last > first) text += fmt::format("-{}", ordered[last]);
  }
  return text;
}

}  // namespace gridwalk
