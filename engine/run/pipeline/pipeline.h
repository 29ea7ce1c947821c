// The one place that schedules batches: read in order, work in parallel, write in order.
#pragma once

#include <functional>
#include <string_view>

#include "engine/io/compression.h"
#include "engine/run/pipeline/batch_reader.h"
#include "engine/run/pipeline/task.h"

namespace gridwalk {

// Seconds in each stage, added up over the threads.
struct StageTimes {
  double read = 0;
  double work = 0;
  double compress = 0;
  double write = 0;
  int threads = 0;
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
