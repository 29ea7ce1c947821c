// Answers a library's callers with a puzzle's batch solvers, which it keeps so that their scratch
// memory is set up once and not for each call. Safe on any thread.
#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <span>
#include <vector>

#include "engine/base/cpu_count.h"
#include "engine/base/threads.h"
#include "engine/solving/caller_records.h"

namespace gridwalk {

// A Result has an `error`.
template <typename Solver, typename Result>
class SolverPool {
 public:
  SolverPool(CellSyntax cells, std::function<Solver()> make, Result (*copy)(Solver&))
      : cells_(cells), make_(std::move(make)), copy_(copy) {}

  Result answer(const Question& question) {
    Result result;
    answer_range([&](std::size_t) { return question; }, 0, 1, &result);
    return result;
  }

  // `ask` makes a Question of an item. With 0 threads, on every usable CPU.
  template <typename Item, typename Ask>
  std::vector<Result> answer_all(std::span<const Item> items, int threads, Ask ask) {
    constexpr std::size_t kMostAtOnce = 1024;
    static const int usable = usable_cpus();
    std::vector<Result> results(items.size());
    const auto question = [&](std::size_t i) { return ask(items[i]); };
    for_each_range(
        items.size(), kMostAtOnce, threads > 0 ? threads : usable,
        [&](auto first, auto end) { answer_range(question, first, end, results.data()); });
    return results;
  }

 private:
  struct Desk {
    CallerRecords records;
    Solver solver;

    explicit Desk(const SolverPool& pool) : records(pool.cells_), solver(pool.make_()) {}
  };

  // A solver that throws is not used again.
  void answer_range(const std::function<Question(std::size_t)>& question, std::size_t first,
                    std::size_t end, Result* results) {
    std::unique_ptr<Desk> desk = take();
    auto& [records, solver] = *desk;
    records.question = question;
    for (records.first = first, records.end = end; records.left() > 0; ++records.first) {
      const std::string_view error = solver.next(records).error;
      if (error.empty()) {
        results[records.first] = copy_(solver);
      } else {
        results[records.first].error = error;
      }
      solver.finish();
    }
    const std::scoped_lock lock(mutex_);
    idle_.push_back(std::move(desk));
  }

  std::unique_ptr<Desk> take() {
    if (const std::scoped_lock lock(mutex_); !idle_.empty()) {
      std::unique_ptr<Desk> desk = std::move(idle_.back());
      idle_.pop_back();
      return desk;
    }
    return std::make_unique<Desk>(*this);
  }

  CellSyntax cells_;
  std::function<Solver()> make_;
  Result (*copy_)(Solver&);
  std::mutex mutex_;
  std::vector<std::unique_ptr<Desk>> idle_;
};

}  // namespace gridwalk
