// The levels of generated puzzles. Each puzzle's generator says what they mean.
#pragma once

#include <array>
#include <string_view>

namespace gridwalk {

enum class Difficulty { kEasy, kMedium, kHard };

// Something for each level.
template <typename T>
struct ByLevel {
  std::array<T, 3> values;

  constexpr const T& operator[](Difficulty level) const {
    return values[static_cast<std::size_t>(level)];
  }
};

inline constexpr ByLevel<std::string_view> kLevelNames{{"easy", "medium", "hard"}};

}  // namespace gridwalk
