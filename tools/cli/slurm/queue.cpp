// Talks to Slurm through its own programs, which are found on the path. Their complaints go
// straight to standard error. One thread at a time.
#include <fmt/format.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdio>
#include <sstream>
#include <thread>

#include "engine/base/errors.h"
#include "engine/base/log.h"
#include "engine/base/wording.h"
#include "tools/cli/slurm/cluster_job.h"

namespace gridwalk {
namespace {

struct Reply {
  std::string text;
  std::string failure;  // empty if the program succeeded
};

// A user's SQUEUE_PARTITION and its like hide even jobs that are asked for by id, and SCANCEL_
// ones would spare them. The last would make an array of the merge. popen's shell may not be bash,
// which shell_line() writes for.
std::string unfiltered(const Words& command) {
  const std::string line =
      "unset ${!SQUEUE_@} ${!SCANCEL_@} SBATCH_ARRAY_INX; " + shell_line(command);
  return "exec /bin/bash -c " + shell_word(line);
}

Reply ask_slurm(const Words& command) {
  constexpr int kNotFound = 127;
  const std::string& program = command.front();
  log_at(LogLevel::kDebug, "running {}", shell_line(command));
  std::FILE* const pipe = ::popen(unfiltered(command).c_str(), "re");
  if (pipe == nullptr) return {"", fmt::format("cannot run {}: {}", program, errno_text())};
  Reply reply;
  for (int byte = 0; (byte = std::fgetc(pipe)) != EOF;) reply.text += static_cast<char>(byte);
  const int status = ::pclose(pipe);
  if (status != 0) reply.failure = program + " failed";
  if (WIFEXITED(status) && WEXITSTATUS(status) == kNotFound) {
    reply.failure = program + " is not on the path: is Slurm installed here?";
  }
  return reply;
}

Words on_cluster_of(const QueuedJob& job, Words command) {
  if (!job.cluster.empty()) command.insert(command.begin() + 1, "--clusters=" + job.cluster);
  return command;
}

// Slurm has many more states for a job that may yet run, and gains new ones.
bool has_ended(std::string_view state) {
  constexpr std::array<std::string_view, 10> kEnded{
      "BOOT_FAIL", "CANCELLED",     "COMPLETED", "DEADLINE", "FAILED",
      "NODE_FAIL", "OUT_OF_MEMORY", "PREEMPTED", "REVOKED",  "TIMEOUT"};
  return std::ranges::count(kEnded, state) > 0;
}

// In bash's $'...', so that a script is safe to show on a terminal.
std::string spelt_out(std::string_view word) {
  std::string quoted = "$'";
  for (const char byte : word) {
    const bool is_plain = byte >= ' ' && byte <= '~' && byte != '\'' && byte != '\\';
    quoted += is_plain ? std::string(1, byte)
                       : fmt::format("\\x{:02x}", static_cast<unsigned char>(byte));
  }
  return quoted + "'";
}

}  // namespace

QueuedJob QueuedJob::parse(std::string_view text) {
  const std::size_t end = std::min(text.find(';'), text.size());
  return {std::string(text.substr(0, end)),
          std::string(text.substr(std::min(end + 1, text.size())))};
}

std::string ids_of(const QueuedJobs& jobs) {
  std::string ids;
  for (const QueuedJob& job : jobs) ids += (ids.empty() ? "" : ",") + job.id;
  return ids;
}

// The answer may follow a site's own greeting.
QueuedJob submit_to_queue(const Words& sbatch) {
  Reply reply = ask_slurm(sbatch);
  if (!reply.failure.empty()) throw UsageError("cannot submit the job: " + reply.failure);
  if (reply.text.ends_with('\n')) reply.text.pop_back();
  const std::string line = reply.text.substr(reply.text.rfind('\n') + 1);
  QueuedJob job = QueuedJob::parse(line);
  if (!job.id.empty() && job.id.find_first_not_of("0123456789") == std::string::npos) return job;
  throw UsageError(fmt::format("sbatch gave no job id, but '{}'", line));
}

void cancel_queued(const QueuedJob& job) {
  const Reply reply = ask_slurm(on_cluster_of(job, {"scancel", job.id}));
  if (!reply.failure.empty()) log_warning("cannot cancel job {}: {}", job.id, reply.failure);
}

// Asked for a single id, squeue fails once it has forgotten that job. So there are always two.
bool any_is_queued(const QueuedJobs& jobs) {
  const std::string ids = ids_of(jobs.size() == 1 ? QueuedJobs(2, jobs.front()) : jobs);
  const Reply reply = ask_slurm(on_cluster_of(
      jobs.back(), {"squeue", "--noheader", "--format=%i %T", "--states=all", "--jobs=" + ids}));
  if (!reply.failure.empty()) {
    throw IoError(
        fmt::format("cannot tell whether jobs {} have ended: {}", ids_of(jobs), reply.failure));
  }
  std::istringstream lines(reply.text);
  for (std::string line; std::getline(lines, line);) {
    const bool is_job = !line.empty() && !line.starts_with("CLUSTER:");
    if (is_job && !has_ended(line.substr(line.rfind(' ') + 1))) return true;
  }
  return false;
}

// Asks ever less often, to spare the controller, and sits out a restart of it.
void wait_for_queued(const QueuedJobs& jobs) {
  constexpr int kMostFailuresInARow = 20;
  constexpr std::chrono::milliseconds kLongestPause{30'000};
  std::chrono::milliseconds pause{200};
  for (int failures = 0;; pause = std::min(pause * 9 / 8, kLongestPause)) {
    try {
      if (!any_is_queued(jobs)) return;
      failures = 0;
    } catch (const IoError&) {
      if (++failures == kMostFailuresInARow) throw;
    }
    std::this_thread::sleep_for(pause);
  }
}

std::string shell_word(std::string_view word) {
  constexpr std::string_view kPlain =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789%+,-./:=@_";
  if (!word.empty() && word.find_first_not_of(kPlain) == std::string_view::npos) {
    return std::string(word);
  }
  if (harmless(word) != word) return spelt_out(word);
  std::string quoted = "'";
  for (const char byte : word) quoted += byte == '\'' ? R"('\'')" : std::string(1, byte);
  return quoted + "'";
}

std::string shell_line(const Words& words) {
  std::string line;
  for (const std::string& word : words) line += (line.empty() ? "" : " ") + shell_word(word);
  return line;
}

}  // namespace gridwalk
