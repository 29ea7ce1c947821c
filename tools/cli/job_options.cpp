#include "tools/cli/job_options.h"

#include <unistd.h>

#include <cstdlib>

#include "engine/base/log.h"
#include "engine/io/byte_source.h"
#include "engine/io/partial_file.h"
#include "engine/run/job/job_state.h"
#include "engine/run/job/state_file.h"
#include "tools/cli/output_format.h"

namespace gridwalk {
namespace {

std::string_view environment(const char* name) {
  const char* const value = std::getenv(name);
  return value == nullptr ? "" : value;
}

std::optional<JobState> saved_state(const Arguments& arguments) {
  if (!arguments.has("resume") || !arguments.has("output")) return std::nullopt;
  const std::string output = follow_links(*arguments.text("output"));
  const std::optional<JobState> state = read_state(checkpoint_path(output));
  return state ? state : read_state(manifest_path(output));
}

// Before there was an option, input that was not UTF-8 was read as Windows-1252. The place in it
// then had neither the bit for Unicode nor that for text as it is on disk.
std::optional<std::string> encoding_of(const JobState& saved) {
  constexpr std::uint64_t kWasUnicode = 2;
  const bool was_guessed =
      saved.revisions < static_cast<std::uint64_t>(Revision::kTablesAndEncodings) &&
      saved.next.offset > 0 && (saved.next.state & (Position::kVerbatim | kWasUnicode)) == 0;
  return was_guessed ? "windows-1252" : setting(saved.settings, "encoding");
}

}  // namespace

Options output_options() {
  return joined({{{"output,o", "FILE",
                   "write here, once the run has finished; the ending chooses the format, and .gz "
                   "or .zst compresses"}},
                 lock_options()});
}

Options lock_options() {
  return {{"no-lock", "", "write without a lock, on a file system that has none"}};
}

Disk& disk_from(const Arguments& arguments) {
  return arguments.has("no-lock") ? Disk::without_locks() : Disk::real();
}

OutputOptions output_from(const Arguments& arguments) {
  return {.path = arguments.text("output").value_or(""),
          .resume = arguments.has("resume"),
          .errors = arguments.text("errors"),
          .disk = &disk_from(arguments)};
}

Options job_options() {
  return joined(
      {output_options(),
       {{"errors", "FILE", "write the lines of bad records here, and not among the results"},
        {"resume", "", "start the job, continue it, or find it done; needs -o"}},
       shard_options(),
       {{"plan", "FILE", "with --shard: the split that slurm worked out"},
        {"report", "FILE", "write the counts and timing as JSON"},
        {"fail-fast", "", "stop at the first record that is bad, undecided or wrong"}},
       machine_options()});
}

Job job_from(const Arguments& arguments) {
  Job job;
  job.threads = threads_from(arguments);
  job.kernel = kernel_from(arguments);
  job.fail_fast = arguments.has("fail-fast");
  job.shard = shard_from(arguments);
  job.plan = arguments.text("plan").value_or("");
  job.output = output_from(arguments);
  job.is_format_by_name = arguments.has(kFormatByName);
  job.input = input_from(arguments);
  if (const auto saved = arguments.has("encoding") ? std::nullopt : saved_state(arguments))
    job.input.encoding = encoding_of(*saved).value_or(job.input.encoding);
  job.files = arguments.operands();
  for (const std::string& file : job.files) check_input(file);  // before a word list is loaded
  return job;
}

bool wants_colour(const Job& job) {
  return job.output.path.empty() && !job.output.errors && ::isatty(STDOUT_FILENO) == 1 &&
         environment("NO_COLOR").empty() && environment("TERM") != "dumb";
}

std::uint64_t seed_of_job(const Arguments& arguments) {
  const std::uint64_t given_or_new = seed_from(arguments);
  if (arguments.has("seed")) return given_or_new;
  const std::uint64_t seed =
      whole_number(
          setting(saved_state(arguments).value_or(JobState{}).settings, "seed").value_or(""))
          .value_or(given_or_new);
  log_info("seed {}", seed);
  return seed;
}

}  // namespace gridwalk
