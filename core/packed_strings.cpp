#include "core/packed_strings.h"

#include <algorithm>
#include <numeric>
#include "core/stop_token.h"

namespace gridwalk {

std::vector<std::uint32_t> PackedStrings::sorted_order() const {
  std::vector<std::uint32_t> order(size());
  std::iota(order.begin(), order.end(), 0);
  const auto before = [this](std::uint32_t a, std::uint32_t b) { return (*this)[a] < (*this)[b]; };

  // Word lists arrive sorted, or nearly so: merging their runs takes far fewer comparisons than
  // sorting them afresh.
  std::vector<std::size_t> run_ends;
  for (std::size_t i = 1; i < order.size(); ++i) {
    if (before(order[i], order[i - 1])) run_ends.push_back(i);
  }
  run_ends.push_back(order.size());
  while (run_ends.size() > 1) {
    std::size_t merged = 0;
    for (std::size_t run = 0; run < run_ends.size(); run += 2) {
      const std::size_t end = run_ends[std::min(run + 1, run_ends.size() - 1)];
      const auto first = order.begin() + (merged == 0 ? 0 : run_ends[merged - 1]);
      const auto middle = order.begin() + run_ends[run];
      const auto last = order.begin() + end;
      check_for_stop_sometimes(first - order.begin(), last - first);
      if (middle != last) {
        std::inplace_merge(std::upper_bound(first, middle, *middle, before), middle,
                           std::lower_bound(middle, last, *(middle - 1), before), before);
      }
      run_ends[merged++] = end;
    }
    run_ends.resize(merged);
  }
  return order;
}

}  // namespace gridwalk
