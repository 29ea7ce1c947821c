#include "engine/puzzles/checking/checker.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/plain/steps.h"
#include "engine/base/wording.h"

namespace gridwalk {

void Findings::mismatch(const ResultLine& line, Field field, std::string_view expected) {
  const std::string_view given = line.text(field);
  faults.push_back(fmt::format("{} is {}, expected {}", field_name(field),
                               given.empty() ? "empty" : shortened(given), expected));
}

void Findings::check_number(const ResultLine& line, Field field, std::uint64_t expected) {
  if (line.has(field) && line.number(field) != expected) {
    mismatch(line, field, std::to_string(expected));
  }
}

std::string path_fault(std::span<const Cell> path, Size size, Neighbours neighbours) {
  for (std::size_t i = 0; i < path.size(); ++i) {
    if (!plain::is_inside(path[i], size)) {
      return fmt::format("is off the board at step {}", i + 1);
    }
    if (i == 0 || path[i] == path[i - 1]) continue;
    const auto leads_here = [&](Cell step) { return plain::moved(path[i - 1], step) == path[i]; };
    if (std::ranges::none_of(plain::steps(neighbours), leads_here)) {
      return fmt::format("jumps from [{},{}] to [{},{}]", path[i - 1].row, path[i - 1].col,
                         path[i].row, path[i].col);
    }
  }
  std::vector<Cell> sorted(path.begin(), path.end());
  std::sort(sorted.begin(), sorted.end());
  const auto twice = std::adjacent_find(sorted.begin(), sorted.end());
  return twice == sorted.end() ? "" : fmt::format("uses [{},{}] twice", twice->row, twice->col);
}

}  // namespace gridwalk
