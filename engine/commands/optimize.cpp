// optimize: searches for the best Boggle boards. Its records are annealing runs, and run i depends
// only on (seed, i). Runs are merged in order, so the threads do not change the result.
#include <mutex>

#include "core/boggle/generate/annealer.h"
#include "engine/base/log.h"
#include "engine/commands/commands.h"
#include "engine/puzzles/boggle/generate/face_set.h"
#include "engine/run/pipeline/pipeline.h"
#include "engine/run/worker_pool.h"

namespace gridwalk {
namespace {

using generate::Leaderboard;

void merge_into(Leaderboard& all, const Leaderboard& some) {
  for (const Leaderboard::Entry& entry : some.entries()) all.offer(entry.value, entry.faces);
}

generate::AnnealRequest request_of(const OptimizeSettings& settings, const boggle::FaceSet& faces) {
  const auto shape = shape_of(settings.size, settings.shape).value_or(Shape::of_size({4, 4}));
  // Not in one initialiser: g++ 12 frees a nested aggregate twice if a later value throws.
  generate::AnnealRequest request;
  request.tray = {shape.size, shape.cells, faces.dice(), true};
  request.palette = faces.palette(*settings.game.loaded);
  request.count_words = settings.maximize == OptimizeSettings::Goal::kWords;
  request.top = settings.top;
  request.stop_at = settings.stop_at;
  return request;
}

// What the workers of one search share.
struct Annealing {
  explicit Annealing(OptimizeSettings given) : settings(std::move(given)) {}

  OptimizeSettings settings;  // with the game loaded
  boggle::FaceSet faces =
      boggle::FaceSet::of_letters(settings.game.loaded->lexicon().alphabet(), false);
  generate::AnnealRequest request = request_of(settings, faces);
  std::uint64_t run_length = generate::Annealer::full_run(request.tray);
  Leaderboard in_order{request.tray, request.top};
  Leaderboard anywhere = in_order;  // also of unfinished runs
  std::mutex anywhere_mutex;
};

class AnnealingRuns final : public Worker {
 public:
  AnnealingRuns(Annealing& search, Kernel kernel)
      : search_(search), annealer_(search.request, kernel) {}

  void draft(Batch& batch) override {
    results_.clear();
    for (std::uint64_t run = batch.first_index; results_.size() < batch.size && !batch.abandoned();
         ++run) {
      Random random(search_.settings.seed, run);
      const std::uint64_t left = search_.settings.evaluations - run * search_.run_length;
      results_.push_back(annealer_.run(random, std::min(left, search_.run_length)));
      const std::scoped_lock lock(search_.anywhere_mutex);
      merge_into(search_.anywhere, results_.back());
    }
  }

  void settle(Batch& batch) override {
    Leaderboard& best = search_.in_order;
    for (const Leaderboard& result : results_) {
      if (best.reached(search_.request.stop_at)) break;
      if (result.best_value() > best.best_value()) log_info("best so far: {}", result.best_value());
      merge_into(best, result);
    }
    batch.last = best.reached(search_.request.stop_at);
  }

  void fill(Batch& batch) override { batch.counts.records = batch.size; }

 private:
  Annealing& search_;
  generate::Annealer annealer_;
  std::vector<Leaderboard> results_;
};

std::shared_ptr<Annealing> annealing_of(OptimizeSettings settings) {
  settings.game = boggle::Puzzle::loaded(settings.game);
  return std::make_shared<Annealing>(std::move(settings));
}

Task task_of_runs(const std::shared_ptr<Annealing>& search, Machine machine) {
  Task task{{.count = (search->settings.evaluations - 1) / search->run_length + 1}, machine};
  task.make_worker = [=] { return std::make_unique<AnnealingRuns>(*search, machine.kernel); };
  task.recall = [](std::string_view /*journal*/) {};
  task.boards_per_record = search->run_length;
  return task;
}

std::string lines_of_boards(const Annealing& search, const Leaderboard& best, WorkerPool& solver) {
  const Size size = search.request.tray.size;
  std::vector<std::string> boards;
  for (const Leaderboard::Entry& entry : best.entries()) {
    search.faces.write_board(size, entry.faces, boards.emplace_back());
    boards.back() += '/';
  }
  const StopScope regardless(nullptr);
  const RowWriter& writer = *solver.task().writer;
  Buffer lines;
  solver.run_here(
      0, boards.size(), [&](std::uint64_t i) { return CallerBoard{boards[i]}; },
      [&](std::size_t /*i*/, const Row& row, auto bad_key) {
        bad_key ? writer.write_error(row, *bad_key, lines) : writer.write(row, lines);
      });
  return std::string(lines.view());
}

}  // namespace

std::uint64_t best_value(const OptimizeSettings& settings, Machine machine) {
  const std::shared_ptr<Annealing> search = annealing_of(settings);
  run_task(task_of_runs(search, machine), [](std::string_view /*lines*/) {});
  return search->in_order.best_value();
}

Task make_task(const OptimizeSettings& settings, const Source& /*source*/, const Sink& sink,
               Machine machine) {
  const Stopwatch wall;
  const std::shared_ptr<Annealing> search = annealing_of(settings);
  const auto solver = std::make_shared<WorkerPool>(
      make_task(SolveSettings<boggle::Puzzle>{search->settings.game}, {.count = 0}, sink, machine));
  Task task = task_of_runs(search, machine);
  task.writer = solver->task().writer;
  task.has_footer_if_stopped = true;
  task.footer = [=](bool is_stopped) {
    const Leaderboard& best = is_stopped ? search->anywhere : search->in_order;
    log_info("best {} in {:.1f} s; threads {}, kernel {}, word list {}", best.best_value(),
             wall.seconds(), machine.thread_count(), kernel_name(machine.kernel),
             search->settings.game.loaded->list_hash());
    return lines_of_boards(*search, best, *solver);
  };
  return task;
}

}  // namespace gridwalk
