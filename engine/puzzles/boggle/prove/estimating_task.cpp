// Times the first classes of a proof, which are a fair sample, and writes a line about them all.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "engine/base/clock.h"
#include "engine/base/log.h"
#include "engine/puzzles/boggle/proof.h"

namespace gridwalk::boggle {
namespace {

class EstimatingTask final : public Task {
 public:
  explicit EstimatingTask(std::unique_ptr<Proof> proof) : proof_(std::move(proof)) {}

  std::unique_ptr<Worker> make_worker() override { return std::make_unique<Timer>(*this); }
  Settings settings() const override { return proof_->settings(); }
  std::string header() const override { return {}; }
  bool has_slow_records() const override { return true; }

  // The range is two standard errors each way. It closes as the sample nears the whole.
  std::string footer() const override {
    constexpr double kHour = 3600;
    const auto all = static_cast<double>(proof_->claim().classes.size());
    const auto sampled = static_cast<double>(seconds_.size());
    double sum = 0;
    for (const double seconds : seconds_) sum += seconds;
    double squares = 0;
    for (const double seconds : seconds_) squares += std::pow(seconds - sum / sampled, 2);
    const double variance = squares / std::max(sampled - 1, 1.0);
    const double total = all * sum / sampled;
    const double spread = 2 * std::sqrt(all * (all - sampled) * variance / sampled);
    return fmt::format(
        R"({{"min_score":{},"classes":{},"sampled":{},"core_hours":{:.4g},"core_hours_low":{:.4g},)"
        R"("core_hours_high":{:.4g},"slowest_seconds":{:.4g},"median_mib":{},"most_mib":{}}})"
        "\n",
        proof_->claim().min_score, proof_->claim().classes.size(), seconds_.size(), total / kHour,
        std::max(total - spread, sum) / kHour, (total + spread) / kHour, *seconds_.rbegin(),
        *std::next(mib_.begin(), std::ssize(mib_) / 2), *mib_.rbegin());
  }

 private:
  class Timer final : public Worker {
   public:
    explicit Timer(EstimatingTask& task) : task_(task) {}

    void fill(Batch& batch) override {
      for (; batch.wants_more(); ++batch.counts.records) task_.time_class(batch);
    }

   private:
    EstimatingTask& task_;
  };

  void time_class(const Batch& batch) {
    const double start = thread_seconds();
    const std::size_t mib = (proof_->findings_for(batch).bytes_used >> 20) + 1;
    const double seconds = thread_seconds() - start;
    log_at(LogLevel::kDebug, "class {}: {:.3f} s, {} MiB", batch.first_index + batch.counts.records,
           seconds, mib);
    const std::scoped_lock lock(mutex_);
    seconds_.insert(seconds);
    mib_.insert(mib);
  }

  std::unique_ptr<Proof> proof_;
  std::mutex mutex_;
  std::multiset<double> seconds_;
  std::multiset<std::size_t> mib_;
};

}  // namespace

std::unique_ptr<Task> estimating_task(std::unique_ptr<Proof> proof) {
  return std::make_unique<EstimatingTask>(std::move(proof));
}

}  // namespace gridwalk::boggle
