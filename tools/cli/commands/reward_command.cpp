// gridwalk reward.
#include "tools/cli/command.h"
#include "tools/cli/job_options.h"
#include "tools/options/puzzle_tasks.h"

namespace gridwalk {
namespace {

Job rewarding_job(const Arguments& arguments) {
  Job job = job_from(arguments);
  job.kernel = Kernel::kPortable;
  job.task = reward_task_from(arguments, job.input);
  return job;
}

}  // namespace

Command reward_command() {
  return {"reward",
          "[FILE...]",
          "Mark a model's replies to prompts, from 0 to 1.",
          "gridwalk generate search --difficulty easy --prompts --count 3 --seed 1 | "
          R"(sed 's/^{/{"reply":"<answer>true<\/answer>",/' | gridwalk reward)",
          joined({keep_options(), format_options(), without(job_options(), {"kernel"})}),
          rewarding_job};
}

}  // namespace gridwalk
