// Where the pipeline's records come from: files, or just a count. One thread at a time.
#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>

#include "engine/records/record_reader.h"
#include "engine/run/pipeline/batch.h"

namespace gridwalk {

constexpr std::uint64_t kEveryRecord = std::numeric_limits<std::uint64_t>::max();

// Gives the records from `start` up to, but without, index `end`.
class Source {
 public:
  // With no reader, records are only their indices.
  Source(RecordReader* reader, Position start, std::uint64_t end)
      : reader_(reader), first_(start.index), next_(start.index), end_(end) {
    if (reader_ != nullptr && start != Position{}) reader_->seek(start);
  }

  // For a front that takes its records a run at a time.
  std::uint64_t next_index() const { return next_; }
  void set_end(std::uint64_t end) { end_ = end; }

  // False at the end.
  bool read(Batch& batch, std::size_t most) {
    constexpr std::size_t kMostBytes = std::size_t{256} << 10;
    batch.first_index = next_;
    batch.size = std::min<std::uint64_t>(most, end_ - next_);
    batch.end = Position{.index = next_ + batch.size};
    if (batch.size > 0 && reader_ != nullptr) {
      batch.size = reader_->read(batch.raw, batch.size, kMostBytes) ? batch.raw.spans.size() : 0;
      batch.end = reader_->position();
    }
    next_ += batch.size;
    batch.progress = progress();
    return batch.size > 0;
  }

 private:
  double progress() const {
    if (end_ == kEveryRecord) return reader_ != nullptr ? reader_->progress() : -1;
    return end_ == first_ ? 1 : static_cast<double>(next_ - first_) / (end_ - first_);
  }

  RecordReader* reader_;
  std::uint64_t first_;
  std::uint64_t next_;
  std::uint64_t end_;
};

}  // namespace gridwalk
