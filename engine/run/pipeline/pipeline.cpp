#include "engine/run/pipeline/pipeline.h"

#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <memory>
#include <optional>

#include "engine/base/clock.h"
#include "engine/base/errors.h"
#include "engine/base/sudden_exit.h"
#include "engine/base/threads.h"

namespace gridwalk {
namespace {

constexpr std::size_t kMostBytesInFlight = std::size_t{128} << 20;
constexpr std::chrono::milliseconds kLongestBatch{50};

// Aims at batches long enough to hide the scheduling, and small enough to leave most of the cache
// to the solver. Larger ones compress better.
std::size_t next_batch_size(const Carrier& last, Compression compression) {
  constexpr double kLeastSeconds = 0.0003;
  constexpr double kMostSeconds = 0.01;
  constexpr double kMostBytes = 512 << 10;
  const double bytes_wanted = compression == Compression::kNone ? kMostBytes / 4 : kMostBytes;
  const double seconds = last.times.work + 1e-9;
  const auto bytes = static_cast<double>(last.line_bytes + 1);
  const auto size = static_cast<double>(last.batch.size);
  const double growth = std::min({kMostSeconds / seconds, kMostBytes / bytes,
                                  std::max(bytes_wanted / bytes, kLeastSeconds / seconds)});
  // A batch may be short only because its block or file ended.
  const double most = std::max(4 * size, static_cast<double>(last.size_wanted));
  return std::clamp<std::size_t>(std::min(size * growth, most), 1, 1 << 16);
}

// What a pipeline shares with those inside it.
struct Run {
  const Task& task;
  const PipelineOptions& options;
  const PipelineOutput& output;
  StageTimes& times;
  CarrierPool& pool;
  StopToken stop{StopScope::token()};  // also once a batch has ended the run
  std::uint64_t errors_left = options.errors_allowed.value_or(UINT64_MAX);

  bool is_halted() const { return stop.stop_requested(); }
};

class Pipeline {
 public:
  using Reader = std::function<bool(Batch& batch, std::size_t most)>;

  Pipeline(Run& run, std::atomic<std::size_t>& batch_size) : run_(run), batch_size_(batch_size) {
    // One thread keeps one batch, so that it never waits for input while it holds a result.
    // More need enough to stay busy while the batch that is next to be written is not done.
    const int each = run.task.has_slow_records ? 256 : 3;
    most_batches_ = run.times.threads == 1 ? 1 : each * run.times.threads;
  }

  void drain(Reader reader) {
    reader_ = std::move(reader);
    while (!input_ended_ && !run_.is_halted()) run_until_heavy();
    if (failure_) std::rethrow_exception(failure_);
    check_for_stop();
    if (read_failure_ && !run_.is_halted()) std::rethrow_exception(read_failure_);
  }

 private:
  using Stage = void (Pipeline::*)(Carrier&);

  // Lets the pipeline drain when huge records are in flight: waiting inside a stage could take the
  // thread that an earlier batch needs.
  void run_until_heavy() {
    using tbb::filter_mode;
    auto stages = tbb::make_filter<void, Carrier*>(
        filter_mode::serial_in_order, [this](tbb::flow_control& control) {
          Carrier* carrier = bytes_in_flight_ < kMostBytesInFlight ? read() : nullptr;
          if (carrier == nullptr) control.stop();
          return carrier;
        });
    if (run_.task.keeps_memory()) {
      stages = stages & filter(filter_mode::parallel, &Pipeline::draft) &
               filter(filter_mode::serial_in_order, &Pipeline::settle);
    }
    tbb::parallel_pipeline(most_batches_,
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
    Carrier& carrier = run_.pool.take();
    Batch& batch = carrier.batch;
    const Stopwatch watch;
    carrier.size_wanted = batch_size_;
    try {
      input_ended_ = run_.is_halted() || !reader_(batch, carrier.size_wanted);
    } catch (...) {
      read_failure_ = std::current_exception();
      input_ended_ = true;
    }
    if (input_ended_) {
      batch.raw.release();
      run_.pool.give_back(carrier);
      return nullptr;
    }
    batch.counts = {};
    batch.last = false;
    batch.after_errors.clear();
    batch.notes_errors = run_.options.errors_allowed.has_value();
    batch.journal.clear();
    batch.fail_fast = run_.options.fail_fast;
    batch.errors_apart = static_cast<bool>(run_.output.write_errors);
    batch.stop = &run_.stop;
    carrier.leftover.reset();
    carrier.line_bytes = 0;
    carrier.raw_bytes = batch.raw.bytes.size();
    bytes_in_flight_ += carrier.raw_bytes;
    const double in_order = watch.seconds() - batch.ahead.waiting;
    carrier.times = {.read = in_order + batch.ahead.reading,
                     .serial = {.stream = batch.ahead.streaming, .cut = in_order}};
    return &carrier;
  }

  void equip(Carrier& carrier) const {
    const Task& task = run_.task;
    if (!carrier.sink || carrier.reduction != task.reduction) {
      carrier.sink = task.reduction ? task.reduction->make_sink(task.writer.get())
                                    : std::make_unique<RowSink>(task.writer.get());
      carrier.batch.sink = carrier.sink.get();
      carrier.reduction = task.reduction;
    }
    if (!carrier.worker) carrier.worker = task.make_worker();
  }

  // A failure waits in its batch, so that the one reported is the first in input order.
  void call_worker(Carrier& carrier, void (Worker::*step)(Batch&)) {
    if (carrier.batch.failure || carrier.batch.abandoned()) return;
    const StopScope scope(&run_.stop);
    const Stopwatch watch;
    try {
      equip(carrier);
      (*carrier.worker.*step)(carrier.batch);
      carrier.sink->end_batch();
    } catch (...) {
      carrier.batch.failure = std::current_exception();
    }
    carrier.times.work += watch.seconds();
  }

  void draft(Carrier& carrier) { call_worker(carrier, &Worker::draft); }
  void settle(Carrier& carrier) {
    const Stopwatch watch;
    call_worker(carrier, &Worker::settle);
    carrier.times.serial.settle = watch.seconds();
  }

  void work(Carrier& carrier) {
    Batch& batch = carrier.batch;
    batch.lines.clear();
    batch.error_lines.clear();
    batch.gathered_bytes = 0;
    const bool divisible = most_batches_ > 1 && !run_.task.keeps_memory();
    if (divisible && !carrier.leftover) fill_until_overdue(carrier);
    call_worker(carrier, &Worker::fill);
    carrier.line_bytes += batch.output_bytes();
    if (batch.counts.records == batch.size && !carrier.leftover) batch.raw.release();
    const Stopwatch watch;
    try {
      carrier.bytes = batch.lines.empty() ? "" : carrier.compressor.pack(batch.lines.view());
    } catch (...) {
      carrier.bytes = "";
      batch.failure = std::current_exception();
    }
    carrier.times.compress += watch.seconds();
  }

  // A batch is sized by what earlier records cost. If its own cost far more, in time or in bytes,
  // one thread would be left to do them while the others waited for its lines.
  void fill_until_overdue(Carrier& carrier) {
    Batch& batch = carrier.batch;
    batch.deadline = Deadline(kLongestBatch);
    call_worker(carrier, &Worker::fill);
    batch.deadline = {};
    if (batch.failure || batch.failed_fast() || batch.abandoned()) return;
    const std::size_t begun = batch.counts.records + carrier.worker->records_in_hand();
    if (begun < batch.size) carrier.leftover.emplace(batch, begun);
  }

  void write(Carrier& carrier) {
    Stopwatch watch;
    try {
      if (!carrier.batch.abandoned()) write_whole_batch(carrier);
      if (!run_.task.has_slow_records) {
        batch_size_ = next_batch_size(carrier, run_.options.compression);
      }
      if (carrier.leftover && !carrier.batch.abandoned()) {
        carrier.times.serial.write = watch.seconds();
        write_leftover(*carrier.leftover);  // whose stages count for themselves
        watch.lap();
      }
    } catch (...) {
      failure_ = std::current_exception();
      run_.stop.request_stop();
    }
    bytes_in_flight_ -= carrier.raw_bytes;
    carrier.batch.raw.release();
    carrier.batch.lines.release();
    carrier.compressor.release();
    // They may have been left in the middle of a record.
    if (run_.is_halted()) {
      carrier.worker.reset();
      carrier.sink.reset();
      carrier.batch.failure = nullptr;
    }
    const auto hold = hold_off_sudden_exit();
    carrier.times.serial.write += watch.seconds();
    run_.times.add(carrier.times);
    run_.pool.give_back(carrier);
  }

  void write_whole_batch(Carrier& carrier) {
    const Batch& batch = carrier.batch;
    for (;; work(carrier)) {
      const Stopwatch watch;
      if (batch.after_errors.size() > run_.errors_left) end_at_error(carrier);
      run_.output.write(carrier.bytes);
      if (!batch.error_lines.empty()) run_.output.write_errors(batch.error_lines.view());
      if (carrier.sink && carrier.reduction == run_.task.reduction && carrier.reduction)
        run_.output.commit(*carrier.sink);
      if (batch.failure) std::rethrow_exception(batch.failure);
      const bool whole = batch.counts.records == batch.size || batch.failed_fast();
      if (whole) run_.output.batch_written(batch);
      carrier.times.write += watch.seconds();
      if (whole || batch.abandoned()) break;
    }
    run_.errors_left -= batch.counts.errors;
    if (batch.last || batch.failed_fast()) run_.stop.request_stop();
  }

  // At the first that is not allowed, so that a stream's lines do not depend on the batches.
  void end_at_error(Carrier& carrier) const {
    Batch& batch = carrier.batch;
    const auto [line_bytes, error_bytes, counts] = batch.after_errors[run_.errors_left];
    batch.lines.truncate(line_bytes);
    batch.error_lines.truncate(error_bytes);
    batch.counts = counts;
    batch.size = ++batch.counts.records;
    batch.failure = nullptr;
    batch.last = true;
    carrier.bytes = batch.lines.empty() ? "" : carrier.compressor.pack(batch.lines.view());
  }

  // Isolated, or this thread could take up the read stage and block on an idle pipe.
  void write_leftover(Leftover& leftover) {
    std::atomic<std::size_t> batch_size = 1;
    tbb::this_task_arena::isolate([&] {
      Pipeline(run_, batch_size).drain([&](Batch& piece, std::size_t most) {
        return leftover.read(piece, most);
      });
    });
  }

  Run& run_;
  Reader reader_;
  std::size_t most_batches_;

  std::atomic<std::size_t>& batch_size_;
  std::atomic<std::size_t> bytes_in_flight_ = 0;

  // The read stage's own.
  bool input_ended_ = false;
  std::exception_ptr read_failure_;

  // The write stage's own.
  std::exception_ptr failure_;
};

}  // namespace

void run_pipeline(BatchReader& reader, const Task& task, const PipelineOptions& options,
                  const PipelineOutput& output, StageTimes& times) {
  const auto run_on = [&](int threads) {
    {
      const auto hold = hold_off_sudden_exit();
      times.threads = threads;
    }
    CarrierPool own_pool(options.compression);
    Run run{task, options, output, times, options.pool != nullptr ? *options.pool : own_pool};
    reader.with_threads(threads, [&] {
      Pipeline(run, run.pool.batch_size).drain([&](Batch& batch, std::size_t most) {
        return reader.read(batch, most);
      });
    });
  };
  if (!options.threads_at_hand) return run_on_threads(task.machine.thread_count(), run_on);
  // Or this thread could begin another input's run inside this one.
  tbb::this_task_arena::isolate([&] { run_on(*options.threads_at_hand); });
}

Counts write_lines(BatchReader& reader, const Task& task, const TakeText& take, CarrierPool* pool) {
  Counts counts;
  StageTimes unused;
  run_pipeline(reader, task, {.pool = pool},
               {take, [&](const Batch& batch) { counts += batch.counts; }}, unused);
  return counts;
}

void write_ending(const Task& task, const Counts& counts, const TakeText& take) {
  if (task.reduction) task.reduction->write(counts, take);
  if (task.footer) take(task.footer(/*is_stopped=*/false));
}

Counts run_task(const Task& task, const TakeText& take) {
  BatchReader reader(task.source);
  reader.check_forms();
  if (!task.reduction) take(task.header());
  const Counts counts = write_lines(reader, task, take);
  reader.check_unchanged();
  write_ending(task, counts, take);
  return counts;
}

}  // namespace gridwalk
