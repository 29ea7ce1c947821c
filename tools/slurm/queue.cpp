#include "tools/slurm/queue.h"

#include <fmt/format.h>
#include <sys/wait.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <thread>

#include "engine/errors.h"
#include "engine/log.h"

namespace gridwalk {
namespace {

struct Reply {
  std::string text;
  std::string failure;  // empty if the program succeeded
};

Reply ask_slurm(const Words& command) {
  constexpr int kNotFound = 127;
  const std::string& program = command.front();
  log_at(LogLevel::kDebug, "running {}", shell_line(command));
  std::FILE* const pipe = ::popen(shell_line(command).c_str(), "re");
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

// The states are spelt out because the user's SQUEUE_STATES would otherwise choose them.
Reply list_queued(const std::string& ids) {
  return ask_slurm({"squeue", "--noheader", "--format=%i", "--jobs=" + ids,
                    "--states=pending,configuring,running,suspended,completing"});
}

}  // namespace

// The answer is ID or ID;CLUSTER, perhaps after a site's own greeting.
std::string submit_to_queue(const Words& sbatch) {
  Reply reply = ask_slurm(sbatch);
  if (!reply.failure.empty()) throw UsageError("cannot submit the job: " + reply.failure);
  if (reply.text.ends_with('\n')) reply.text.pop_back();
  const std::string line = reply.text.substr(reply.text.rfind('\n') + 1);
  std::string id = line.substr(0, line.find(';'));
  if (!id.empty() && id.find_first_not_of("0123456789") == std::string::npos) return id;
  throw UsageError(fmt::format("sbatch gave no job id, but '{}'", line));
}

void cancel_queued(const std::string& id) {
  const Reply reply = ask_slurm({"scancel", id});
  if (!reply.failure.empty()) log_warning("cannot cancel job {}: {}", id, reply.failure);
}

bool any_is_queued(const std::string& ids) {
  const Reply reply = list_queued(ids);
  if (reply.failure.empty()) return !reply.text.empty();
  throw IoError(fmt::format("cannot tell whether jobs {} have ended: {}", ids, reply.failure));
}

// Asks ever less often, to spare the controller, and sits out a restart of it.
void wait_for_queued(const std::string& ids) {
  constexpr int kMostFailuresInARow = 20;
  constexpr std::chrono::milliseconds kLongestPause{30'000};
  std::chrono::milliseconds pause{200};
  for (int failures = 0;; pause = std::min(pause * 9 / 8, kLongestPause)) {
    try {
      if (!any_is_queued(ids)) return;
      failures = 0;
    } catch (const IoError&) {
      if (++failures == kMostFailuresInARow) throw;
    }
    std::this_thread::sleep_for(pause);
  }
}

}  // namespace gridwalk
