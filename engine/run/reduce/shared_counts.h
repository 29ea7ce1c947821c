// Totals of the workers' counts. The ordered stage only queues a batch's counts, and the workers
// add them up in parallel. Safe on any thread.
#pragma once

#include <atomic>
#include <cstdint>
#include <mutex>
#include <shared_mutex>
#include <utility>
#include <vector>

#include "engine/run/reduce/counter.h"

namespace gridwalk {

class SharedCounts {
 public:
  // Every value is below `limit`.
  explicit SharedCounts(std::size_t limit) : totals_(limit) {}

  std::size_t size() const { return totals_.size(); }

  void add_later(std::vector<Counter::Count> counts) {
    const std::scoped_lock lock(queue_mutex_);
    queue_.push_back(std::move(counts));
  }

  void catch_up() {
    const std::shared_lock lock(totals_mutex_);
    add_queued();
  }

  // Gives each value that has been counted, and its total, with all that was queued.
  template <typename Visit>
  void for_each(Visit visit) {
    const std::scoped_lock lock(totals_mutex_);
    add_queued();
    for (std::size_t value = 0; value < totals_.size(); ++value) {
      if (totals_[value] > 0) visit(value, totals_[value]);
    }
  }

 private:
  void add_queued() {
    for (;;) {
      std::unique_lock lock(queue_mutex_);
      if (queue_.empty()) return;
      const std::vector<Counter::Count> counts = std::move(queue_.back());
      queue_.pop_back();
      lock.unlock();
      for (const auto [value, times] : counts)
        std::atomic_ref(totals_[value]).fetch_add(times, std::memory_order_relaxed);
    }
  }

  std::mutex queue_mutex_;
  std::vector<std::vector<Counter::Count>> queue_;
  std::shared_mutex totals_mutex_;  // shared by those that add
  std::vector<std::uint64_t> totals_;
};

}  // namespace gridwalk
