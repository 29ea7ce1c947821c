// The budget of a search.
#pragma once

#include <cstdint>

#include "core/stop_token.h"

namespace gridwalk::boggle {

constexpr std::uint64_t kStepsPerBoard = 500'000'000;  // at least

// Steps left for one board. Counted, not timed, so that a result is the same everywhere.
class StepLimit {
 public:
  explicit StepLimit(std::uint64_t steps = 0) : left_(static_cast<std::int64_t>(steps)) {}

  void spend(std::uint64_t steps) {
    left_ -= static_cast<std::int64_t>(steps);
    check_for_stop_sometimes(left_, steps);
  }
  bool spent() const { return left_ < 0; }
  std::uint64_t left() const { return spent() ? 0 : left_; }

 private:
  std::int64_t left_;
};

}  // namespace gridwalk::boggle
