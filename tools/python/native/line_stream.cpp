#include "tools/python/native/line_stream.h"

#include "engine/run/pipeline/pipeline.h"
#include "tools/python/native/long_call.h"

namespace gridwalk::python {

LineStream::LineStream(std::unique_ptr<Task> task, int threads,
                       std::unique_ptr<RecordReader> reader, const Share& share)
    : task_(std::move(task)),
      threads_(threads),
      reader_(std::move(reader)),
      source_(reader_.get(), share.start, share.end_index),
      end_(share.end_index) {}

py::bytes LineStream::take() {
  std::string lines;
  run_long_call([&] {
    while (lines.empty() && !failure_ && source_.next_index() < end_) make_some(lines);
  });
  if (failure_ && lines.empty()) std::rethrow_exception(failure_);
  return lines;
}

py::bytes LineStream::answer() const {
  std::string lines;
  run_long_call([&] {
    if (task_->reduction() == nullptr) return;
    task_->reduction()->write(counts_, [&](std::string_view line) { lines += line; });
  });
  return lines;
}

// Each run is longer than the last, until it hides the cost of starting one.
void LineStream::make_some(std::string& lines) {
  constexpr double kMostSeconds = 0.25;
  constexpr double kMostBytes = 4 << 20;
  const std::uint64_t end = std::min(end_, source_.next_index() + at_once_);
  source_.set_end(end);
  const Stopwatch watch;
  try {
    counts_ += append_lines(source_, *task_, threads_, lines);
  } catch (const UsageError&) {
    failure_ = std::current_exception();
  } catch (const IoError&) {
    failure_ = std::current_exception();
  }
  if (source_.next_index() < end) end_ = source_.next_index();
  const double growth = std::min(
      {4.0, kMostSeconds / watch.seconds(), kMostBytes / static_cast<double>(lines.size() + 1)});
  at_once_ = std::max<std::uint64_t>(static_cast<double>(at_once_) * growth, threads_);
}

Counts append_lines(Source& source, Task& task, int threads, std::string& lines) {
  Counts counts;
  PipelineOutput output{[&](std::string_view bytes) { lines += bytes; },
                        [&](const Batch& batch) { counts += batch.counts; }};
  if (Reduction* const reduction = task.reduction()) {
    output.take_notes = [=](const Notes& notes) { reduction->take(notes); };
  }
  StageTimes unused;
  run_pipeline(source, task, {.threads = threads}, output, unused);
  return counts;
}

}  // namespace gridwalk::python
