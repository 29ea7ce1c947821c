// Lets a caller stop work that is deep in one board or one list. Long loops call check_for_stop()
// every few milliseconds, and that does nothing unless their thread has a StopCheck.
#pragma once

#include <cstdint>
#include <functional>
#include <utility>

namespace gridwalk {

// While it lives, this thread's checks call `check`, which stops the work by throwing. A solver
// that was stopped may only be destroyed.
class StopCheck {
 public:
  using Check = std::function<void()>;

  explicit StopCheck(const Check* check) : outer_(std::exchange(current(), check)) {}
  StopCheck(const StopCheck&) = delete;
  StopCheck& operator=(const StopCheck&) = delete;
  ~StopCheck() { current() = outer_; }

  static const Check* of_this_thread() { return current(); }

 private:
  static const Check*& current() {
    thread_local const Check* check = nullptr;
    return check;
  }

  const Check* outer_;
};

[[gnu::noinline]] inline void check_for_stop() {
  if (const StopCheck::Check* const check = StopCheck::of_this_thread()) (*check)();
}

// For a loop of small steps, whose count goes from `count` to `count + more`.
inline void check_for_stop_sometimes(std::uint64_t count, std::uint64_t more = 1) {
  constexpr int kBitsBetweenChecks = 16;
  if ((count ^ (count + more)) >> kBitsBetweenChecks != 0) [[unlikely]] {
    check_for_stop();
  }
}

}  // namespace gridwalk
