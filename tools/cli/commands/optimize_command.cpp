// gridwalk optimize.
#include "engine/base/clock.h"
#include "engine/base/errors.h"
#include "engine/base/log.h"
#include "engine/job/output_name.h"
#include "engine/puzzles/boggle/optimizer.h"
#include "tools/cli/command.h"
#include "tools/cli/commands/puzzle_flags.h"
#include "tools/cli/exit_code.h"
#include "tools/cli/job_options.h"
#include "tools/cli/signals.h"

namespace gridwalk {
namespace {

boggle::OptimizeOptions optimize_options_from(const Arguments& arguments) {
  constexpr std::uint64_t kMostTop = 100'000;
  boggle::OptimizeOptions options;
  options.size = arguments.size("size").value_or(options.size);
  options.game = flags_of(boggle::Puzzle{}).options_from(arguments);
  options.count_words = arguments.choice("maximize", {"score", "words"}) == 1;
  options.top = arguments.number("top", 1, kMostTop).value_or(options.top);
  options.stop_at = arguments.number("stop-at").value_or(options.stop_at);
  options.evaluations = arguments.number("evaluations", 1, INT64_MAX).value_or(options.evaluations);
  return options;
}

int run_optimize(const Arguments& arguments) {
  const Stopwatch wall;
  Job job = job_from(arguments);
  boggle::Optimizer optimizer(optimize_options_from(arguments));
  const std::uint64_t seed = seed_from(arguments);

  // Everything that could be refused is, before the search.
  job.task = optimizer.best_boards({format_from(arguments), job.kernel});
  const std::atomic<bool>* const stop = catch_stop_signals();
  job.opened_output = make_output(job.output);
  warn_if_misnamed(job.output.path, job.task->settings());
  allow_a_slow_stop();  // the best boards so far are worth waiting for

  const int threads = std::exchange(job.threads, 1);
  const generate::Leaderboard& best = optimizer.run(seed, threads, job.kernel, stop);
  job.generated = best.entries().size();
  Report unused;
  run_job(job, unused);
  log_info("best {} in {:.1f} s; threads {}, kernel {}, word list {}", best.best_value(),
           wall.seconds(), threads, kernel_name(job.kernel), optimizer.game().list_hash());
  if (caught_signal() != 0) throw Interrupted();
  return kExitAnswered;
}

}  // namespace

Command optimize_command() {
  const Options own{{"size", "RxC", "rows and columns (default: 4x4)"},
                    {"maximize", "score|words", "what makes a board best (default: score)"},
                    {"top", "K", "how many different boards to write, best first (default: 1)"},
                    {"evaluations", "N", "the most boards to try (default: 2000000)"},
                    {"stop-at", "VALUE", "stop once a board has this score, or this many words"}};
  return {"optimize",
          "",
          "Search for the highest-scoring Boggle boards of a size.",
          "gridwalk optimize --size 3x3 --seed 1 --evaluations 100000 --fields board,score",
          joined({own, seed_options(), flags_of(boggle::Puzzle{}).playing, format_options(),
                  output_options(), machine_options()}),
          nullptr,
          run_optimize};
}

}  // namespace gridwalk
