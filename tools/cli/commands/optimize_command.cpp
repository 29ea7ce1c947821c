// gridwalk optimize.
#include "engine/base/clock.h"
#include "engine/base/errors.h"
#include "engine/base/log.h"
#include "engine/puzzles/boggle/generate/optimizer.h"
#include "tools/cli/command.h"
#include "tools/cli/exit_code.h"
#include "tools/cli/job_options.h"
#include "tools/cli/signals.h"
#include "tools/options/puzzle_flags.h"

namespace gridwalk {
namespace {

int run_optimize(const Arguments& arguments) {
  const Stopwatch wall;
  Job job = job_from(arguments);
  boggle::Optimizer optimizer = optimizer_from(arguments);
  const std::uint64_t seed = seed_of_job(arguments);

  // Everything that could be refused is, before the search.
  job.task = optimizer.best_boards({format_from(arguments), job.kernel});
  catch_stop_signals();
  job.opened_output = std::make_unique<JobOutput>(job.output);
  allow_a_slow_stop();  // the best boards so far are worth waiting for

  const int threads = std::exchange(job.threads, 1);
  const generate::Leaderboard& best = optimizer.run(seed, threads, job.kernel);
  job.generated = best.entries().size();
  Report unused;
  const StopScope regardless(nullptr);
  run_job(job, unused);
  log_info("best {} in {:.1f} s; threads {}, kernel {}, word list {}", best.best_value(),
           wall.seconds(), threads, kernel_name(job.kernel), optimizer.game().list_hash());
  if (caught_signal() != 0) throw Interrupted();
  return kExitAnswered;
}

}  // namespace

Command optimize_command() {
  return {"optimize",
          "",
          "Search for the highest-scoring Boggle boards of a size.",
          "gridwalk optimize --size 3x3 --seed 1 --evaluations 100000 --fields board,score",
          joined({optimize_options(), format_options(), output_options(), machine_options()}),
          nullptr,
          run_optimize};
}

}  // namespace gridwalk
