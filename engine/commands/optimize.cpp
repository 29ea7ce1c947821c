#include "engine/puzzles/boggle/generate/optimizer.h"

#include <mutex>

#include "engine/base/errors.h"
#include "engine/base/log.h"
#include "engine/puzzles/boggle/puzzle.h"
#include "engine/run/job/progress.h"
#include "engine/run/pipeline/pipeline.h"

namespace gridwalk::boggle {
namespace {

using generate::Leaderboard;
using Entries = std::set<Leaderboard::Entry>;

void merge_into(Leaderboard& all, const Leaderboard& some) {
  for (const Leaderboard::Entry& entry : some.entries()) all.offer(entry.value, entry.faces);
}

class AnnealTask final : public Task {
 public:
  AnnealTask(const generate::AnnealRequest& request, std::uint64_t seed, std::uint64_t evaluations,
             Kernel kernel)
      : request_(request),
        seed_(seed),
        evaluations_(evaluations),
        kernel_(kernel),
        run_length_(generate::Annealer::full_run(request.tray)),
        in_order_(request.tray, request.top),
        anywhere_(in_order_) {}

  std::unique_ptr<Worker> make_worker() override { return std::make_unique<Runs>(*this); }
  Settings settings() const override { return {}; }
  std::string header() const override { return {}; }
  bool keeps_memory() const override { return true; }

  std::uint64_t runs() const { return (evaluations_ - 1) / run_length_ + 1; }
  std::uint64_t evaluations_before(std::uint64_t run) const {
    return run < runs() ? run * run_length_ : evaluations_;
  }
  const Leaderboard& in_order() const { return in_order_; }
  const Leaderboard& anywhere() const { return anywhere_; }

 private:
  class Runs final : public Worker {
   public:
    explicit Runs(AnnealTask& task) : task_(task), annealer_(task.request_, task.kernel_) {}

    void draft(Batch& batch) override {
      results_.clear();
      for (std::uint64_t run = batch.first_index; results_.size() < batch.size; ++run) {
        Random random(task_.seed_, run);
        const std::uint64_t length =
            task_.evaluations_before(run + 1) - task_.evaluations_before(run);
        results_.push_back(annealer_.run(random, length));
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
  std::uint64_t seed_;
  std::uint64_t evaluations_;
  Kernel kernel_;
  std::uint64_t run_length_;
  Leaderboard in_order_;
  Leaderboard anywhere_;  // also of unfinished runs
  std::mutex anywhere_mutex_;
};

}  // namespace

Optimizer::Optimizer(SharedGame game, const OptimizeOptions& options)
    : game_(std::move(game)),
      faces_(FaceSet::of_letters(game_->lexicon().alphabet(), false)),
      evaluations_(options.evaluations),
      best_({options.shape.size, options.shape.cells, {}}, options.top) {
  // Not in one initialiser: g++ 12 frees a nested aggregate twice if a later value throws.
  request_.tray = {options.shape.size, options.shape.cells, faces_.dice(), true};
  request_.palette = faces_.palette(*game_);
  request_.count_words = options.count_words;
  request_.top = options.top;
  request_.stop_at = options.stop_at;
}

const Leaderboard& Optimizer::run(std::uint64_t seed, int threads, Kernel kernel) {
  AnnealTask task(request_, seed, evaluations_, kernel);
  Source source(nullptr, {}, task.runs());
  Progress progress;
  StageTimes times;
  const auto batch_written = [&](const Batch& batch) {
    progress.update(task.evaluations_before(batch.first_index + batch.size), batch.progress);
  };
  try {
    run_pipeline(source, task, {threads, false, Compression::kNone},
                 {[](std::string_view) {}, batch_written}, times);
  } catch (const Interrupted&) {
    return best_ = task.anywhere();
  }
  return best_ = task.in_order();
}

std::unique_ptr<Task> Optimizer::best_boards(const TaskOptions& options) const {
  const auto next_board = [this, next = std::optional<Entries::const_iterator>()]() mutable {
    next = next ? std::next(*next) : best_.entries().begin();
    return std::span((*next)->faces);
  };
  return task_of_boards(game_, faces_, request_.tray.size, next_board, options);
}

std::unique_ptr<Task> task_of_boards(const SharedGame& game, const FaceSet& faces, Size size,
                                     std::function<std::span<const generate::Face>()> next_board,
                                     const TaskOptions& options) {
  Maker make = [&faces, size, next_board = std::move(next_board)](Random&, MadePuzzle& made) {
    made.size = size;
    made.plain = faces.write_board(size, next_board(), made.board);
    return Unmet();
  };
  const auto new_maker = [make = std::move(make)](const OnSetback&) { return make; };
  return generating_task({Puzzle::kCells, {new_maker, nullptr}, {}, lines_of(game)}, {}, options);
}

}  // namespace gridwalk::boggle
