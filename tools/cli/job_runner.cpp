// Reports on a job however it ends.
#include <optional>
#include <utility>

#include "engine/base/clock.h"
#include "engine/base/errors.h"
#include "engine/base/log.h"
#include "engine/base/sudden_exit.h"
#include "engine/io/partial_file.h"
#include "engine/run/job/job_output.h"
#include "tools/cli/command.h"
#include "tools/cli/ending.h"

namespace gridwalk {

int run_reported(const CommandLine& line, const std::function<void(Report&)>& work) {
  const Stopwatch wall;
  catch_stop_signals();
  std::optional<TextOutput> report_file;
  const auto report_path = line.options.given("report");
  const bool may_stall = report_path && is_stream(*report_path);
  if (report_path) report_file.emplace(*report_path, line.disk());
  Report report;
  report.command = line.command.name;
  report.output =
      line.options.given("output").value_or(line.options.given("output-dir").value_or(""));
  const auto end_with = [&](const Ending& ending) {
    report.update([&] {
      report.exit_code = ending.code;
      report.failure = ending.message;
      report.wall_seconds = wall.seconds();
    });
  };
  const auto write_report = [&] {
    auto hold = hold_off_sudden_exit();
    std::optional<TextOutput> file = std::exchange(report_file, std::nullopt);
    const std::string json = to_json(report);
    if (may_stall) hold.unlock();
    if (file && (may_stall || !is_already_reported(report, *report_path))) file->finish_with(json);
  };
  const AtSuddenExit at_exit([&] {
    end_with({kExitSignal + caught_signal(), stop_message()});
    if (may_stall) limit_last_writes();
    write_report();
  });

  std::exception_ptr failure;
  try {
    work(report);
    end_with({report.counts.problems() > 0 || !report.finished ? kExitProblems : kExitAnswered,
              report.finished ? "" : "stopped at the first problem, as --fail-fast asks"});
  } catch (...) {
    failure = std::current_exception();
    end_with(ending_of_current_exception());
  }

  if (!failure && !report.finished) write_log(LogLevel::kError, report.failure);
  const bool worth_logging = !failure || (!report.failure.empty() && report.counts.records > 0);
  if (worth_logging) log_report(report);
  try {
    write_report();
  } catch (const IoError&) {
    if (!failure) throw;
  }
  if (failure) std::rethrow_exception(failure);
  return report.exit_code;
}

}  // namespace gridwalk
