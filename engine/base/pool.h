// Keeps objects that are expensive to set up, so that each call need not make its own. Safe on any
// thread.
#pragma once

#include <list>
#include <mutex>

namespace gridwalk {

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
