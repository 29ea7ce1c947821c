#include "engine/run/job/job.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "engine/base/clock.h"
#include "engine/base/errors.h"
#include "engine/base/log.h"
#include "engine/base/wording.h"
#include "engine/io/checksum.h"
#include "engine/run/job/bookmark.h"
#include "engine/run/job/progress.h"
#include "engine/run/job/split.h"
#include "engine/run/pipeline/pipeline.h"

namespace gridwalk {
namespace {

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

JobRun::JobRun(Job& job, Report& report, bool checks_forms)
    : job_(job), report_(report), reader_(job.task.source) {
  const Stopwatch loading;
  const Task& task = job.task;
  if (checks_forms) reader_.check_forms();
  job.output.manifest = job.output.resume || job.shard;
  const auto plan = job.plan.empty() ? std::nullopt : std::optional(plan_given_to(job));
  state_.settings = plan ? plan->settings : job_settings(job);
  if (job.output.manifest && !plan && !task.source.count) {
    state_.settings.emplace_back("input",
                                 identify_inputs(task.source.files, task.source.input,
                                                 option_name(job.shard ? "shard" : "resume"),
                                                 /*by_name_too=*/!job.output.follows_input));
  }
  state_.shard = job.shard.value_or(Shard{});
  state_.inputs.emplace();
  for (const std::string& input : reader_.inputs())
    state_.inputs->all.push_back({input_name(input)});
  report.update([&] { report.inputs = *state_.inputs; });

  const JobOutput::Start start = output_.emplace(job.output)
                                     .open(state_, &task, task.reduction.get(),
                                           std::bind_front(gives_same_lines, std::cref(job)));
  report.begin(state_, start == JobOutput::Start::kAlreadyDone, task.machine.thread_count(),
               kernel_name(task.machine.kernel));
  job.max_errors.check(report.counts, /*is_end=*/report.finished);
  if (report.finished) {
    report.conclude(state_, task.reduction.get());
    return;
  }
  if (start == JobOutput::Start::kFresh) {
    begin_fresh(job, plan ? plan->shares[state_.shard.index] : share_of(state_.shard, task), state_,
                *output_);
  } else {
    log_info("resuming {} at record {}", job.output.path, state_.next.index);
  }
  output_->mark(state_, {});
  reader_.start_at(state_.next);
  reader_.end_at(state_.end_index);
  report.update([&] { report.load_seconds += loading.seconds(); });
}

JobRun::End JobRun::write(PipelineOptions options,
                          const std::function<void(const Batch&)>& on_batch) {
  const Task& task = job_.task;
  options.fail_fast = job_.fail_fast;
  options.compression = compression_of(job_.output.path);
  if (job_.max_errors.records)
    options.errors_allowed = *job_.max_errors.records - report_.counts.errors;
  Bookmark bookmark(job_, state_.next);
  End end = End::kWhole;
  PipelineOutput to = pipeline_output(job_, *output_);
  to.batch_written = [&](const Batch& batch) {
    count(batch);
    if (batch.failed_fast()) end = End::kFailedFast;
    if (batch.failed_fast()) return;
    if (const std::optional<Position> next = bookmark.after(batch))
      mark(*next, batch.journal.view());
    on_batch(batch);
  };
  try {
    try {
      run_pipeline(reader_, task, options, to, report_.stages);
    } catch (const Interrupted&) {
      if (!task.has_footer_if_stopped) throw;
      end = End::kStopped;
    }
    reader_.check_unchanged();
    job_.max_errors.check(report_.counts, /*is_end=*/end == End::kWhole);
    if (task.footer) write_footer(task.footer(end == End::kStopped));
  } catch (...) {
    output_->save_if_possible();
    throw;
  }
  if (end == End::kFailedFast) output_->save();
  return end;
}

void JobRun::count(const Batch& batch) {
  if (report_.counts.errors == 0 && batch.counts.errors > 0) {
    log_at(job_.fail_fast ? LogLevel::kError : LogLevel::kWarning, "the first bad record: {}",
           batch.first_error);
  }
  report_.update([&] {
    report_.counts += batch.counts;
    if (batch.raw.layout) report_.inputs.add(batch.raw.input, batch.counts);
  });
  job_.max_errors.check(report_.counts, /*is_end=*/false);
}

void JobRun::mark(Position next, std::string_view journal) {
  state_.next = next;
  state_.counts = report_.counts;
  if (state_.inputs) state_.inputs->catch_up_with(report_.inputs);
  output_->mark(state_, journal);
}

void JobRun::write_footer(const std::string& footer) {
  if (footer.empty()) return;
  output_->write(Compressor(compression_of(job_.output.path)).pack(footer));
  report_.update([&] { report_.counts.lines += std::ranges::count(footer, '\n'); });
  mark(state_.next, {});
}

void JobRun::conclude() {
  report_.update([&] {
    if (job_.task.reduction) report_.counts.lines = output_->counts().lines;
    report_.finished = true;
  });
  report_.conclude(state_, job_.task.reduction.get());
}

void run_job(Job& job, Report& report) {
  JobRun run(job, report, /*checks_forms=*/true);
  if (report.finished) return log_info("{} is already complete", job.output.path);
  Progress progress(report.counts_classes);
  const JobRun::End end = run.write({}, [&](const Batch& batch) {
    progress.update((report.counts.records - report.resumed_records) * job.task.boards_per_record,
                    batch.progress);
  });
  if (end == JobRun::End::kFailedFast) return;
  const Stopwatch finishing;
  run.output().finish();
  if (end == JobRun::End::kStopped) throw Interrupted();
  report.update([&] { report.stages.add_to_write(finishing.seconds()); });
  run.conclude();
  if (job.task.reduction && !job.output.errors) log_what_is_left_out(report.counts);
}

}  // namespace gridwalk
