#include "core/boggle/prove/classes/cost_estimate.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace gridwalk::prove {
namespace {

struct Spread {
  explicit Spread(std::span<const double> values) {
    const auto count = static_cast<double>(values.size());
    for (const double value : values) mean += value / count;
    for (const double value : values) variance += std::pow(value - mean, 2);
    variance /= std::max(count - 1, 1.0);
  }

  double mean = 0;
  double variance = 0;
};

}  // namespace

// A sample that misses the slowest classes has both a low mean and a small standard error. The
// logarithms are steadier, so the top of the range also allows for a log-normal tail (Cox's
// method).
CostEstimate estimate_cost(std::span<const double> sample, std::size_t classes) {
  constexpr double kErrors = 2;
  constexpr double kLeastShare = 0.02;  // of the mean: quicker classes say nothing of slow ones
  const auto count = static_cast<double>(sample.size());
  const auto all = static_cast<double>(classes);
  const Spread times(sample);
  if (times.mean == 0) return {};
  std::vector<double> logarithms;
  for (const double time : sample) {
    logarithms.push_back(std::log(std::max(time, kLeastShare * times.mean)));
  }
  const Spread logs(logarithms);

  const double error = kErrors * std::sqrt(times.variance / count);
  const double log_error =
      kErrors * std::sqrt((logs.variance + std::pow(logs.variance, 2) / 2) / count);
  const double fitted = std::max(std::exp(logs.mean + logs.variance / 2), times.mean);
  const double highest = std::max(times.mean + error, fitted * std::exp(log_error));

  const double total = all * times.mean;
  const double unseen = std::sqrt(all * (all - count));
  return {total, std::max(total - unseen * error, count * times.mean),
          total + unseen * (highest - times.mean)};
}

}  // namespace gridwalk::prove
