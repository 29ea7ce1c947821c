// Runs a task on boards that are in memory. It keeps its workers, so that their scratch memory is
// set up once and not for each call. Safe on any thread.
#pragma once

#include <functional>
#include <memory>

#include "engine/base/threads.h"
#include "engine/run/pipeline/task.h"

namespace gridwalk {

class WorkerPool {
 public:
  // Gets each board's row, on any thread. That of a bad board comes with the key at fault.
  using Take =
      std::function<void(std::size_t index, const Row&, std::optional<std::string_view> bad_key)>;

  // Its source must have a count, which is not used.
  explicit WorkerPool(Task task) : task_(std::move(task)) {}

  const Task& task() const { return task_; }

  void run(std::size_t count, int threads, const CallerBoards& boards, const Take& take) {
    for_each_range(count, threads,
                   [&](std::size_t first, std::size_t end) { run_here(first, end, boards, take); });
  }

  // On this thread.
  void run_here(std::size_t first, std::size_t end, const CallerBoards& boards, const Take& take) {
    callers_.use([&](Caller& caller) { caller.run(first, end, boards, take); }, task_);
  }

 private:
  class Caller final : public RowSink {
   public:
    explicit Caller(const Task& task) : RowSink(nullptr), worker_(task.make_worker()) {
      batch_.sink = this;
    }

    void run(std::size_t first, std::size_t end, const CallerBoards& boards, const Take& take) {
      take_ = &take;
      batch_.caller = &boards;
      batch_.first_index = first;
      batch_.size = end - first;
      batch_.counts = {};
      worker_->fill(batch_);
    }

    void take(const Row& row, std::uint64_t /*rank*/, Batch& batch) override {
      check_for_stop();
      (*take_)(batch.index(), row, std::nullopt);
    }
    void take_error(const Row& row, std::string_view key, Batch& batch) override {
      (*take_)(batch.index(), row, key);
    }

   private:
    std::unique_ptr<Worker> worker_;
    Batch batch_;
    const Take* take_ = nullptr;
  };

  Task task_;
  Pool<Caller> callers_;
};

}  // namespace gridwalk
