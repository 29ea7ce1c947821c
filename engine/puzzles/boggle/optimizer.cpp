#include "engine/puzzles/boggle/optimizer.h"

#include <mutex>

#include "engine/base/errors.h"
#include "engine/base/log.h"
#include "engine/job/progress.h"
#include "engine/pipeline/pipeline.h"

namespace gridwalk {
namespace {

using generate::Leaderboard;

void merge_into(Leaderboard& all, const Leaderboard& some) {
  for (const Leaderboard::Entry& entry : some.entries()) all.offer(entry.value, entry.faces);
}

class AnnealTask final : public Task {
 public:
  AnnealTask(const generate::AnnealRequest& request, const OptimizeOptions& options)
      : request_(request),
        options_(options),
        run_length_(generate::Annealer::full_run(request.tray.size)),
        in_order_(request.tray.size, request.top),
        anywhere_(in_order_) {}

  std::unique_ptr<Worker> make_worker() override { return std::make_unique<Runs>(*this); }
  Settings settings() const override { return {}; }
  std::string header() const override { return {}; }
  bool keeps_memory() const override { return true; }

  std::uint64_t runs() const { return (options_.evaluations - 1) / run_length_ + 1; }
  std::uint64_t evaluations_before(std::uint64_t run) const {
    return run < runs() ? run * run_length_ : options_.evaluations;
  }
  const Leaderboard& in_order() const { return in_order_; }
  const Leaderboard& anywhere() const { return anywhere_; }

 private:
  class Runs final : public Worker {
   public:
    explicit Runs(AnnealTask& task) : task_(task), annealer_(task.request_, task.options_.kernel) {}

    void draft(Batch& batch) override {
      results_.clear();
      for (std::uint64_t run = batch.first_index; results_.size() < batch.size; ++run) {
        Random random(task_.options_.seed, run);
        const std::uint64_t length =
            task_.evaluations_before(run + 1) - task_.evaluations_before(run);
        results_.push_back(annealer_.run(random, length, [&] { return batch.abandoned(); }));
        const std::scoped_lock lock(task_.anywhere_mutex_);
        merge_into(task_.anywhere_, results_.back());
        if (batch.abandoned()) return;
      }
    }

    void settle(Batch& batch) override {
      Leaderboard& best = task_.in_order_;
      for (const Leaderboard& result : results_) {
        if (best.reached(task_.request_.stop_at)) break;
        if (result.best_value() > best.best_value())
          log_info("best so far: {}", result.best_value());
        merge_into(best, result);
      }
      batch.last = best.reached(task_.request_.stop_at);
    }

    void fill(Batch& batch) override { batch.counts.records = batch.size; }

   private:
    AnnealTask& task_;
    generate::Annealer annealer_;
    std::vector<Leaderboard> results_;
  };

  const generate::AnnealRequest& request_;
  const OptimizeOptions& options_;
  std::uint64_t run_length_;
  Leaderboard in_order_;
  Leaderboard anywhere_;  // also of unfinished runs
  std::mutex anywhere_mutex_;
};

}  // namespace

Leaderboard optimize(const generate::AnnealRequest& request, const OptimizeOptions& options,
                     const std::atomic<bool>* stop) {
  AnnealTask task(request, options);
  Source source(nullptr, {}, task.runs());
  Progress progress;
  StageTimes times;
  const auto batch_written = [&](const Batch& batch) {
    progress.update(task.evaluations_before(batch.first_index + batch.size), batch.progress);
  };
  try {
    run_pipeline(source, task, {options.threads, false, Compression::kNone, stop},
                 {[](std::string_view) {}, batch_written}, times);
  } catch (const Interrupted&) {
    return task.anywhere();
  }
  return task.in_order();
}

}  // namespace gridwalk
