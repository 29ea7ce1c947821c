// The threads that work runs on, and ways to share work among them. No thread outlives the call
// that started it, so a process may fork between calls.
#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <list>
#include <memory>
#include <mutex>
#include <optional>

namespace gridwalk {

constexpr int kEveryCpu = 0;

// Calls `work`, with other threads at hand for what it shares out, and tells it how many there are
// in all. That is fewer than `wanted`, with a warning, if the system refuses some.
// They share the caller's stop token. A caller that polls for a stop does only that.
void run_on_threads(int wanted, const std::function<void(int threads)>& work);

// For records that are already in memory: calls `body` with consecutive ranges of the numbers below
// `count`, on up to `threads` threads, or kEveryCpu. It may share out work itself.
void for_each_range(std::size_t count, int threads,
                    const std::function<void(std::size_t first, std::size_t end)>& body);

// Calls `body` with each number below `count`: on the idle threads of either of those, or else on
// every CPU.
void share_out(std::size_t count, const std::function<void(std::size_t)>& body);

// Gives jobs to the idle threads of the run in which it was made, and waits for them when it goes.
// Safe on any of those threads.
class Background {
 public:
  Background();
  ~Background();

  // The job must not throw.
  void start(std::function<void()> job);

 private:
  struct Group;

  std::unique_ptr<Group> group_;
};

// The lower of its CPU affinity and its container's CPU quota.
int usable_cpus();

// The tightest quota of the process's control groups, rounded up. `root` is "/" except in tests.
std::optional<int> cpu_quota(const std::filesystem::path& root);

// Keeps objects that are expensive to set up, so that each call need not make its own. Safe on any
// thread.
template <typename Object>
class Pool {
 public:
  // Calls `work` with an idle object, or with a new one made of `arguments`. If it throws, that one
  // is not used again.
  void use(const auto& work, const auto&... arguments) {
    std::list<Object> taken;
    if (const std::scoped_lock lock(mutex_); !idle_.empty())
      taken.splice(taken.end(), idle_, idle_.begin());
    if (taken.empty()) taken.emplace_back(arguments...);
    work(taken.front());
    const std::scoped_lock lock(mutex_);
    idle_.splice(idle_.begin(), taken);
  }

 private:
  std::mutex mutex_;
  std::list<Object> idle_;
};

}  // namespace gridwalk
