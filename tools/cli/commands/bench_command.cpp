// gridwalk bench.
#include <cstdio>

#include "engine/base/log.h"
#include "engine/bench/comparison.h"
#include "engine/bench/measure.h"
#include "engine/run/job/text_output.h"
#include "tools/cli/command.h"
#include "tools/cli/exit_code.h"
#include "tools/cli/job_options.h"
#include "tools/cli/signals.h"

namespace gridwalk {
namespace {

int run_bench(const Arguments& arguments) {
  constexpr std::uint64_t kUsualRounds = 5;
  const BenchOptions options{
      arguments.text("dict"), kernel_from(arguments), threads_from(arguments),
      static_cast<int>(arguments.number("rounds", 1, 1000).value_or(kUsualRounds))};
  std::optional<BenchRun> before;
  if (const auto path = arguments.text("compare")) before = read_bench_run(*path);
  const auto json_path = arguments.text("json");
  catch_stop_signals();
  std::optional<TextOutput> json;
  if (json_path) json.emplace(*json_path, disk_from(arguments));

  const BenchRun run = measure_workloads(options);
  if (json) json->finish_with(to_json(run));
  const std::string table = bench_table(run, before ? &*before : nullptr);
  if (json_path == "" || json_path == "-") {
    if (is_logged(LogLevel::kInfo)) std::fputs(table.c_str(), stderr);
  } else {
    print(table);
  }
  return before && has_regressed(run, *before) ? kExitProblems : kExitAnswered;
}

}  // namespace

Command bench_command() {
  const Options own{{"json", "[FILE]", "save the run in FILE, or print it in place of the table"},
                    {"compare", "FILE",
                     "show the change since a saved run; exit 1 if slower, or if answers differ"},
                    {"rounds", "N", "how many times to time each workload (default: 5)"},
                    {"dict", "FILE", "the word list (default: a seeded one, the same everywhere)"}};
  return {"bench",
          "",
          "Time fixed workloads, and print a signature of their answers.",
          "gridwalk bench --threads 1 --rounds 1",
          joined({own, machine_options(), lock_options()}),
          nullptr,
          run_bench};
}

}  // namespace gridwalk
