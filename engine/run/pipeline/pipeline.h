// The one place that schedules batches: hand out in order, work in parallel, write in order.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <limits>

#include "engine/io/compression.h"
#include "engine/records/record_reader.h"
#include "engine/run/pipeline/carrier.h"
#include "engine/run/pipeline/stage_times.h"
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

  std::vector<std::string> inputs() const {
    return reader_ ? reader_->inputs() : std::vector<std::string>();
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
  // If this says so, a read gives nothing, and a later run may go on from there.
  std::function<bool()> wants_pause{};
  bool is_at_end() const { return next_ == end_; }

  // False at the end.
  bool read(Batch& batch, std::size_t most) {
    constexpr std::size_t kMostBytes = std::size_t{256} << 10;
    if (wants_pause && wants_pause()) return false;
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
    if (batch.size == 0) end_ = next_;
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

struct PipelineOptions {
  bool fail_fast = false;
  Compression compression = Compression::kNone;
  std::optional<std::uint64_t> errors_allowed{};  // the run ends with the line of the next one

  CarrierPool* pool = nullptr;  // of that compression, in place of one of its own
  // If the caller is one of so many threads of a run, the idle ones help, and none is started.
  std::optional<int> threads_at_hand{};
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
Counts write_lines(BatchReader& reader, const Task& task, const TakeText& take,
                   CarrierPool* pool = nullptr);
void write_ending(const Task& task, const Counts& counts, const TakeText& take);

// Both, after the header, for all of the task's source.
Counts run_task(const Task& task, const TakeText& take);

}  // namespace gridwalk
