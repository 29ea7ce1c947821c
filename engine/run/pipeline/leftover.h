// The records that a batch gives up because they have proved more expensive than it was sized for.
// They are read again in smaller batches, as from a BatchReader. One thread at a time.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <utility>

#include "engine/run/pipeline/batch.h"

namespace gridwalk {

class Leftover {
 public:
  // Leaves `batch` with its first `kept` records. Its raw bytes must stay until all are read.
  Leftover(Batch& batch, std::size_t kept)
      : whole_(batch),
        next_(kept),
        size_(std::exchange(batch.size, kept)),
        longest_((size_ - kept + 3) / 4),
        end_(std::exchange(batch.end, std::nullopt)) {}

  // False at the end.
  bool read(Batch& piece, std::size_t most) {
    piece.first_index = whole_.first_index + next_;
    piece.size = std::min({most, longest_, size_ - next_});
    piece.progress = whole_.progress;
    piece.caller = whole_.caller;
    if (whole_.raw.layout) copy_records(piece);
    next_ += piece.size;
    piece.end = next_ == size_ ? end_ : std::nullopt;
    return piece.size > 0;
  }

 private:
  void copy_records(Batch& piece) const {
    RawBatch& raw = piece.raw;
    raw.layout = whole_.raw.layout;
    raw.input = whole_.raw.input;
    raw.first_index = piece.first_index;
    raw.clear();
    for (std::size_t i = next_; i < next_ + piece.size; ++i) raw.add(whole_.raw[i]);
  }

  const Batch& whole_;
  std::size_t next_;
  std::size_t size_;
  std::size_t longest_;  // a piece can leave a leftover too, and this keeps the nesting shallow
  std::optional<Position> end_;
};

}  // namespace gridwalk
