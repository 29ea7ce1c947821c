// Counts a worker's values of one field, so that the ordered stage gets a note for each different
// value, and not for each board. One thread at a time.
#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "engine/pipeline/reduction.h"

namespace gridwalk {

class Counter {
 public:
  // It takes eight bytes for each value below `limit`.
  Counter(Field field, std::size_t limit) : field_(field), times_(limit), met_(limit + 1) {}

  Field field() const { return field_; }

  // Each is below the limit.
  void add_each(std::span<const std::uint32_t> values) {
    std::uint32_t* const times = times_.data();
    std::uint32_t* next = met_.data() + different_;
    for (const std::uint32_t value : values) {
      *next = value;
      next += times[value]++ == 0 ? 1 : 0;
    }
    different_ = next - met_.data();
  }

  void add(std::uint64_t value, Notes& notes) {
    if (value >= times_.size()) return notes.counts.push_back({value, 1, field_});
    const auto small = static_cast<std::uint32_t>(value);
    add_each({&small, 1});
  }

  void empty_into(Notes& notes) {
    for (const std::uint32_t value : std::span(met_).first(std::exchange(different_, 0))) {
      notes.counts.push_back({value, std::exchange(times_[value], 0), field_});
    }
  }

 private:
  Field field_;
  std::vector<std::uint32_t> times_;
  std::vector<std::uint32_t> met_;  // the values with a count, so that no other is looked at
  std::size_t different_ = 0;
};

}  // namespace gridwalk
