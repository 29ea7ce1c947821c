// The work that one word may still cost, counted in steps rather than time so that a verdict is
// the same on every machine. A step is about what it costs to try one cell.
#pragma once

#include <algorithm>
#include <cstdint>
#include "core/stop_token.h"

namespace gridwalk::search {

// What a search can say about a word. Only kUndecided depends on the budget.
enum class Verdict { kFound, kAbsent, kUndecided };

class Budget {
 public:
  explicit Budget(std::uint64_t steps) : limit_(steps) {}

  std::uint64_t left() const { return spent() ? 0 : limit_ - used_; }
  bool spent() const { return used_ >= limit_; }
  void charge(std::uint64_t steps) {
    check_for_stop_sometimes(used_, steps);
    used_ += steps;
  }

  // Runs `work(Budget&)` on at most `steps` of this budget, and charges what it used, with
  // any overrun.
  template <typename Work>
  auto lend(std::uint64_t steps, Work work) {
    Budget part(std::min(steps, left()));
    const auto result = work(part);
    charge(part.used_);
    return result;
  }

 private:
  std::uint64_t limit_;
  std::uint64_t used_ = 0;
};

}  // namespace gridwalk::search
