// gridwalk show.
#include "tools/cli/command.h"
#include "tools/cli/exit_code.h"
#include "tools/cli/job_options.h"
#include "tools/cli/signals.h"
#include "tools/options/show_options.h"

namespace gridwalk {
namespace {

int run_show(const Arguments& arguments) {
  Job job = job_from(arguments);
  job.task = show_task_from(arguments, job.input, wants_colour(job));
  Report report;
  catch_stop_signals();
  run_job(job, report);
  return report.counts.problems() > 0 ? kExitProblems : kExitAnswered;
}

}  // namespace

Command show_command() {
  return {"show",
          "[FILE...]",
          "Draw results: boards, words, paths and captured cells.",
          "echo pers/latg/sine/ters | gridwalk boggle | gridwalk show --word plates",
          joined({show_options(), output_options()}),
          nullptr,
          run_show};
}

}  // namespace gridwalk
