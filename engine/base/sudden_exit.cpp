#include "engine/base/sudden_exit.h"

#include <exception>
#include <shared_mutex>
#include <utility>
#include <vector>

namespace gridwalk {
namespace {

struct ExitActions {
  std::shared_mutex exit_mutex;
  std::mutex list_mutex;
  std::vector<const std::function<void()>*> oldest_first;
};

// Never destroyed: a thread may be waiting on it as the process ends.
ExitActions& exit_actions() {
  static auto* const actions = new ExitActions;
  return *actions;
}

thread_local int holds_of_thread = 0;

}  // namespace

AtSuddenExit::AtSuddenExit(std::function<void()> action) : action_(std::move(action)) {
  const auto hold = hold_off_sudden_exit();
  const std::scoped_lock lock(exit_actions().list_mutex);
  exit_actions().oldest_first.push_back(&action_);
}

AtSuddenExit::~AtSuddenExit() {
  const auto hold = hold_off_sudden_exit();
  const std::scoped_lock lock(exit_actions().list_mutex);
  std::erase(exit_actions().oldest_first, &action_);
}

void SuddenExitLock::lock() {
  if (holds_of_thread++ == 0) exit_actions().exit_mutex.lock_shared();
}

void SuddenExitLock::unlock() {
  if (--holds_of_thread == 0) exit_actions().exit_mutex.unlock_shared();
}

std::unique_lock<SuddenExitLock> hold_off_sudden_exit() {
  static SuddenExitLock lock;
  return std::unique_lock(lock);
}

void begin_sudden_exit() {
  exit_actions().exit_mutex.lock();
  ++holds_of_thread;
  // One at a time, since an action may end the life of an older one.
  for (auto& actions = exit_actions().oldest_first; !actions.empty();) {
    const std::function<void()>& action = *actions.back();
    actions.pop_back();
    try {
      action();
    } catch (const std::exception&) {
      // The others may still succeed.
    }
  }
}

}  // namespace gridwalk
