// gridwalk bench.
#include <cstdio>

#include "engine/base/log.h"
#include "engine/bench/bench.h"
#include "engine/run/job/job_output.h"
#include "tools/cli/command.h"
#include "tools/cli/ending.h"

namespace gridwalk {
namespace {

struct BenchSettings {
  BenchOptions measuring{.word_list = {}, .rounds = 5};
  std::optional<std::string> json;
  std::optional<std::string> compare;
};

int run_bench(CommandLine& line, BenchSettings& settings) {
  line.options.apply();
  auto& [options, json_path, earlier] = settings;
  options.kernel = line.machine.kernel;
  options.threads = line.machine.thread_count();
  std::optional<BenchRun> before;
  if (earlier) before = read_bench_run(*earlier);
  catch_stop_signals();
  std::optional<TextOutput> json;
  if (json_path) json.emplace(*json_path, line.disk());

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

void declare_bench(CommandLine& line) {
  using enum Option::Type;
  const auto settings = std::make_shared<BenchSettings>();
  Options& options = line.options;
  options.group(group::kOwn);
  options.text("json", settings->json, "save the run in FILE, or print it in place of the table",
               kOptionalOutput);
  options.text("compare", settings->compare,
               "show the change since a saved run; exit 1 if slower, or if answers differ", kFile);
  options.number("rounds", settings->measuring.rounds,
                 "how many times to time each workload (default: 5)", 1, 1000);
  options.text("dict", settings->measuring.word_list,
               "the word list (default: a seeded one, the same everywhere)", kFile);
  line.add_lock_option();
  line.add_machine_options();
  line.run = [&line, settings] { return run_bench(line, *settings); };
}

}  // namespace gridwalk
