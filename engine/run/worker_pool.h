// Answers a library's callers with a puzzle's batch solvers, which it keeps so that their scratch
// memory is set up once and not for each call. Safe on any thread.
#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <vector>

#include "core/stop_token.h"
#include "engine/base/threads.h"
#include "engine/run/caller_records.h"

namespace gridwalk {

template <typename Solver>
class SolverPool {
 public:
  SolverPool(InputOptions input, std::function<Solver()> make)
      : input_(std::move(input)), make_(std::move(make)) {}

  // For each i below `count`, on up to `threads` threads: asks question(i), and then calls
  // take(i, error, solver). Unless there is an error, the solver shows the answer.
  template <typename Take>
  void answer(std::size_t count, int threads, const std::function<Question(std::size_t)>& question,
              const Take& take) {
    for_each_range(count, threads, [&](std::size_t first, std::size_t end) {
      std::unique_ptr<Desk> desk = free_desk();  // not used again if its solver throws
      auto& [records, solver] = *desk;
      records.question = &question;
      for (records.first = first, records.end = end; records.left() > 0; ++records.first) {
        check_for_stop();
        const std::string_view error = solver.next(records).error;
        take(records.first, error, solver);
        solver.finish();
      }
      const std::scoped_lock lock(mutex_);
      idle_.push_back(std::move(desk));
    });
  }

 private:
  struct Desk {
    CallerRecords records;
    Solver solver;

    explicit Desk(const SolverPool& pool) : records(pool.input_), solver(pool.make_()) {}
  };

  std::unique_ptr<Desk> free_desk() {
    if (const std::scoped_lock lock(mutex_); !idle_.empty()) {
      std::unique_ptr<Desk> desk = std::move(idle_.back());
      idle_.pop_back();
      return desk;
    }
    return std::make_unique<Desk>(*this);
  }

  InputOptions input_;
  std::function<Solver()> make_;
  std::mutex mutex_;
  std::vector<std::unique_ptr<Desk>> idle_;
};

}  // namespace gridwalk
