#include "engine/run/job/job.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <unistd.h>

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <functional>
#include <optional>
#include <string>

#include "engine/base/clock.h"
#include "engine/base/errors.h"
#include "engine/base/log.h"
#include "engine/base/wording.h"
#include "engine/io/checksum.h"
#include "engine/run/job/split.h"
#include "engine/run/pipeline/pipeline.h"

namespace gridwalk {
namespace {

constexpr double kSecondsBetweenBars = 0.1;
constexpr double kSecondsBetweenLines = 10;
constexpr int kBarWidth = 20;
constexpr const char* kClearLine = "\r\x1b[K";

std::string clock_text(double seconds) {
  const auto whole = static_cast<std::int64_t>(std::min(seconds, 1e9));
  return fmt::format("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60);
}

// Tells the user how a run is going: a bar on a terminal, and a log line now and then elsewhere.
// One thread at a time.
class Progress {
 public:
  explicit Progress(bool counts_classes = false)
      : counts_classes_(counts_classes), on_terminal_(::isatty(STDERR_FILENO) != 0) {}
  ~Progress() {
    if (drawn_) std::fputs(kClearLine, stderr);
  }

  // `records` are those of this run. `share` is from 0 to 1, or negative if unknown.
  void update(std::uint64_t records, double share) {
    if (!first_share_) first_share_ = share;
    if (since_shown_.seconds() < (on_terminal_ ? kSecondsBetweenBars : kSecondsBetweenLines))
      return;
    since_shown_.lap();
    if (!is_logged(LogLevel::kInfo)) return;

    const double elapsed = since_start_.seconds();
    std::string text = counts_classes_
                           ? counted(records, "class")
                           : fmt::format("{} boards, {:.0f} boards/s", records, records / elapsed);
    if (share > *first_share_) {
      const double left = elapsed * (1 - share) / (share - *first_share_);
      text = fmt::format("{:3.0f}% {}, {} left", 100 * share, text, clock_text(left));
    }
    if (!on_terminal_) return log_info("{}", text);
    if (share >= 0) {
      const std::string filled(static_cast<std::size_t>(share * kBarWidth), '#');
      text = fmt::format("[{:-<{}}] {}", filled, kBarWidth, text);
    }
    // The cursor goes back to the margin, so that a log line overwrites the bar.
    std::fputs(fmt::format("{}{}\r", kClearLine, text).c_str(), stderr);
    drawn_ = true;
  }

 private:
  bool counts_classes_;
  bool on_terminal_;
  bool drawn_ = false;
  Stopwatch since_start_;
  Stopwatch since_shown_;
  std::optional<double> first_share_;  // a resumed run does not start at 0
};

// Tells where in the input a job has got to, for its checkpoints. One thread at a time.
class Bookmark {
 public:
  // Before any record is read, so that it notes the files as the job's own reader has.
  Bookmark(const Job& job, Position start) : job_(job), last_(start) {
    if (job.task.source.count || !job.output.resume) return;
    InputOptions options = job.task.source.input;
    options.quiet = true;
    follower_.emplace(job.task.source.files, options);
  }

  // Just after `batch`, unless that is unknown and not worth finding out.
  std::optional<Position> after(const Batch& batch) {
    const bool needed = job_.output.resume && age_.seconds() >= job_.output.checkpoint_seconds;
    const auto place = batch.end || !needed ? batch.end : find(batch.first_index + batch.size);
    if (!place) return std::nullopt;
    last_ = *place;
    age_.lap();
    return place;
  }

 private:
  // A batch that was split can take hours, and only its end is known. So a second reader follows.
  std::optional<Position> find(std::uint64_t index) {
    if (job_.task.source.count) return Position{.index = index};
    if (!follower_) return std::nullopt;
    try {
      if (follower_->position() == Position{}) follower_->seek(last_);
      follower_->skip_to(index);
      follower_->check_unchanged();
      return follower_->position();
    } catch (const IoError&) {
      follower_.reset();  // a file was moved or changed, which is for the first reader to judge
      return std::nullopt;
    }
  }

  const Job& job_;
  Position last_;
  Stopwatch age_;
  std::optional<RecordReader> follower_;
};

// An empty header is written too: an empty file is no gzip or zstd file. A reduction has its own.
void begin_fresh(const Job& job, const Share& share, JobState& state, JobOutput& output) {
  state.next = share.start;
  state.first_index = share.start.index;
  state.end_index = share.end_index;
  const std::string header = job.task.header();
  const auto header_for = [&](const std::string& path, StoredFile& file) {
    Compressor compressor(compression_of(path));
    std::string bytes(compressor.pack(header));
    file.header_bytes = bytes.size();
    return bytes;
  };
  if (!job.task.reduction) output.write(header_for(job.output.path, state.output));
  if (job.output.errors) output.write_errors(header_for(*job.output.errors, state.errors));
}

PipelineOutput pipeline_output(const Job& job, JobOutput& output) {
  PipelineOutput to{[&](std::string_view bytes) { output.write(bytes); }, {}};
  if (job.task.reduction) {
    to.commit = [&](RowSink& sink) { output.reduce([&](Reduction& /*all*/) { sink.commit(); }); };
    to.write_errors = [](std::string_view /*lines*/) {};
  }
  if (job.output.errors) {
    to.write_errors = [&, compressor =
                              std::make_shared<Compressor>(compression_of(*job.output.errors))](
                          std::string_view lines) { output.write_errors(compressor->pack(lines)); };
  }
  return to;
}

}  // namespace

StoredSettings job_settings(const Job& job) {
  StoredSettings settings{{"command", job.command}};
  add_settings(settings, job.task.settings);
  if (job.output.errors) settings.emplace_back(kErrorsSetting, "apart");
  if (job.is_format_by_name) add_revision(settings, Revision::kFormatByName);
  if (job.task.source.count) {
    settings.emplace_back("count", std::to_string(*job.task.source.count));
    return settings;
  }
  add_revision(settings, Revision::kBoardForms);
  add_revision(settings, Revision::kTablesAndEncodings);
  const InputOptions& input = job.task.source.input;
  const Size size = input.size.value_or(Size{});
  settings.emplace_back("input format", std::to_string(static_cast<int>(input.form)));
  settings.emplace_back("size", fmt::format("{}x{}", size.rows, size.cols));
  // Stored jobs lack these settings where they are the usual ones.
  const InputOptions usual;
  if (input.board_column != usual.board_column)
    settings.emplace_back("board column", input.board_column);
  if (input.word_column != usual.word_column)
    settings.emplace_back("word column", input.word_column);
  if (input.encoding != usual.encoding) settings.emplace_back("encoding", input.encoding);
  if (!input.boards.empty()) {
    settings.emplace_back(
        "boards", hash_of(fmt::format("{}", fmt::join(input.boards, std::string_view("\0", 1)))));
  }
  return settings;
}

void run_job(Job& job, Report& report) {
  const Stopwatch loading;
  const Task& task = job.task;
  BatchReader reader(task.source);
  reader.check_forms();
  const Compression compression = compression_of(job.output.path);
  job.output.manifest = job.output.resume || job.shard;
  const auto plan = job.plan.empty() ? std::nullopt : std::optional(plan_given_to(job));
  JobState state;
  state.settings = plan ? plan->settings : job_settings(job);
  if (job.output.manifest && !plan && !task.source.count) {
    state.settings.emplace_back("input",
                                identify_inputs(task.source.files, task.source.input,
                                                option_name(job.shard ? "shard" : "resume")));
  }
  state.shard = job.shard.value_or(Shard{});

  JobOutput output(job.output);
  const JobOutput::Start start = output.open(state, &task, task.reduction.get(),
                                             std::bind_front(gives_same_lines, std::cref(job)));
  report.begin(state, start == JobOutput::Start::kAlreadyDone, task.machine.thread_count(),
               kernel_name(task.machine.kernel));
  if (report.finished) {
    report.conclude(state, task.reduction.get());
    return log_info("{} is already complete", job.output.path);
  }
  if (start == JobOutput::Start::kFresh) {
    begin_fresh(job, plan ? plan->shares[state.shard.index] : share_of(state.shard, task), state,
                output);
  } else {
    log_info("resuming {} at record {}", job.output.path, state.next.index);
  }
  output.mark(state, {});
  reader.start_at(state.next);
  reader.end_at(state.end_index);
  report.update([&] { report.load_seconds += loading.seconds(); });

  Progress progress(report.counts_classes);
  Bookmark bookmark(job, state.next);
  bool failed_fast = false;
  PipelineOutput to = pipeline_output(job, output);
  to.batch_written = [&](const Batch& batch) {
    if (report.counts.errors == 0 && batch.counts.errors > 0) {
      log_at(job.fail_fast ? LogLevel::kError : LogLevel::kWarning, "the first bad record: {}",
             batch.first_error);
    }
    report.update([&] { report.counts += batch.counts; });
    failed_fast = batch.failed_fast();
    if (failed_fast) return;
    if (const std::optional<Position> next = bookmark.after(batch)) {
      state.counts = report.counts;
      state.next = *next;
      output.mark(state, batch.journal.view());
    }
    progress.update((report.counts.records - report.resumed_records) * task.boards_per_record,
                    batch.progress);
  };
  bool is_stopped = false;
  try {
    try {
      run_pipeline(reader, task, {job.fail_fast, compression}, to, report.stages);
    } catch (const Interrupted&) {
      if (!task.has_footer_if_stopped) throw;
      is_stopped = true;
    }
    reader.check_unchanged();
    if (const std::string footer = task.footer ? task.footer(is_stopped) : ""; !footer.empty()) {
      output.write(Compressor(compression).pack(footer));
      output.mark(state, {});
    }
  } catch (...) {
    output.save_if_possible();
    throw;
  }
  const Stopwatch finishing;
  failed_fast ? output.save() : output.finish();
  if (is_stopped) throw Interrupted();
  report.update([&] {
    report.stages.add_to_write(finishing.seconds());
    report.finished = !failed_fast;
  });
  if (!failed_fast) report.conclude(state, task.reduction.get());
  if (task.reduction && !job.output.errors && !failed_fast) {
    log_what_is_left_out(report.counts);
  }
}

}  // namespace gridwalk
