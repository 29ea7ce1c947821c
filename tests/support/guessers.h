// Learns to guess a label from numbers, on the first half of some examples, and gives the share of
// the second half that it gets right.
#pragma once

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>
#include <vector>

namespace gridwalk::testing_support {

struct Example {
  std::vector<double> numbers;
  bool label = false;
};

template <typename Guess>
double share_right(std::span<const Example> examples, const Guess& guess) {
  const auto right =
      std::ranges::count_if(examples, [&](const Example& one) { return guess(one) == one.label; });
  return static_cast<double>(right) / static_cast<double>(examples.size());
}

// By the best threshold on one of the numbers.
inline double threshold_accuracy(std::span<const Example> examples, std::size_t which) {
  std::vector<std::pair<double, bool>> seen;
  for (const Example& one : examples.first(examples.size() / 2))
    seen.emplace_back(one.numbers[which], one.label);
  std::ranges::sort(seen);
  int lead = 0;  // of guessing true from the threshold up, over the opposite
  for (const auto& [number, label] : seen) lead += label ? 1 : -1;
  int best_lead = 0;
  double threshold = 0;
  for (std::size_t i = 0; i < seen.size(); lead -= seen[i++].second ? 2 : -2) {
    if ((i > 0 && seen[i].first == seen[i - 1].first) || std::abs(lead) <= std::abs(best_lead))
      continue;
    best_lead = lead;
    threshold = seen[i].first;
  }
  return share_right(examples.subspan(seen.size()), [&](const Example& one) {
    return (one.numbers[which] >= threshold) == (best_lead > 0);
  });
}

// By logistic regression on all of them.
inline double regression_accuracy(std::vector<Example> examples) {
  const auto count = static_cast<double>(examples.size());
  for (std::size_t i = 0; i < examples[0].numbers.size(); ++i) {
    double mean = 0;
    double variance = 1e-9;
    for (const Example& one : examples) mean += one.numbers[i] / count;
    for (const Example& one : examples) variance += std::pow(one.numbers[i] - mean, 2) / count;
    for (Example& one : examples) one.numbers[i] = (one.numbers[i] - mean) / std::sqrt(variance);
  }
  for (Example& one : examples) one.numbers.push_back(1);
  std::vector<double> weights(examples[0].numbers.size());
  const auto odds = [&](const Example& one) {
    return std::inner_product(weights.begin(), weights.end(), one.numbers.begin(), 0.0);
  };
  for (int pass = 1; pass <= 50; ++pass) {
    for (const Example& one : std::span(examples).first(examples.size() / 2)) {
      const double error = (one.label ? 1 : 0) - 1 / (1 + std::exp(-odds(one)));
      for (std::size_t i = 0; i < weights.size(); ++i)
        weights[i] += 0.01 / pass * error * one.numbers[i];
    }
  }
  return share_right(std::span(examples).subspan(examples.size() / 2),
                     [&](const Example& one) { return odds(one) > 0; });
}

}  // namespace gridwalk::testing_support
