#include "engine/pipeline.h"

#include <tbb/global_control.h>
#include <tbb/parallel_for.h>
#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <deque>

#include "engine/errors.h"
#include "engine/stopwatch.h"

namespace gridwalk {
namespace {

constexpr std::size_t kMostBytesInFlight = std::size_t{128} << 20;

// A batch with all that is needed to work on it. The worker belongs to the batch and not to a
// thread, so that it can pause when the batch is full and go on in the write stage.
struct Carrier {
  Batch batch;
  std::unique_ptr<Worker> worker;
  Compressor compressor;
  std::string_view bytes;  // the lines as they are to be written
  std::size_t line_bytes = 0;
  std::size_t raw_bytes = 0;
  double progress = 0;
  StageTimes times;

  explicit Carrier(Compression compression) : compressor(compression) {}
};

// Aims at batches long enough to hide the scheduling, and small enough to stay in the cache.
std::size_t next_batch_size(const Carrier& last) {
  constexpr double kSeconds = 0.01;
  constexpr double kBytes = 512 << 10;
  const double growth = std::min({4.0, kSeconds / (last.times.work + 1e-9),
                                  kBytes / static_cast<double>(last.line_bytes + 1)});
  return std::clamp<std::size_t>(static_cast<double>(last.batch.size) * growth, 1, 1 << 16);
}

class Pipeline {
 public:
  Pipeline(Source& source, Task& task, const PipelineOptions& options, const PipelineOutput& output,
           StageTimes& times)
      : source_(source), task_(task), options_(options), output_(output), times_(times) {
    // One thread keeps one batch, so that it never waits for input while it holds a result.
    const int carriers = options.threads == 1 ? 1 : 3 * options.threads;
    for (int i = 0; i < carriers; ++i) ring_.emplace_back(options.compression);
  }

  void run() {
    while (!input_ended_ && !halted_) run_until_heavy();
    if (failure_) std::rethrow_exception(failure_);
    if (stop_requested()) throw Interrupted();
    if (read_failure_ && !halted_) std::rethrow_exception(read_failure_);
  }

 private:
  using Stage = void (Pipeline::*)(Carrier&);

  // Lets the pipeline drain when huge records are in flight: waiting inside a stage could take the
  // thread that an earlier batch needs.
  void run_until_heavy() {
    using tbb::filter_mode;
    next_carrier_ = 0;
    auto stages = tbb::make_filter<void, Carrier*>(
        filter_mode::serial_in_order, [this](tbb::flow_control& control) {
          Carrier* carrier = bytes_in_flight_ < kMostBytesInFlight ? read() : nullptr;
          if (carrier == nullptr) control.stop();
          return carrier;
        });
    if (task_.keeps_memory()) {
      stages = stages & filter(filter_mode::parallel, &Pipeline::draft) &
               filter(filter_mode::serial_in_order, &Pipeline::settle);
    }
    tbb::parallel_pipeline(ring_.size(),
                           stages & filter(filter_mode::parallel, &Pipeline::work) &
                               tbb::make_filter<Carrier*, void>(filter_mode::serial_in_order,
                                                                [this](Carrier* c) { write(*c); }));
  }

  tbb::filter<Carrier*, Carrier*> filter(tbb::filter_mode mode, Stage stage) {
    return tbb::make_filter<Carrier*, Carrier*>(mode, [this, stage](Carrier* carrier) {
      (this->*stage)(*carrier);
      return carrier;
    });
  }

  Carrier* read() {
    Carrier& carrier = ring_[next_carrier_++ % ring_.size()];
    Batch& batch = carrier.batch;
    const Stopwatch watch;
    try {
      input_ended_ = halted_ || stop_requested() || !source_.read(batch, batch_size_);
    } catch (...) {
      read_failure_ = std::current_exception();
      input_ended_ = true;
    }
    if (input_ended_) return nullptr;
    batch.counts = {};
    batch.journal.clear();
    batch.fail_fast = options_.fail_fast;
    batch.halted = &halted_;
    batch.stop = options_.stop;
    carrier.line_bytes = 0;
    carrier.raw_bytes = batch.raw.bytes.size();
    carrier.progress = source_.progress();
    carrier.times = {.read = watch.seconds()};
    bytes_in_flight_ += carrier.raw_bytes;
    return &carrier;
  }

  // A failure waits in its batch, so that the one reported is the first in input order.
  void call_worker(Carrier& carrier, void (Worker::*step)(Batch&)) {
    if (carrier.batch.failure || carrier.batch.abandoned()) return;
    const Stopwatch watch;
    try {
      if (!carrier.worker) carrier.worker = task_.make_worker();
      (*carrier.worker.*step)(carrier.batch);
    } catch (...) {
      carrier.batch.failure = std::current_exception();
    }
    carrier.times.work += watch.seconds();
  }

  void draft(Carrier& carrier) { call_worker(carrier, &Worker::draft); }
  void settle(Carrier& carrier) { call_worker(carrier, &Worker::settle); }

  void work(Carrier& carrier) {
    Batch& batch = carrier.batch;
    batch.lines.clear();
    call_worker(carrier, &Worker::fill);
    carrier.line_bytes += batch.lines.size();
    if (batch.counts.records == batch.size) batch.raw.bytes.release();
    const Stopwatch watch;
    carrier.bytes = batch.lines.empty() ? "" : carrier.compressor.pack(batch.lines.view());
    carrier.times.compress += watch.seconds();
  }

  void write(Carrier& carrier) {
    try {
      if (!carrier.batch.abandoned()) write_whole_batch(carrier);
    } catch (...) {
      failure_ = std::current_exception();
      halted_ = true;
    }
    bytes_in_flight_ -= carrier.raw_bytes;
    batch_size_ = next_batch_size(carrier);
    carrier.batch.lines.release();
    carrier.compressor.release();
    times_.read += carrier.times.read;
    times_.work += carrier.times.work;
    times_.compress += carrier.times.compress;
    times_.write += carrier.times.write;
  }

  void write_whole_batch(Carrier& carrier) {
    const Batch& batch = carrier.batch;
    for (;; work(carrier)) {
      const Stopwatch watch;
      output_.write(carrier.bytes);
      if (batch.failure) std::rethrow_exception(batch.failure);
      const bool whole = batch.counts.records == batch.size || batch.failed_fast();
      if (whole) output_.batch_written(batch, carrier.progress);
      carrier.times.write += watch.seconds();
      if (whole || batch.abandoned()) break;
    }
    if (batch.last || batch.failed_fast()) halted_ = true;
  }

  bool stop_requested() const { return options_.stop != nullptr && *options_.stop; }

  Source& source_;
  Task& task_;
  const PipelineOptions& options_;
  const PipelineOutput& output_;
  StageTimes& times_;
  std::deque<Carrier> ring_;

  std::atomic<bool> halted_ = false;
  std::atomic<std::size_t> batch_size_ = 1;
  std::atomic<std::size_t> bytes_in_flight_ = 0;

  // The read stage's own.
  std::size_t next_carrier_ = 0;
  bool input_ended_ = false;
  std::exception_ptr read_failure_;

  // The write stage's own.
  std::exception_ptr failure_;
};

}  // namespace

void run_pipeline(Source& source, Task& task, const PipelineOptions& options,
                  const PipelineOutput& output, StageTimes& times) {
  const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, options.threads);
  tbb::task_arena arena(options.threads);
  Pipeline pipeline(source, task, options, output, times);
  arena.execute([&] { pipeline.run(); });
}

void for_each_range(std::size_t count, std::size_t most, int threads,
                    const std::function<void(std::size_t first, std::size_t end)>& body) {
  const std::size_t length = std::clamp<std::size_t>(count / threads / 4, 1, most);
  tbb::task_arena(std::min(threads, tbb::info::default_concurrency())).execute([&] {
    tbb::parallel_for(std::size_t{0}, count, length,
                      [&](std::size_t first) { body(first, std::min(first + length, count)); });
  });
}

// Isolated, or the waiting thread could take up the read stage and block on an idle pipe.
void share_out(std::size_t count, const std::function<void(std::size_t)>& body) {
  tbb::this_task_arena::isolate([&] { tbb::parallel_for(std::size_t{0}, count, body); });
}

}  // namespace gridwalk
