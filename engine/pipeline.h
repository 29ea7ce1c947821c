// The one place that schedules batches: read in order, work in parallel, write in order.
#pragma once

#include <atomic>
#include <functional>
#include <string_view>

#include "engine/output/compression.h"
#include "engine/source.h"
#include "engine/task.h"

namespace gridwalk {

// Seconds in each stage, added up over the threads.
struct StageTimes {
  double read = 0;
  double work = 0;
  double compress = 0;
  double write = 0;
};

struct PipelineOptions {
  int threads = 1;
  bool fail_fast = false;
  Compression compression = Compression::kNone;
  const std::atomic<bool>* stop = nullptr;  // once set, the run soon throws Interrupted
};

// Both are called for one batch at a time, in order.
struct PipelineOutput {
  std::function<void(std::string_view bytes)> write;
  std::function<void(const Batch& batch, double progress)> batch_written;
};

// Whatever it throws, every batch before the one at fault has been written.
void run_pipeline(Source& source, Task& task, const PipelineOptions& options,
                  const PipelineOutput& output, StageTimes& times);

// For records that are already in memory: calls `body` with consecutive ranges of the numbers below
// `count`, each at most `most` long, on up to `threads` threads. It may share out work itself.
void for_each_range(std::size_t count, std::size_t most, int threads,
                    const std::function<void(std::size_t first, std::size_t end)>& body);

// From inside a worker: calls `body` with each number below `count`, on any idle threads.
void share_out(std::size_t count, const std::function<void(std::size_t)>& body);

}  // namespace gridwalk
