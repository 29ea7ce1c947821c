// The order of the steps is what makes a job safe to kill at any moment: data is synced before the
// checkpoint that counts it, the manifest and the errors are in place before the output has its
// name, and the checkpoint goes last.
#include "engine/run/job/job_output.h"

#include <fcntl.h>
#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "engine/base/errors.h"
#include "engine/base/log.h"
#include "engine/io/compression.h"
#include "engine/io/partial_file.h"
#include "engine/run/job/job_state.h"

namespace gridwalk {
namespace {

OutputOptions checked(OutputOptions options) {
  const bool is_file = !is_stream(options.path);
  options.manifest = options.manifest && is_file;
  if (options.resume && !is_file) {
    throw UsageError(fmt::format("{} needs {} FILE, and the file must be a regular one",
                                 option_name("resume"), option_name("output")));
  }
  if (!options.errors || !is_stream(*options.errors)) return options;
  if (options.manifest) {
    throw UsageError("errors", fmt::format("with {}, the file must be a regular one",
                                           option_name(options.resume ? "resume" : "shard")));
  }
  const std::optional<int> descriptor = descriptor_named(options.path);
  if (descriptor && descriptor == descriptor_named(*options.errors)) {
    throw UsageError("errors", "the results go there too");
  }
  return options;
}

}  // namespace

JobOutput::JobOutput(OutputOptions options)
    : options_(checked(std::move(options))), disk_(*options_.disk) {
  // Most of a folder's files are done before their first checkpoint would be.
  if (options_.follows_input) checkpoint_gap_ = options_.checkpoint_seconds;
  at_exit_.emplace([this] {
    save_if_possible();
    for (OutputFile& file : files_) file.abandon();
    if (manifest_) manifest_->abandon();
  });
  open_file(options_.path);
  if (options_.errors) open_file(*options_.errors);
}

JobOutput::~JobOutput() {
  const auto hold = hold_off_sudden_exit();
  at_exit_.reset();
  manifest_.reset();
  files_.clear();
}

// Opening a pipe waits for its reader, and a signal must be able to end that.
void JobOutput::open_file(const std::string& path) {
  auto hold = hold_off_sudden_exit();
  if (is_stream(path)) hold.unlock();
  std::list<OutputFile> opened;
  opened.emplace_back(path, disk_, options_.manifest);
  if (!hold) hold.lock();
  files_.splice(files_.begin(), opened);
}

JobOutput::Start JobOutput::open(JobState& state, const Task* task, Reduction* reduction,
                                 const Recheck& recheck) {
  reduction_ = reduction;
  state.output.compression = compression_name(compression_of(options_.path));
  if (options_.errors && options_.manifest) {
    // In a folder it is always beside the result, whose name may be any bytes.
    state.errors_file =
        options_.follows_input ? "beside" : name_from_folder_of(path(), errors().path());
    state.errors.compression = compression_name(compression_of(*options_.errors));
  }
  const Start start = options_.resume ? pick_up(state, task, recheck) : Start::kFresh;
  counts_ = state.counts;
  const auto hold = hold_off_sudden_exit();
  has_working_files_ = start == Start::kResumed;
  if (!has_working_files_) remove_working_files();
  for (OutputFile& file : files_) file.keep(start == Start::kResumed);
  if (start == Start::kAlreadyDone) return start;
  lines().cut_to(state.output.digest.bytes);
  if (options_.errors) errors().cut_to(state.errors.digest.bytes);
  if (options_.resume && task != nullptr && task->keeps_memory()) {
    journal_.emplace(journal_path(path()), O_WRONLY | O_CREAT);
    disk_.truncate(*journal_, state.journal.bytes);
  }
  return start;
}

void JobOutput::reduce(const std::function<void(Reduction&)>& change) {
  {
    const auto hold = hold_off_sudden_exit();
    reduced_past_mark_ = true;
  }
  change(*reduction_);
}

void JobOutput::mark(const JobState& state, std::string_view journal) {
  counts_ = state.counts;
  if (!options_.manifest) return;
  const auto hold = hold_off_sudden_exit();
  if (journal_) {
    disk_.write(*journal_, journal);
    journal_sum_.add(journal);
  }
  if (!marked_) marked_ = state;
  marked_->next = state.next;
  marked_->counts = state.counts;
  if (marked_->inputs && state.inputs) marked_->inputs->catch_up_with(*state.inputs);
  marked_->output.digest = lines().digest();
  if (options_.errors) marked_->errors.digest = errors().digest();
  marked_->journal = journal_sum_.digest();
  reduced_past_mark_ = false;
  if (since_checkpoint_.seconds() >= std::max(checkpoint_gap_, seconds_to_earn_checkpoint()))
    save();
}

// Each checkpoint holds the whole of a reduction, so a large one is saved seldom, whatever is lost.
double JobOutput::seconds_to_earn_checkpoint() const {
  constexpr double kBytesEarnedEachSecond = 10e6;  // a twentieth of what a modest disk takes
  if (reduction_ == nullptr || options_.checkpoint_seconds == 0) return 0;
  return static_cast<double>(reduction_->saved_bytes()) / kBytesEarnedEachSecond;
}

// After a failed sync the kernel may have dropped data, and would report a second as a success.
void JobOutput::save() {
  constexpr double kWorkPerCheckpoint = 50;
  constexpr double kLongestGap = 10;
  const auto hold = hold_off_sudden_exit();
  if (!options_.resume || !marked_ || sync_in_doubt_ || reduced_past_mark_) return;
  if (options_.follows_input && marked_->counts.records == 0) return;
  since_checkpoint_.lap();
  has_working_files_ = true;
  sync_data();
  write_state(disk_, checkpoint_path(path()), *marked_, [&](const TakeText& take) {
    if (reduction_ != nullptr) reduction_->save(take);
  });
  for (OutputFile& file : files_) file.keep(true);
  const double paid_off = std::min(kWorkPerCheckpoint * since_checkpoint_.lap(), kLongestGap);
  checkpoint_gap_ =
      options_.checkpoint_seconds > 0 ? std::max(options_.checkpoint_seconds, paid_off) : 0;
}

void JobOutput::save_if_possible() {
  try {
    save();
  } catch (const IoError& error) {
    log_at(LogLevel::kDebug, "the last checkpoint stands: {}", error.what());
  }
}

void JobOutput::finish() {
  if (since_checkpoint_.seconds() >= seconds_to_earn_checkpoint()) save();
  write_ending();
  publish(std::array{this});
  if (failure) std::rethrow_exception(failure);
}

void JobOutput::write_ending() {
  if (reduction_ != nullptr) write_answer();
  if (options_.manifest) write_manifest();
  for (const OutputFile& file : files_) file.start_writing_back();
}

void JobOutput::publish(std::span<JobOutput* const> ended) {
  const auto for_each = [&](const auto& step) {
    for (JobOutput* const output : ended) {
      try {
        if (!output->failure) step(*output);
      } catch (const std::exception&) {
        output->failure = std::current_exception();
      }
    }
  };
  // `step` gives the file that it has renamed, or nothing. Each folder is then synced once.
  const auto rename_each = [&](const auto& step) {
    std::map<const JobOutput*, std::string> renamed;
    for_each([&](JobOutput& output) { renamed[&output] = step(output); });
    std::map<std::string, std::exception_ptr> failures_of_folders;
    for_each([&](JobOutput& output) {
      const std::string& file = renamed[&output];
      if (file.empty()) return;
      const auto [folder, is_new] =
          failures_of_folders.try_emplace(file.substr(0, file.rfind('/') + 1));
      try {
        if (is_new) output.disk_.sync_folder_of(file);
      } catch (const IoError&) {
        folder->second = std::current_exception();
      }
      output.failure = folder->second;
    });
  };

  for_each([](JobOutput& output) {
    output.sync_data();
    if (output.syncs_manifest()) output.disk_.sync(output.manifest_->file());
  });
  const auto hold = hold_off_sudden_exit();
  rename_each([](JobOutput& output) {
    if (output.manifest_) output.manifest_->publish();
    if (!output.manifest_ && !output.lines().is_stream())
      output.disk_.remove(manifest_path(output.path()));
    return output.syncs_manifest() ? output.path() : "";
  });
  rename_each([](JobOutput& output) {
    output.marked_.reset();
    if (output.options_.errors) output.errors().publish();
    return output.options_.errors ? output.errors().path() : "";
  });
  rename_each([](JobOutput& output) {
    output.lines().publish();
    return output.path();
  });
  for_each([](JobOutput& output) {
    if (output.has_working_files_) output.remove_working_files();
  });
}

void JobOutput::write_manifest() {
  JobState manifest = *marked_;
  manifest.end_index = manifest.next.index;
  manifest.counts.lines = counts_.lines;
  manifest.output.digest = lines().digest();
  const auto hold = hold_off_sudden_exit();
  const File& file = manifest_.emplace(disk_, manifest_path(path())).file();
  write_state(disk_, file, manifest, [&](const TakeText& take) {
    // Only a merge, or the conclusion of a job that is found done, needs the reduction again.
    if (reduction_ != nullptr && (manifest.shard.count > 1 || !reduction_->conclusion().empty()))
      reduction_->save(take);
  });
}

void JobOutput::write_answer() {
  constexpr std::size_t kFrameBytes = 512 << 10;
  Compressor compressor(compression_of(options_.path));
  Buffer text;
  std::uint64_t pieces = 0;
  reduction_->write(counts_, [&](std::string_view line) {
    ++pieces;
    if (text.size() >= kFrameBytes) {
      write(compressor.pack(text.view()));
      text.clear();
    }
    text.append(line);
  });
  write(compressor.pack(text.view()));
  counts_.lines = pieces - 1;  // the first is the header
}

void JobOutput::sync_data() {
  sync_in_doubt_ = true;
  for (OutputFile& file : files_) file.sync();
  if (journal_) disk_.sync(*journal_);
  sync_in_doubt_ = false;
}

void JobOutput::remove_working_files() {
  if (lines().is_stream()) return;
  disk_.remove(checkpoint_path(path()));
  disk_.remove(replacement_path(checkpoint_path(path())));
  disk_.remove(journal_path(path()));
}

std::vector<std::string> files_of_output(const std::string& path) {
  if (is_stream(path)) return {path};
  const std::string target = follow_links(path);
  return {path, partial_path(target), checkpoint_path(target), manifest_path(target),
          journal_path(target)};
}

}  // namespace gridwalk
