// Counts a worker's values of one field, so that the ordered stage gets a note for each different
// value, and not for each board. One thread at a time.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engine/run/pipeline/reduction.h"

namespace gridwalk {

// A count is one byte, so that the solver keeps most of the cache. One that wraps becomes a note.
class Counter {
 public:
  // It takes a byte for each value below `limit`.
  Counter(Field field, std::size_t limit)
      : field_(field), touched_(limit / kBlock + 1), times_(touched_.size() * kBlock) {}

  Field field() const { return field_; }

  // Each, with `offset` added, is below the limit.
  void add_each(std::span<const std::uint32_t> values, std::uint32_t offset, Notes& notes);

  void add(std::uint64_t value, Notes& notes) {
    if (value >= times_.size()) return notes.counts.push_back({value, 1, field_});
    const auto small = static_cast<std::uint32_t>(value);
    add_each({&small, 1}, 0, notes);
  }

  void empty_into(Notes& notes);

 private:
  static constexpr std::size_t kBlock = 64;

  Field field_;
  std::vector<std::uint8_t> touched_;  // for each block of counts
  std::vector<std::uint8_t> times_;
};

}  // namespace gridwalk
