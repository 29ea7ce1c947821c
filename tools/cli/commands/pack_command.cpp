// gridwalk pack.
#include "engine/base/errors.h"
#include "tools/cli/command.h"
#include "tools/cli/job_options.h"
#include "tools/options/pack_options.h"

namespace gridwalk {
namespace {

Job packing_job(const Arguments& arguments) {
  for (const char* const option : {"word", "words"}) {
    if (!arguments.has(option) || arguments.operands().empty()) continue;
    throw UsageError(option, "it gives the only set of words, so " +
                                 excerpt(arguments.operands().front()) +
                                 " cannot be read too; repeat --word for each word");
  }
  Job job = job_from(arguments);
  job.task = pack_task_from(arguments, job.input, seed_of_job);
  return job;
}

}  // namespace

Command pack_command() {
  return {"pack",
          "[FILE...]",
          "Make a board on which given words can be traced, or that they tile.",
          "gridwalk pack --word winter --word snow --word frost --seed 1",
          joined({pack_options(), format_options(), job_options()}),
          packing_job};
}

}  // namespace gridwalk
