// Sets of the cells of a small board, a bit for each, row by row. Plain values.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "core/grid.h"
#include "core/random.h"
#include "core/search/directions.h"

namespace gridwalk::generate {

inline int first_of(std::uint64_t set) { return std::countr_zero(set); }
inline int size_of(std::uint64_t set) { return std::popcount(set); }

inline int first_of(__uint128_t set) {
  const auto low = static_cast<std::uint64_t>(set);
  return low != 0 ? first_of(low) : 64 + first_of(static_cast<std::uint64_t>(set >> 64));
}
inline int size_of(__uint128_t set) {
  return size_of(static_cast<std::uint64_t>(set)) + size_of(static_cast<std::uint64_t>(set >> 64));
}

template <typename Set>
bool is_single(Set set) {
  return set != 0 && (set & (set - 1)) == 0;
}

// The set is not empty.
template <typename Set>
int any_of(Set set, Random& random) {
  for (auto skipped = random.below(size_of(set)); skipped > 0; --skipped) set &= set - 1;
  return first_of(set);
}

// Which cells touch. Directions are those of search::kMoves.
template <typename CellSet, int kNeighbours>
class Lattice {
 public:
  using Set = CellSet;
  static constexpr int kDirections = kNeighbours;
  static constexpr int kMostCells = 8 * sizeof(Set);

  explicit Lattice(Size size) : cells_(static_cast<int>(size.cells())) {
    for (int cell = 0; cell < cells_; ++cell) {
      const Cell place{cell / size.cols, cell % size.cols};
      colours_[(place.row + place.col) % 2] |= only(cell);
      for (int direction = 0; direction < kDirections; ++direction) {
        const Cell next = search::moved(place, direction);
        if (!is_inside(size, next)) continue;
        offsets_[direction] = next.row * size.cols + next.col - cell;
        can_move_[direction] |= only(cell);
        around_[cell] |= only(cell + offsets_[direction]);
      }
    }
  }

  static Set only(int cell) { return Set{1} << cell; }

  int cells() const { return cells_; }
  Set all() const { return colours_[0] | colours_[1]; }
  Set around(int cell) const { return around_[cell]; }

  // As on a chessboard.
  Set coloured_as(int cell) const { return colours_[(colours_[1] & only(cell)) != 0 ? 1 : 0]; }

  Set moved(Set set, int direction) const {
    set &= can_move_[direction];
    return direction % 2 == 0 ? set << offsets_[direction] : set >> -offsets_[direction];
  }

  Set beside(Set set) const {
    Set reached = 0;
    for (int direction = 0; direction < kDirections; ++direction) reached |= moved(set, direction);
    return reached;
  }

 private:
  int cells_;
  std::array<Set, 2> colours_{};
  std::array<int, kDirections> offsets_{};
  std::array<Set, kDirections> can_move_{};
  std::array<Set, kMostCells> around_{};
};

}  // namespace gridwalk::generate
