// gridwalk verify boggle, search and regions.
#include "engine/base/errors.h"
#include "engine/base/log.h"
#include "engine/results/verify/verify_task.h"
#include "tools/cli/command.h"
#include "tools/cli/commands/puzzle_flags.h"
#include "tools/cli/job_options.h"

namespace gridwalk {
namespace {

Job with_checks(Job job, const Arguments& arguments, Checks checks) {
  const double sample = arguments.fraction("sample").value_or(1);
  if (sample == 0) throw UsageError("--sample 0 would check nothing");
  if (sample < 1) log_info("checking {:g}% of the records", 100 * sample);
  job.kernel = Kernel::kPortable;
  job.task =
      std::make_unique<VerifyTask>(std::move(checks), job.input, format_from(arguments), sample);
  return job;
}

Job verify_boggle_job(const Arguments& arguments) {
  Job job = job_from(arguments, Puzzle::kBoggle);
  return with_checks(std::move(job), arguments, boggle_checks(game_from(arguments)));
}

Job verify_search_job(const Arguments& arguments) {
  Job job = job_from(arguments, Puzzle::kSearch);
  const SearchOptions search = search_from(arguments, job.input);
  return with_checks(std::move(job), arguments, search_checks(search));
}

Job verify_regions_job(const Arguments& arguments) {
  Job job = job_from(arguments, Puzzle::kRegions);
  const RegionsSymbols symbols = symbols_from(arguments, job.input);
  return with_checks(std::move(job), arguments, regions_checks(symbols));
}

Options verifying(const Options& own) {
  Options options =
      joined({own,
              {{"sample", "SHARE", "check only this share of the records, such as 0.01"}},
              format_options(),
              input_options(),
              job_options()});
  std::erase_if(options, [](const Option& option) { return option.name == "kernel"; });
  return options;
}

}  // namespace

Command verify_boggle_command() {
  return {"verify boggle",
          "[FILE...]",
          "Check Boggle results: words, paths, scores and counts.",
          "echo pers/latg/sine/ters | gridwalk boggle | gridwalk verify boggle",
          verifying(boggle_options()),
          verify_boggle_job};
}

Command verify_search_command() {
  return {"verify search",
          "[FILE...]",
          "Check Word Search results: verdicts and paths.",
          "echo ABCE/SFCS/ADEE | gridwalk search --word SEE | gridwalk verify search",
          verifying(search_options()),
          verify_search_job};
}

Command verify_regions_command() {
  return {"verify regions",
          "[FILE...]",
          "Check Surrounded Regions results: grids and counts.",
          "echo XXX/XOX/XXX | gridwalk regions | gridwalk verify regions",
          verifying(regions_options()),
          verify_regions_job};
}

}  // namespace gridwalk
