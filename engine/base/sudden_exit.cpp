#include "engine/base/sudden_exit.h"

#include <exception>
#include <utility>
#include <vector>

namespace gridwalk {
namespace {

struct ExitActions {
  std::recursive_mutex mutex;
  std::vector<const std::function<void()>*> oldest_first;
};

// Never destroyed: a thread may be waiting on it as the process ends.
ExitActions& exit_actions() {
  static auto* const actions = new ExitActions;
  return *actions;
}

}  // namespace

AtSuddenExit::AtSuddenExit(std::function<void()> action) : action_(std::move(action)) {
  const auto hold = hold_off_sudden_exit();
  exit_actions().oldest_first.push_back(&action_);
}

AtSuddenExit::~AtSuddenExit() {
  const auto hold = hold_off_sudden_exit();
  std::erase(exit_actions().oldest_first, &action_);
}

std::unique_lock<std::recursive_mutex> hold_off_sudden_exit() {
  return std::unique_lock(exit_actions().mutex);
}

void begin_sudden_exit() {
  exit_actions().mutex.lock();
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
