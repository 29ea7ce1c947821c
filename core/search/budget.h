// The work that one word may still cost, counted in steps rather than time so that a verdict is
// the same on every machine. A step is about what it costs to try one cell.
#pragma once

#include <algorithm>
#include <cstdint>

namespace gridwalk::search {

class Budget {
 public:
  explicit Budget(std::uint64_t steps) : left_(steps) {}

  std::uint64_t left() const { return left_; }
  bool spent() const { return left_ == 0; }
  void charge(std::uint64_t steps) { left_ -= std::min(steps, left_); }

  // Runs `work(Budget&)` on at most `steps` of this budget, and charges what it used.
  template <typename Work>
  auto lend(std::uint64_t steps, Work work) {
    const std::uint64_t lent = std::min(steps, left_);
    Budget part(lent);
    const auto result = work(part);
    charge(lent - part.left());
    return result;
  }

 private:
  std::uint64_t left_;
};

}  // namespace gridwalk::search
