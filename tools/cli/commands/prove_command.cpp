// gridwalk prove.
#include "tools/cli/command.h"
#include "tools/cli/job_options.h"
#include "tools/cli/signals.h"
#include "tools/options/prove_options.h"

namespace gridwalk {
namespace {

Job proving_job(const Arguments& arguments) {
  Job job = job_from(arguments);
  boggle::Proving proving = boggle::proving(prove_options_from(arguments));
  job.task = std::move(proving.task);
  job.generated = proving.records;
  return job;
}

}  // namespace

Command prove_command() {
  return {
      "prove",
      "",
      "Find every Boggle board of a size that reaches a score, and so prove the best.",
      "gridwalk prove --size 2x3 --fields board,score",
      joined({prove_options(), format_options(), without(job_options(), {"errors", "fail-fast"})}),
      proving_job};
}

}  // namespace gridwalk
