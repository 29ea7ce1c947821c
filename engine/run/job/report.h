// What a run did and how long it took, for the log and for a file.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>

#include "engine/base/sudden_exit.h"
#include "engine/run/job/job_state.h"
#include "engine/run/pipeline/batch.h"
#include "engine/run/pipeline/pipeline.h"

namespace gridwalk {

// What became of an input that has a result of its own.
struct FileReport {
  enum class Status { kUnfinished, kWritten, kAlreadyDone, kFailed };

  Status status = Status::kUnfinished;
  std::string failure{};
  bool may_retry = false;
  std::string output{};
};

struct Report {
  std::string command;
  std::string output;  // a file or a folder; empty for standard output
  std::chrono::system_clock::time_point started = std::chrono::system_clock::now();
  std::string kernel;          // empty for a merge
  std::string word_list_hash;  // empty if the task has no list

  bool counts_classes = false;  // of boards, and not boards

  bool finished = false;
  bool was_already_done = false;
  std::string conclusion;  // the log's last line, if it is not empty
  Counts counts;           // of the whole job, with what earlier runs did
  std::uint64_t resumed_records = 0;
  InputCounts inputs;
  bool counts_lines_and_inputs = true;  // not if the job was begun in an earlier format
  std::vector<FileReport> files;        // for each input, if the output is a folder
  double load_seconds = 0;
  StageTimes stages;
  double wall_seconds = 0;

  int exit_code = 0;
  std::string failure;  // why the run stopped early

  // Every change goes through here, since a sudden exit reads the report from another thread.
  void update(const auto& change) {
    const auto hold = hold_off_sudden_exit();
    change();
  }

  void describe_task(const StoredSettings& settings, int threads, std::string_view kernel_used);

  // That, and takes in what earlier runs did.
  void begin(const JobState& state, bool already_done, int threads, std::string_view kernel_used);

  void conclude(const JobState& state, const Reduction* reduction);
};

// For an answer that has no line for them. It is an error, so that a quiet run says it too.
void log_what_is_left_out(const Counts& counts);

void log_report(const Report& report);
std::string to_json(const Report& report);

// Whether this run found its job done, and the file has the report of the run that did it.
bool is_already_reported(const Report& report, const std::string& path);

}  // namespace gridwalk
