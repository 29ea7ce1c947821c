// Lends solvers to a library's callers, so that their scratch memory is set up once and not for
// each call. Safe on any thread.
#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <span>
#include <vector>

#include "engine/base/cpu_count.h"
#include "engine/base/threads.h"

namespace gridwalk {

template <typename Solver>
class SolverPool {
 public:
  explicit SolverPool(std::function<std::unique_ptr<Solver>()> make = std::make_unique<Solver>)
      : make_(std::move(make)) {}

  // A solver that throws is not used again.
  template <typename Use>
  void lend(Use use) {
    std::unique_ptr<Solver> solver = take();
    use(*solver);
    const std::scoped_lock lock(mutex_);
    idle_.push_back(std::move(solver));
  }

  // Calls `use` with a solver, some of the questions, and the places for their results.
  template <typename Result, typename Question, typename Use>
  std::vector<Result> answer_all(std::span<const Question> questions, int threads, Use use) {
    constexpr std::size_t kMostAtOnce = 1024;
    static const int usable = usable_cpus();
    std::vector<Result> results(questions.size());
    for_each_range(questions.size(), kMostAtOnce, threads > 0 ? threads : usable,
                   [&](std::size_t first, std::size_t end) {
                     lend([&](Solver& solver) {
                       use(solver, questions.subspan(first, end - first), &results[first]);
                     });
                   });
    return results;
  }

 private:
  std::unique_ptr<Solver> take() {
    std::unique_lock lock(mutex_);
    if (idle_.empty()) {
      lock.unlock();
      return make_();
    }
    std::unique_ptr<Solver> solver = std::move(idle_.back());
    idle_.pop_back();
    return solver;
  }

  std::function<std::unique_ptr<Solver>()> make_;
  std::mutex mutex_;
  std::vector<std::unique_ptr<Solver>> idle_;
};

}  // namespace gridwalk
