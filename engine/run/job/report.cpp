#include "engine/run/job/report.h"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include <fstream>

#include "engine/base/log.h"
#include "engine/base/wording.h"
#include "engine/records/json/json_text.h"
#include "engine/run/pipeline/task.h"

namespace gridwalk {
namespace {

double boards_per_second(const Report& report) {
  const auto boards = static_cast<double>(report.counts.records - report.resumed_records);
  return report.wall_seconds > 0 ? boards / report.wall_seconds : 0;
}

std::string string_or_null(const std::string& text) {
  return text.empty() ? "null" : json_string(text);
}

// In UTC, as RFC 3339 has it.
std::string time_text(std::chrono::system_clock::time_point time) {
  const auto seconds = std::chrono::floor<std::chrono::seconds>(time);
  return fmt::format("{:%FT%T}.{:03}Z", fmt::gmtime(std::chrono::system_clock::to_time_t(seconds)),
                     std::chrono::floor<std::chrono::milliseconds>(time - seconds).count());
}

std::string count_or_null(const Report& report, std::uint64_t count) {
  return report.counts_lines_and_inputs ? std::to_string(count) : "null";
}

std::string inputs_json(const Report& report) {
  constexpr std::array kStatuses{"unfinished", "written", "already done", "failed"};
  const auto count = std::bind_front(count_or_null, std::cref(report));
  std::string json;
  for (std::size_t i = 0; const auto& [name, counts] : report.inputs.all) {
    json += fmt::format(
        R"({}{{"file":{},"boards":{},"errors":{},"undecided":{},"wrong":{},"lines":{})",
        i == 0 ? "" : ",", json_string(name), count(counts.records), count(counts.errors),
        count(counts.undecided), count(counts.wrong), count(counts.lines));
    if (!report.files.empty()) {
      const auto& [status, failure, may_retry, output] = report.files[i];
      json +=
          fmt::format(R"(,"output":{},"status":"{}","failure":{},"retry":{})", json_string(output),
                      kStatuses.at(static_cast<std::size_t>(status)), string_or_null(failure),
                      may_retry || status == FileReport::Status::kUnfinished);
    }
    json += '}';
    ++i;
  }
  return "[" + json + "]";
}

// Not for a run that was over before it could matter.
void log_serial_limit(const Report& report) {
  const auto [seconds, what] = report.stages.serial.busiest();
  const double running = report.wall_seconds - report.load_seconds;
  if (report.stages.threads < 2 || seconds < 0.1 || seconds < 0.8 * running) return;
  log_info(
      "the limit was {}, which is serial and took {:.3f} of {:.3f} s; more threads will not help",
      what, seconds, running);
}

}  // namespace

void Report::describe_task(const StoredSettings& settings, int threads,
                           std::string_view kernel_used) {
  update([&] {
    kernel = kernel_used;
    word_list_hash = setting(settings, "word list").value_or("");
    counts_classes = setting(settings, kClassesSetting).has_value();
    stages.threads = threads;
  });
}

void Report::begin(const JobState& state, bool already_done, int threads,
                   std::string_view kernel_used) {
  describe_task(state.settings, threads, kernel_used);
  update([&] {
    counts_lines_and_inputs = state.inputs.has_value();
    if (state.inputs) inputs = *state.inputs;
    counts = state.counts;
    resumed_records = state.counts.records;
    finished = was_already_done = already_done;
  });
}

void Report::conclude(const JobState& state, const Reduction* reduction) {
  std::string text = reduction != nullptr ? reduction->conclusion() : "";
  if (!text.empty() && state.shard.count > 1) {
    text = fmt::format("shard {}/{} is done; nothing is proved until all {} are merged",
                       state.shard.index, state.shard.count, state.shard.count);
  }
  update([&] { conclusion = std::move(text); });
}

void log_what_is_left_out(const Counts& counts) {
  if (counts.errors == 0) return;
  log_at(LogLevel::kError, "the answer leaves out {}; {} FILE would get a line for each",
         counted(counts.errors, "bad record"), option_name("errors"));
}

void log_report(const Report& report) {
  const Counts& counts = report.counts;
  const StageTimes& stages = report.stages;
  const auto part = [](bool shown, const std::string& text) { return shown ? ", " + text : ""; };
  log_at(
      counts.problems() > 0 ? LogLevel::kWarning : LogLevel::kInfo, "{}, {}{}{}{} in {:.3f} s{}",
      counted(counts.records, report.counts_classes ? "class" : "board"),
      counted(counts.errors, "error"),
      part(counts.undecided > 0, fmt::format("{} undecided", counts.undecided)),
      part(counts.wrong > 0, fmt::format("{} wrong", counts.wrong)),
      part(report.resumed_records > 0, fmt::format("{} from earlier runs", report.resumed_records)),
      report.wall_seconds,
      report.counts_classes || report.was_already_done
          ? ""
          : fmt::format(": {:.0f} boards/s", boards_per_second(report)));
  log_info(
      "load {:.3f} s, read {:.3f} s, work {:.3f} s, compress {:.3f} s, write {:.3f} s; "
      "threads {}{}{}",
      report.load_seconds, stages.read, stages.work, stages.compress, stages.write, stages.threads,
      part(!report.kernel.empty(), "kernel " + report.kernel),
      part(!report.word_list_hash.empty(), "word list " + report.word_list_hash));
  log_serial_limit(report);
  if (!report.conclusion.empty()) log_info("{}", report.conclusion);
}

std::string to_json(const Report& report) {
  const Counts& counts = report.counts;
  const StageTimes& stages = report.stages;
  return fmt::format(
      R"({{"command":{},"version":"{}","finished":{},"exit_code":{},"failure":{},)"
      R"("boards":{},"errors":{},"undecided":{},"wrong":{},"resumed_boards":{},)"
      R"("wall_seconds":{:.6f},"boards_per_second":{},)"
      R"("stage_seconds":{{"load":{:.6f},"read":{:.6f},"work":{:.6f},"compress":{:.6f},"write":{:.6f}}},)"
      R"("serial_seconds":{:.6f},"threads":{},"kernel":{},"word_list_hash":{},)"
      R"("start_time":"{}","end_time":"{}","output":{},"lines":{},"inputs":{}}})"
      "\n",
      json_string(report.command), version(), report.finished, report.exit_code,
      string_or_null(report.failure), counts.records, counts.errors, counts.undecided, counts.wrong,
      report.resumed_records, report.wall_seconds,
      report.was_already_done ? "null" : fmt::format("{:.1f}", boards_per_second(report)),
      report.load_seconds, stages.read, stages.work, stages.compress, stages.write,
      stages.serial.busiest().first, stages.threads, string_or_null(report.kernel),
      string_or_null(report.word_list_hash), time_text(report.started),
      time_text(std::chrono::system_clock::now()), string_or_null(report.output),
      count_or_null(report, counts.lines), inputs_json(report));
}

bool is_already_reported(const Report& report, const std::string& path) {
  if (!report.was_already_done) return false;
  const std::string now = to_json(report);
  const std::size_t start = now.find(R"("finished")");
  std::string earlier;
  std::getline(std::ifstream(path), earlier);
  return earlier.find(now.substr(start, now.find(R"("resumed_boards")") - start)) !=
         std::string::npos;
}

}  // namespace gridwalk
