// The figures of a run, or of a file of results, and the line of JSON that gives them. Plain
// values.
#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "engine/run/reduce/distribution.h"

namespace gridwalk {

inline constexpr std::array kNumberFields{Field::kScore, Field::kCount, Field::kCaptured};

// Of a field that is true, false or null.
struct Verdicts {
  std::uint64_t yes = 0;
  std::uint64_t no = 0;
  std::uint64_t neither = 0;
};

struct Mean {
  double sum = 0;
  std::uint64_t count = 0;
};

// What searches, checks and marks came to.
struct Outcomes {
  Verdicts found;
  Verdicts ok;
  Mean precision;
  Mean recall;
  Mean reward;
};

struct Figures {
  std::uint64_t answered = 0;  // boards with a line that is no error line
  std::uint64_t errors = 0;
  Outcomes outcomes;
  std::array<Distribution, kNumberFields.size()> numbers;
};

std::string to_json(const Figures& figures);

// Ascending [value, times] pairs.
std::string histogram_json(const Distribution& values);

}  // namespace gridwalk
