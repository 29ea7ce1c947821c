// Where a job's bytes go, and what is left behind if it stops. One thread at a time.
#pragma once

#include <functional>
#include <list>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/base/clock.h"
#include "engine/base/sudden_exit.h"
#include "engine/run/job/job_state.h"
#include "engine/run/job/output_file.h"

namespace gridwalk {

struct OutputOptions {
  std::string path{};  // empty for standard output
  bool resume = false;
  std::optional<std::string> errors{};  // where error lines go, if not among the others
  bool manifest = false;
  // It is an input's own result in a folder. If the input has changed, --resume starts it afresh.
  bool follows_input = false;
  double checkpoint_seconds = 0.2;  // at least; a slow disk gets fewer
  Disk* disk = &Disk::real();
};

class JobOutput {
 public:
  enum class Start { kFresh, kResumed, kAlreadyDone };

  // Throws UsageError if a file cannot be written, or is in use.
  explicit JobOutput(OutputOptions options);
  ~JobOutput();

  // Whether this release gives the lines that `saved` counts, which a file starts with.
  using Recheck =
      std::function<bool(const JobState& saved, const std::string& path, bool is_likely_not)>;

  // Moves `state` on to where an earlier run of the same job stopped, and reminds `task` and
  // `reduction`, which must outlive this. It starts afresh if that run's release gave other
  // answers. Throws UsageError, having changed nothing, if that run was of another job.
  Start open(JobState& state, const Task* task = nullptr, Reduction* reduction = nullptr,
             const Recheck& recheck = nullptr);

  // Both take bytes as they are to be stored.
  void write(std::string_view bytes) { lines().write(bytes); }
  void write_errors(std::string_view bytes) { errors().write(bytes); }

  // Every change to the reduction goes through here, so that no checkpoint has it half done.
  void reduce(const std::function<void(Reduction&)>& change);

  // All so far is of the records before state.next.
  void mark(const JobState& state, std::string_view journal);

  // Saves the last mark, when the run stops early.
  void save();

  // After a failure, which is the one to report even if saving then fails too.
  void save_if_possible();

  // Ends the job at the last mark, with the reduction's answer if there is one.
  void finish();

  // The same in two steps, so that many jobs can share their waits for the disk. One that fails in
  // the second step gets a `failure`, and the others go on.
  void write_ending();
  static void publish(std::span<JobOutput* const> ended);
  std::exception_ptr failure;

  // At the last mark, or at the end.
  const Counts& counts() const { return counts_; }

 private:
  OutputFile& lines() { return files_.back(); }
  OutputFile& errors() { return files_.front(); }
  const std::string& path() { return lines().path(); }

  void open_file(const std::string& path);
  Start pick_up(JobState& state, const Task* task, const Recheck& recheck);
  bool keep_finished(JobState& manifest, const JobState& now, const Recheck& recheck);
  bool is_done(const JobState& manifest);
  std::optional<std::string> recover(const JobState& checkpoint);
  void write_answer();
  void write_manifest();
  // A result in a folder is only made again if a power cut takes its manifest.
  bool syncs_manifest() const { return manifest_ && !options_.follows_input; }
  double seconds_to_earn_checkpoint() const;
  void sync_data();
  void remove_working_files();

  OutputOptions options_;
  Disk& disk_;
  std::list<OutputFile> files_;  // in the order in which they are published
  std::optional<File> journal_;
  Checksum journal_sum_;
  Reduction* reduction_ = nullptr;
  bool reduced_past_mark_ = false;
  Counts counts_;
  std::optional<JobState> marked_;
  std::optional<Replacement> manifest_;
  Stopwatch since_checkpoint_;
  double checkpoint_gap_ = 0;
  bool sync_in_doubt_ = false;
  bool has_working_files_ = false;  // a checkpoint, and perhaps a journal
  std::optional<AtSuddenExit> at_exit_;
};

// Warns if not.
bool matches_manifest(const std::string& path, const StoredFile& stored);

// The output, and the files beside it that writing it may replace or remove.
std::vector<std::string> files_of_output(const std::string& path);

// An output for one short text, such as a report. It is opened before the work, so that a wrong
// path does not come to light after a night of it. One thread at a time.
class TextOutput {
 public:
  TextOutput(const std::string& path, Disk& disk)
      : output_(std::make_unique<JobOutput>(OutputOptions{.path = path, .disk = &disk})) {
    JobState unused;
    output_->open(unused);
  }

  void finish_with(std::string_view text) {
    output_->write(text);
    output_->finish();
  }

 private:
  std::unique_ptr<JobOutput> output_;
};

// Nothing for a name such as "results" or "results.txt". It looks past .gz and .zst.
std::optional<std::string> format_promised_by(const std::string& path);

// Throws UsageError if the name promises another format; or only warns, if the user chose this one.
void check_output_name(const std::string& path, const std::string& format, bool is_chosen);

}  // namespace gridwalk
