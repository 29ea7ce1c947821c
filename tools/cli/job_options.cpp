#include "tools/cli/job_options.h"

#include <unistd.h>

#include <cstdlib>

#include "engine/base/log.h"
#include "engine/io/byte_source.h"
#include "engine/io/partial_file.h"
#include "engine/job/job_state.h"

namespace gridwalk {
namespace {

std::string_view environment(const char* name) {
  const char* const value = std::getenv(name);
  return value == nullptr ? "" : value;
}

std::optional<std::uint64_t> saved_seed(const Arguments& arguments) {
  if (!arguments.has("resume") || !arguments.has("output")) return std::nullopt;
  const std::string output = follow_links(*arguments.text("output"));
  for (const std::string& path : {checkpoint_path(output), manifest_path(output)}) {
    if (const auto state = read_state(path)) {
      return whole_number(setting(state->settings, "seed").value_or(""));
    }
  }
  return std::nullopt;
}

}  // namespace

Options output_options() {
  return {
      {"output,o", "FILE", "write here, once the run has finished; .gz and .zst are compressed"}};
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
  job.output.path = arguments.text("output").value_or("");
  job.output.errors = arguments.text("errors");
  job.output.resume = arguments.has("resume");
  job.input = input_from(arguments);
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
  const std::uint64_t seed = saved_seed(arguments).value_or(given_or_new);
  log_info("seed {}", seed);
  return seed;
}

}  // namespace gridwalk
