// Time, for logs and for pacing. It never decides a result.
#pragma once

#include <chrono>
#include <ctime>

namespace gridwalk {

class Stopwatch {
 public:
  double seconds() const { return std::chrono::duration<double>(Clock::now() - start_).count(); }

  // The time so far; then starts again.
  double lap() {
    const double elapsed = seconds();
    start_ = Clock::now();
    return elapsed;
  }

 private:
  using Clock = std::chrono::steady_clock;

  Clock::time_point start_ = Clock::now();
};

// Of the processor, spent on this thread so far.
inline double thread_seconds() {
  timespec time{};
  ::clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

// A moment in the near future, cheap to ask about.
class Deadline {
 public:
  Deadline() = default;  // never
  explicit Deadline(std::chrono::milliseconds from_now) : end_(now() + from_now) {}

  bool has_passed() const { return end_ != kNever && now() > end_; }

 private:
  static constexpr std::chrono::nanoseconds kNever = std::chrono::nanoseconds::max();

  // It is a few milliseconds behind, and cheaper to read than the exact clock.
  static std::chrono::nanoseconds now() {
    timespec time{};
    ::clock_gettime(CLOCK_MONOTONIC_COARSE, &time);
    return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
  }

  std::chrono::nanoseconds end_ = kNever;
};

}  // namespace gridwalk
