#include "engine/job/job_output.h"

#include <fcntl.h>
#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "engine/base/clock.h"
#include "engine/base/errors.h"
#include "engine/base/log.h"
#include "engine/base/sudden_exit.h"
#include "engine/io/partial_file.h"
#include "engine/io/stream.h"

namespace gridwalk {
namespace {

bool file_exists(const std::string& path) {
  std::error_code ignored;
  return std::filesystem::exists(path, ignored);
}

std::string journal_path(const std::string& output) { return output + ".journal"; }

class StreamOutput final : public JobOutput {
 public:
  explicit StreamOutput(const OutputOptions& options)
      : disk_(*options.disk), file_(open_stream(options.path)) {}

  void write(std::string_view bytes) override { disk_.write(file_, bytes); }

 private:
  Disk& disk_;
  File file_;
};

// The order of the steps is what makes a job safe to kill at any moment: data is synced before the
// checkpoint that counts it, the manifest is in place before the output has its name, and the
// checkpoint goes last.
class FileOutput final : public JobOutput {
 public:
  explicit FileOutput(const OutputOptions& options)
      : options_(options),
        path_(follow_links(options.path)),
        disk_(*options.disk),
        partial_(path_, disk_) {
    at_exit_.emplace([this] {
      save_if_possible();
      partial_.abandon();
    });
  }

  ~FileOutput() override {
    const auto hold = hold_off_sudden_exit();
    at_exit_.reset();
    partial_.abandon();
  }

  Start open(JobState& state, Task* task) override {
    const Start start = options_.resume ? pick_up(state, task) : Start::kFresh;
    const auto hold = hold_off_sudden_exit();
    if (start == Start::kAlreadyDone) {
      partial_.keep(false);
      remove_working_files();
      return start;
    }
    if (start == Start::kFresh) remove_working_files();
    partial_.keep(start == Start::kResumed);
    disk_.truncate(partial_.file(), state.output.bytes);
    if (options_.resume && task != nullptr && task->keeps_memory()) {
      journal_.emplace(journal_path(path_), O_WRONLY | O_CREAT);
      disk_.truncate(*journal_, state.journal.bytes);
    }
    return start;
  }

  void write(std::string_view bytes) override {
    partial_.append(bytes);
    if (options_.manifest) output_sum_.add(bytes);
  }

  void mark(const JobState& state, std::string_view journal) override {
    if (!options_.manifest) return;
    const auto hold = hold_off_sudden_exit();
    if (journal_) {
      disk_.write(*journal_, journal);
      journal_sum_.add(journal);
    }
    marked_ = state;
    marked_->output = output_sum_.digest();
    marked_->journal = journal_sum_.digest();
    if (since_checkpoint_.seconds() >= checkpoint_gap_) save();
  }

  // After a failed sync the kernel may have dropped data, and would report a second as a success.
  void save() override {
    constexpr double kWorkPerCheckpoint = 50;
    constexpr double kLongestGap = 10;
    const auto hold = hold_off_sudden_exit();
    if (!options_.resume || !marked_ || sync_in_doubt_) return;
    since_checkpoint_.lap();
    sync_data();
    disk_.replace(checkpoint_path(path_), to_text(*marked_));
    partial_.keep(true);
    const double paid_off = std::min(kWorkPerCheckpoint * since_checkpoint_.lap(), kLongestGap);
    checkpoint_gap_ =
        options_.checkpoint_seconds > 0 ? std::max(options_.checkpoint_seconds, paid_off) : 0;
  }

  void finish() override {
    options_.resume ? save() : sync_data();
    const auto hold = hold_off_sudden_exit();
    if (options_.manifest) {
      marked_->end_index = marked_->next.index;
      disk_.replace(manifest_path(path_), to_text(*marked_));
      disk_.sync_folder_of(path_);
    } else {
      disk_.remove(manifest_path(path_));
    }
    marked_.reset();
    partial_.publish();
    remove_working_files();
  }

 private:
  Start pick_up(JobState& state, Task* task) {
    const auto manifest = file_exists(path_) ? read_state(manifest_path(path_)) : std::nullopt;
    if (manifest) {
      require_same_job(*manifest, state, manifest_path(path_));
      if (digest_of_file(path_) == manifest->output) {
        state = *manifest;
        return Start::kAlreadyDone;
      }
      log_warning("{} does not match its manifest, and will be replaced", path_);
    }
    const auto checkpoint = read_state(checkpoint_path(path_));
    if (checkpoint) {
      require_same_job(*checkpoint, state, checkpoint_path(path_));
      if (restore(*checkpoint, task)) {
        state = *checkpoint;
        return Start::kResumed;
      }
    }
    if (file_exists(checkpoint_path(path_))) {
      log_warning("{} or the data it counts is damaged; starting again", checkpoint_path(path_));
    }
    return Start::kFresh;
  }

  static void require_same_job(const JobState& saved, const JobState& now,
                               const std::string& file) {
    std::string changed = job_difference(saved, now);
    if (changed.empty() && saved.shard != now.shard) changed = "shard";
    if (changed.empty()) return;
    throw UsageError(fmt::format(
        "cannot resume: {} is of another job. What changed: {}. To start again, run without "
        "{}, or remove that file",
        file, changed, option_name("resume")));
  }

  // False if the data on disk is not what the checkpoint counted.
  bool restore(const JobState& checkpoint, Task* task) {
    Checksum output;
    output.add_file(partial_.file().path(), checkpoint.output.bytes);
    std::string journal;
    if (file_exists(journal_path(path_))) {
      read_in_pieces(journal_path(path_), checkpoint.journal.bytes,
                     [&](std::string_view piece) { journal += piece; });
    }
    if (output.digest() != checkpoint.output || hash_of(journal) != checkpoint.journal.hash) {
      return false;
    }
    output_sum_ = std::move(output);
    journal_sum_.add(journal);
    if (task != nullptr) task->recall(journal);
    return true;
  }

  void sync_data() {
    sync_in_doubt_ = true;
    disk_.sync(partial_.file());
    if (journal_) disk_.sync(*journal_);
    sync_in_doubt_ = false;
  }

  void remove_working_files() {
    disk_.remove(checkpoint_path(path_));
    disk_.remove(checkpoint_path(path_) + ".new");
    disk_.remove(journal_path(path_));
  }

  OutputOptions options_;
  std::string path_;
  Disk& disk_;
  PartialFile partial_;
  std::optional<File> journal_;
  Checksum output_sum_;
  Checksum journal_sum_;
  std::optional<JobState> marked_;
  Stopwatch since_checkpoint_;
  double checkpoint_gap_ = 0;
  bool sync_in_doubt_ = false;
  std::optional<AtSuddenExit> at_exit_;
};

}  // namespace

void JobOutput::save_if_possible() {
  try {
    save();
  } catch (const IoError& error) {
    log_at(LogLevel::kDebug, "the last checkpoint stands: {}", error.what());
  }
}

std::unique_ptr<JobOutput> make_output(const OutputOptions& options) {
  if (!is_stream(options.path)) {
    const auto hold = hold_off_sudden_exit();
    return std::make_unique<FileOutput>(options);
  }
  if (options.resume) {
    throw UsageError(fmt::format("{} needs {} FILE, and the file must be a regular one",
                                 option_name("resume"), option_name("output")));
  }
  return std::make_unique<StreamOutput>(options);
}

std::vector<std::string> files_of_output(const std::string& path) {
  if (is_stream(path)) return {path};
  const std::string target = follow_links(path);
  return {path, partial_path(target), checkpoint_path(target), manifest_path(target),
          journal_path(target)};
}

}  // namespace gridwalk
