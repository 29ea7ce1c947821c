// The one place that schedules batches: hand out in order, work in parallel, write in order.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <limits>

#include "engine/io/compression.h"
#include "engine/records/record_reader.h"
#include "engine/run/pipeline/task.h"

namespace gridwalk {

constexpr std::uint64_t kEveryRecord = std::numeric_limits<std::uint64_t>::max();

// Cuts a source's records into batches. One thread at a time.
class BatchReader {
 public:
  // Throws UsageError for a file that cannot be read.
  explicit BatchReader(const Source& source) : end_(source.count.value_or(kEveryRecord)) {
    if (!source.count) reader_.emplace(source.files, source.input);
  }

  // As for a RecordReader.
  void check_forms() {
    if (reader_) reader_->check_forms();
  }
  void check_unchanged() const {
    if (reader_) reader_->check_unchanged();
  }

  void with_threads(int threads, const std::function<void()>& work) {
    reader_ ? reader_->with_threads(threads, work) : work();
  }

  // Before the first read.
  void start_at(Position start) {
    first_ = next_ = start.index;
    if (reader_ && start != Position{}) reader_->seek(start);
  }
  // It gives the records up to, but without, this index.
  void end_at(std::uint64_t end) { end_ = end; }
  std::uint64_t next_index() const { return next_; }

  const CallerBoards* caller = nullptr;

  // False at the end.
  bool read(Batch& batch, std::size_t most) {
    constexpr std::size_t kMostBytes = std::size_t{256} << 10;
    batch.caller = caller;
    batch.first_index = next_;
    batch.size = std::min<std::uint64_t>(most, end_ - next_);
    batch.end = Position{.index = next_ + batch.size};
    if (batch.size > 0 && reader_) {
      batch.size = reader_->read(batch.raw, batch.size, kMostBytes) ? batch.raw.size() : 0;
      batch.ahead = reader_->take_times();
      batch.end = reader_->position();
    }
    next_ += batch.size;
    batch.progress = progress();
    return batch.size > 0;
  }

 private:
  double progress() const {
    if (end_ == kEveryRecord) return reader_ ? reader_->progress() : -1;
    return end_ == first_ ? 1 : static_cast<double>(next_ - first_) / (end_ - first_);
  }

  std::optional<RecordReader> reader_;
  std::uint64_t first_ = 0;
  std::uint64_t next_ = 0;
  std::uint64_t end_;
};

// Seconds in each part that only one thread can be in at a time.
struct SerialTimes {
  double stream = 0;  // reading and unpacking the current file, as far as that goes in order
  double cut = 0;     // handing out records, and cutting those that were not cut ahead
  double settle = 0;
  double write = 0;  // with adding to a reduction, and the rest of a batch that paused

  // Its seconds, and what it does.
  std::pair<double, std::string_view> busiest() const {
    return std::max<std::pair<double, std::string_view>>({{stream, "unpacking the input"},
                                                          {cut, "reading the input"},
                                                          {settle, "dropping repeats"},
                                                          {write, "writing the output"}});
  }
};

// Seconds in each stage, added up over the threads.
struct StageTimes {
  double read = 0;
  double work = 0;
  double compress = 0;
  double write = 0;
  SerialTimes serial{};
  int threads = 0;

  // For writing that is no batch's.
  void add_to_write(double seconds) {
    write += seconds;
    serial.write += seconds;
  }
};

struct PipelineOptions {
  bool fail_fast = false;
  Compression compression = Compression::kNone;
};

// These are called for one batch at a time, in order.
struct PipelineOutput {
  TakeText write;
  std::function<void(const Batch& batch)> batch_written;

  // If there is one, it gets the error lines in place of `write`, and not compressed.
  TakeText write_errors{};
  std::function<void(RowSink& sink)> commit = &RowSink::commit;
};

// It throws Interrupted soon after this thread's token asks it to stop. Whatever it throws, every
// batch before the one at fault has been written.
void run_pipeline(BatchReader& reader, const Task& task, const PipelineOptions& options,
                  const PipelineOutput& output, StageTimes& times);

// For output that is no job's: the lines of the records, and then what follows the last of them.
Counts write_lines(BatchReader& reader, const Task& task, const TakeText& take);
void write_ending(const Task& task, const Counts& counts, const TakeText& take);

// Both, after the header, for all of the task's source.
Counts run_task(const Task& task, const TakeText& take);

}  // namespace gridwalk
