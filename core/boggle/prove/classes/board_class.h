// What a proof is made of: cells in a fixed order, and classes of boards. Plain values.
#pragma once

#include <array>
#include <cstdint>
#include <exception>
#include <optional>
#include <vector>

#include "core/grid.h"

namespace gridwalk::prove {

constexpr std::size_t kMostCells = 16;
constexpr int kMostDigits = 31;  // for the letters of one level

using Letters = std::array<int, kMostCells>;              // by level
using LevelSets = std::array<std::uint16_t, kMostCells>;  // for each level, a bit for each level

// Letters by their place in Vocabulary::faces().
struct Span {
  std::uint8_t first = 0;
  std::uint8_t end = 0;

  int size() const { return end - first; }
};

// Every board with a letter of each level's span, but for some that are images of others.
struct BoardClass {
  std::vector<Span> spans;

  LevelSets no_less_than{};  // the earlier levels whose letters a level's does not come before
};

// A cell's level is its place in a fixed order. Those that most paths cross come first.
struct Levels {
  Levels(Size board_size, Neighbours neighbours);

  int count() const { return static_cast<int>(cells.size()); }

  bool is_corner(int level) const {
    const int row = cells[level] / size.cols;
    const int col = cells[level] % size.cols;
    return (row == 0 || row == size.rows - 1) && (col == 0 || col == size.cols - 1);
  }

  Size size;
  std::vector<int> cells;  // the place on the board of each level
  LevelSets adjacent{};
  std::vector<std::vector<int>> images;  // for each symmetry, the level that each level goes to
};

// A way through some levels, which starts empty.
struct Path {
  Path then(int level, const LevelSets& adjacent) const {
    const auto with_it = static_cast<std::uint16_t>(used | 1U << level);
    return {levels << 4 | level, length + 1, with_it,
            static_cast<std::uint16_t>(adjacent[level] & ~with_it)};
  }

  std::uint64_t levels = 0;  // four bits each, the last lowest
  int length = 0;
  std::uint16_t used = 0;
  std::uint16_t onward = UINT16_MAX;  // the levels that it can go on to
};

// The class does not fit, and is to be proved in parts.
struct TooLarge : std::exception {
  TooLarge() = default;
  explicit TooLarge(int to_split) : level(to_split) {}

  std::optional<int> level;  // whose span to split, if it matters
};

}  // namespace gridwalk::prove
