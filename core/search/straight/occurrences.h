// What counts as an occurrence of a word in a straight line. Plain values.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>
#include <utility>

#include "core/line.h"

namespace gridwalk::straight {

// Those of the `allowed` directions to read a word in, so that no cells count twice.
inline Directions directions_to_read(std::string_view word, Directions allowed) {
  if (word.size() == 1) return 1;
  if (!std::equal(word.begin(), word.end(), word.rbegin())) return allowed;
  return allowed & ~(allowed << kAxes);
}

struct Occurrences {
  std::uint64_t count = 0;
  Line first{};  // by its first cell in reading order, and then by its second

  // `line` is the first of so many.
  void add(const Line& line, std::uint64_t many = 1) {
    if (count == 0 || std::pair(line.start, line.at(1)) < std::pair(first.start, first.at(1)))
      first = line;
    count += many;
  }
};

}  // namespace gridwalk::straight
