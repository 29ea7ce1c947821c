// What must still be done if the process has to end before a run can unwind, as when a signal finds
// it deep in one record or blocked on a pipe. Any thread.
#pragma once

#include <functional>
#include <mutex>

namespace gridwalk {

// While it lives, a sudden exit calls `action` first, on another thread.
class AtSuddenExit {
 public:
  explicit AtSuddenExit(std::function<void()> action);
  AtSuddenExit(const AtSuddenExit&) = delete;
  AtSuddenExit& operator=(const AtSuddenExit&) = delete;
  ~AtSuddenExit();

 private:
  std::function<void()> action_;
};

// A lock that any number of threads may hold, each any number of times.
struct SuddenExitLock {
  static void lock();
  static void unlock();
};

// Keep the result while changing what an action reads, and not while waiting on a pipe.
// Once a sudden exit has begun, this never returns.
[[nodiscard]] std::unique_lock<SuddenExitLock> hold_off_sudden_exit();

// Calls the actions, the newest first. The caller then ends the process.
void begin_sudden_exit();

}  // namespace gridwalk
