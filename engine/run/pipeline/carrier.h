// Batches with their workers, and the pool in which they wait between uses.
#pragma once

#include <atomic>
#include <deque>
#include <memory>
#include <mutex>
#include <optional>
#include <vector>

#include "engine/io/compression.h"
#include "engine/run/pipeline/leftover.h"
#include "engine/run/pipeline/stage_times.h"
#include "engine/run/pipeline/task.h"

namespace gridwalk {

// A batch with all that is needed to work on it. The worker belongs to the batch and not to a
// thread, so that it can pause when the batch is full and go on in the write stage.
struct Carrier {
  Batch batch;
  std::unique_ptr<Worker> worker;
  std::shared_ptr<Reduction> reduction;  // that its sink is of
  std::unique_ptr<RowSink> sink;
  Compressor compressor;
  std::string_view bytes;  // the lines as they are to be written
  std::size_t size_wanted = 0;
  std::size_t line_bytes = 0;
  std::size_t raw_bytes = 0;
  std::optional<Leftover> leftover;
  StageTimes times;

  explicit Carrier(Compression compression) : compressor(compression) {}
};

// A worker is expensive to set up, so there are only as many as were ever busy at once. Runs of one
// task on several inputs may share a pool, which the task must outlive. Safe on any thread.
class CarrierPool {
 public:
  explicit CarrierPool(Compression compression = Compression::kNone) : compression_(compression) {}

  // The one that was used last, whose memory is the likeliest to be in a cache.
  Carrier& take() {
    const std::scoped_lock lock(mutex_);
    if (idle_.empty()) {
      idle_.reserve(2 * all_.size() + 1);  // so that giving one back cannot fail
      return all_.emplace_back(compression_);
    }
    Carrier& carrier = *idle_.back();
    idle_.pop_back();
    return carrier;
  }

  void give_back(Carrier& carrier) {
    const std::scoped_lock lock(mutex_);
    idle_.push_back(&carrier);
  }

  // What the last batch showed to be a good number of records.
  std::atomic<std::size_t> batch_size = 1;

 private:
  Compression compression_;
  std::mutex mutex_;
  std::deque<Carrier> all_;
  std::vector<Carrier*> idle_;
};

}  // namespace gridwalk
