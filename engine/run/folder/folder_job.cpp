// Runs a job on each of many inputs. Every thread takes inputs of its own, and once none is left it
// helps with those of the others.
#include <sys/resource.h>

#include <atomic>
#include <climits>
#include <filesystem>
#include <future>
#include <list>
#include <mutex>
#include <numeric>

#include "engine/base/errors.h"
#include "engine/run/folder/output_folder.h"
#include "engine/run/job/progress.h"

namespace gridwalk {
namespace {

using Status = FileReport::Status;

constexpr const char* kFailedFast = "it has a record that is bad, undecided or wrong";

// One input's job, from its start until its result has its name.
struct FileRun {
  std::size_t input;
  Job job{};
  Report report{};
  std::optional<JobRun> run{};
};

// Syncing a small result takes longer than making it, and hardly less than syncing many.
using Group = std::list<FileRun>;

// Of all threads together. Each has two groups at a time, and each result up to three open files.
int most_results_in_hand() {
  rlimit open_files{};
  ::getrlimit(RLIMIT_NOFILE, &open_files);
  return static_cast<int>(std::clamp<rlim_t>(open_files.rlim_cur / 12, 1, INT_MAX));
}

class FolderRun {
 public:
  FolderRun(const Job& job, const std::vector<InputFile>& inputs, const OutputFolder& folder,
            Report& report)
      : job_(job),
        inputs_(inputs),
        settings_(folder.with_suffix(job.task.settings)),
        report_(report),
        pool_(compression_of(folder.suffix)),
        order_(inputs.size()) {
    for (const InputFile& input : inputs)
      all_bytes_ += bytes_.emplace_back(input_stamp(input.path).value_or(FileStamp{}).size);
    // The largest go first, since one thread may have to unpack the whole of one.
    std::iota(order_.begin(), order_.end(), 0);
    std::ranges::stable_sort(order_, std::greater(), [&](std::size_t i) { return bytes_[i]; });
  }

  void run() {
    run_on_threads(job_.task.machine.thread_count(), [this](int threads) {
      report_.update([&] { report_.stages.threads = threads_ = threads; });
      constexpr int kLargestGroup = 64;
      const int most = most_results_in_hand();
      const int takers = std::min(threads, most);
      const auto take = [=, this] { take_inputs(std::min(most / takers, kLargestGroup)); };
      Background others;
      for (int i = 1; i < takers; ++i) others.start(take);
      take();
    });
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  void take_inputs(std::size_t most_in_group) try {
    constexpr double kLongestWait = 0.25;
    Group group;
    Stopwatch age;
    std::future<void> published;
    for (std::size_t next = 0; !is_stopped_ && (next = next_++) < order_.size();) {
      if (group.empty()) age.lap();
      write_result(order_[next], group);
      if (group.size() < most_in_group && age.seconds() < kLongestWait) continue;
      if (published.valid()) published.get();
      // Another thread waits for the disk, if one can be started.
      const auto ended = std::make_shared<Group>(std::exchange(group, {}));
      published = std::async([this, ended] { publish(*ended); });
    }
    if (published.valid()) published.get();
    publish(group);
  } catch (...) {
    stop();
  }

  // Only inside a catch block.
  void stop() {
    const std::scoped_lock lock(mutex_);
    if (!is_stopped_.exchange(true)) failure_ = std::current_exception();
  }

  void write_result(std::size_t input, Group& group) {
    Group one(1);
    FileRun& file = one.front();
    file.input = input;
    try {
      check_for_stop();
      file.job = job_of(input);
      check_input(inputs_[input].path);
      job_.output.disk->make_folder(std::filesystem::path(file.job.output.path).parent_path());
      // Reading ahead takes memory for every thread, so it is for a file that many will help with.
      const bool is_large =
          4 * bytes_[input] * threads_ > all_bytes_ && bytes_[input] > kLargeBytes;
      JobRun& run = file.run.emplace(file.job, file.report, is_large);
      if (file.report.finished) return note(file, {Status::kAlreadyDone});
      double share = 0;
      const JobRun::End end =
          run.write({.pool = &pool_, .threads_at_hand = threads_}, [&](const Batch& batch) {
            show_progress(batch.counts.records, input,
                          batch.progress - std::exchange(share, batch.progress));
          });
      if (end == JobRun::End::kFailedFast) return note(file, {Status::kFailed, kFailedFast});
      run.output().write_ending();
      group.splice(group.end(), one);
    } catch (...) {
      note_failure(file, std::current_exception());
    }
  }

  Job job_of(std::size_t input) const {
    const Task& task = job_.task;
    Job job{job_.command,
            {{{inputs_[input].path}, task.source.input}, task.machine, settings_},
            job_.output,
            {},
            {},
            job_.fail_fast,
            job_.max_errors,
            job_.is_format_by_name};
    job.task.source.input.is_one_of_many = true;
    job.task.make_worker = std::cref(task.make_worker);
    job.task.writer = task.writer;
    if (task.make_reduction) job.task.reduction = task.make_reduction();
    job.output.path = report_.files[input].output;
    job.output.follows_input = true;
    if (job.output.errors) job.output.errors = errors_path_beside(job.output.path);
    return job;
  }

  void publish(Group& group) {
    if (group.empty()) return;
    const Stopwatch writing;
    std::vector<JobOutput*> outputs;
    for (FileRun& file : group) outputs.push_back(&file.run->output());
    JobOutput::publish(outputs);
    const double seconds_each = writing.seconds() / static_cast<double>(outputs.size());
    for (FileRun& file : group) {
      file.report.stages.write += seconds_each;
      if (const std::exception_ptr failure = file.run->output().failure) {
        note_failure(file, failure);
        continue;
      }
      file.run->conclude();
      note(file, {Status::kWritten});
    }
    group.clear();
  }

  void note_failure(const FileRun& file, const std::exception_ptr& failure) try {
    std::rethrow_exception(failure);
  } catch (const Interrupted&) {
    stop();
  } catch (const UsageError& error) {
    note(file, {Status::kFailed, error.what()});
  } catch (const std::bad_alloc&) {
    note(file, {Status::kFailed, "out of memory", /*may_retry=*/true});
  } catch (const std::exception& error) {
    note(file, {Status::kFailed, error.what(), /*may_retry=*/true});
  }

  // The job's own counts are those of the results that it has.
  void note(const FileRun& file, FileReport outcome) {
    const Report& own = file.report;
    const bool has_result = outcome.status != Status::kFailed;
    if (!has_result)
      log_at(LogLevel::kError, "{} failed: {}", inputs_[file.input].path, outcome.failure);
    if (outcome.status == Status::kAlreadyDone) show_progress(0, file.input, 1);
    outcome.output = report_.files[file.input].output;
    const std::scoped_lock lock(mutex_);
    report_.update([&] {
      report_.files[file.input] = std::move(outcome);
      report_.inputs.all[file.input].counts = own.counts;
      // The files' serial stages run side by side, so only the longest holds the job up.
      const SerialTimes serial = std::max(report_.stages.serial, own.stages.serial,
                                          [](auto a, auto b) { return a.busiest() < b.busiest(); });
      report_.stages.add(own.stages);
      report_.stages.serial = serial;
      if (!has_result) return;
      report_.counts += own.counts;
      report_.resumed_records += own.resumed_records;
    });
  }

  void show_progress(std::uint64_t records, std::size_t input, double share_of_input) {
    const std::scoped_lock lock(mutex_);
    bytes_done_ += share_of_input * static_cast<double>(bytes_[input]);
    progress_.update(records_done_ += records,
                     std::min(1.0, bytes_done_ / static_cast<double>(all_bytes_ + 1)));
  }

  static constexpr std::uint64_t kLargeBytes = std::uint64_t{1} << 20;

  const Job& job_;
  const std::vector<InputFile>& inputs_;
  StoredSettings settings_;
  Report& report_;
  CarrierPool pool_;
  std::vector<std::uint64_t> bytes_;
  std::uint64_t all_bytes_ = 0;
  std::vector<std::size_t> order_;
  int threads_ = 1;
  std::atomic<std::size_t> next_ = 0;
  std::atomic<bool> is_stopped_ = false;

  std::mutex mutex_;  // for the report, and for the rest
  std::exception_ptr failure_;
  Progress progress_;
  std::uint64_t records_done_ = 0;
  double bytes_done_ = 0;
};

// Each result has its own beside it, which stay only for a later resume.
void join_errors(const Job& job, const Report& report, JobOutput& joined) {
  Compressor compressor(compression_of(*job.output.errors));
  const std::string header = job.task.header();
  joined.write(compressor.pack(header));
  std::vector<std::string> sources;
  for (std::size_t i = 0; i < report.files.size(); ++i) {
    if (report.files[i].status == Status::kFailed) continue;
    const std::string& path = sources.emplace_back(errors_path_beside(report.files[i].output));
    if (report.inputs.all[i].counts.errors == 0) continue;
    std::size_t to_skip = header.size();
    read_in_pieces(path, UINT64_MAX, [&](std::string_view piece) {
      const std::size_t skipped = std::min(to_skip, piece.size());
      to_skip -= skipped;
      joined.write(compressor.pack(piece.substr(skipped)));
    });
  }
  joined.finish();
  for (const std::string& path : sources) {
    if (!job.output.resume) job.output.disk->remove(path);
  }
}

void conclude_folder(const Job& job, Report& report) {
  const std::vector<FileReport>& files = report.files;
  const auto count = [&](Status status) {
    return std::ranges::count(files, status, &FileReport::status);
  };
  log_info("{}: {} written, {} already done, {} failed", counted(files.size(), "file"),
           count(Status::kWritten), count(Status::kAlreadyDone), count(Status::kFailed));
  if (job.task.reduction && !job.output.errors) log_what_is_left_out(report.counts);
  if (count(Status::kFailed) == 0) return report.update([&] { report.finished = true; });
  const std::string message =
      fmt::format("{} of {} failed", count(Status::kFailed), counted(files.size(), "file"));
  if (std::ranges::any_of(files, &FileReport::may_retry))
    throw IoError(message + "; a retry may help");
  const auto is_other_failure = [](const FileReport& file) {
    return file.status == Status::kFailed && file.failure != kFailedFast;
  };
  if (std::ranges::any_of(files, is_other_failure)) throw UsageError(message);
}

}  // namespace

void run_folder_job(const Job& job, std::vector<InputFile> inputs, const OutputFolder& folder,
                    Report& report) {
  const Stopwatch loading;
  Disk& disk = *job.output.disk;
  const Shard shard = job.shard.value_or(Shard{});
  report.describe_task(job.task.settings, job.task.machine.thread_count(),
                       kernel_name(job.task.machine.kernel));
  folder.check(job, inputs);
  if (inputs.empty()) log_warning("the input has no file");
  std::erase_if(inputs, [&](const InputFile& input) { return !is_of_shard(input, shard); });
  disk.make_folder(folder.path);
  // Two runs would each be refused some of the results, which have locks of their own.
  PartialFile lock(fmt::format("{}/.shard-{}-of-{}", folder.path, shard.index, shard.count), disk);
  const AtSuddenExit at_exit([&] { lock.abandon(); });
  std::optional<JobOutput> errors;
  if (JobState unused; job.output.errors)
    errors.emplace(OutputOptions{.path = *job.output.errors, .disk = &disk}).open(unused);
  report.update([&] {
    for (const InputFile& input : inputs) {
      report.inputs.all.push_back({input.path});
      report.files.push_back({.output = folder.result_of(input)});
    }
    report.load_seconds += loading.seconds();
  });

  FolderRun(job, inputs, folder, report).run();
  if (errors) join_errors(job, report, *errors);
  conclude_folder(job, report);
}

}  // namespace gridwalk
