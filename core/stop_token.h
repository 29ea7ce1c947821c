// The one way to stop work early. Whoever may want a stop owns a token, and puts it in scope on the
// thread that starts the work. Long loops call check_for_stop() every few milliseconds.
#pragma once

#include <atomic>
#include <cstdint>
#include <exception>
#include <functional>
#include <utility>

namespace gridwalk {

// The work was asked to stop. A solver that it passes through may only be destroyed.
struct Interrupted : std::exception {};

// Safe on any thread, and in a signal handler.
class StopToken {
 public:
  // A stop of the parent is a stop of this too.
  constexpr explicit StopToken(const StopToken* parent = nullptr) : parent_(parent) {}

  void request_stop() { is_requested_ = true; }
  bool stop_requested() const {
    return is_requested_ || (parent_ != nullptr && parent_->stop_requested());
  }

 private:
  const StopToken* parent_;
  std::atomic<bool> is_requested_ = false;
};

// Makes a token, or none, this thread's for as long as the scope lives.
class StopScope {
 public:
  // Looks for a reason to stop that cannot announce itself, such as a signal in Python.
  using Poll = std::function<void()>;

  explicit StopScope(const StopToken* token, const Poll* poll = current().poll)
      : outer_(std::exchange(current(), {token, poll})) {}
  StopScope(const StopScope&) = delete;
  StopScope& operator=(const StopScope&) = delete;
  ~StopScope() { current() = outer_; }

  static const StopToken* token() { return current().token; }
  static const Poll* poll() { return current().poll; }

 private:
  struct State {
    const StopToken* token;
    const Poll* poll;
  };

  static State& current() {
    thread_local State state{};
    return state;
  }

  State outer_;
};

[[gnu::noinline]] inline void check_for_stop() {
  if (StopScope::poll() != nullptr) (*StopScope::poll())();
  if (StopScope::token() != nullptr && StopScope::token()->stop_requested()) throw Interrupted();
}

// For a loop of small steps, whose count goes from `count` to `count + more`.
inline void check_for_stop_sometimes(std::uint64_t count, std::uint64_t more = 1) {
  constexpr int kBitsBetweenChecks = 16;
  if ((count ^ (count + more)) >> kBitsBetweenChecks != 0) [[unlikely]] {
    check_for_stop();
  }
}

}  // namespace gridwalk
