// What all the classes of a proof will cost, from the times of a fair sample.
#pragma once

#include <cstddef>
#include <span>

namespace gridwalk::prove {

struct CostEstimate {
  double likely;
  double low;
  double high;
};

// The sample is not empty. The range closes as it nears the whole.
CostEstimate estimate_cost(std::span<const double> sample, std::size_t classes);

}  // namespace gridwalk::prove
