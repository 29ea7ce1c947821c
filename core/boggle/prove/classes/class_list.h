// The classes that hold every board of a size, one of each set that symmetry joins. Their order
// mixes rich with poor, so that any long run of them costs about the same. Immutable once built.
// Checkpoints and shards count these classes, so neither they nor their order may change.
#pragma once

#include <cstdint>
#include <vector>

#include "core/boggle/prove/classes/vocabulary.h"

namespace gridwalk::prove {

class ClassList {
 public:
  ClassList(const Levels& levels, const Vocabulary& vocabulary);

  std::size_t size() const { return numbers_.size(); }
  const std::vector<Span>& groups(int level) const { return groups_[level]; }
  BoardClass operator[](std::size_t index) const;

  // What tells a class from the others: by its index, or by the letters of any image of a board.
  std::uint32_t number(std::size_t index) const { return numbers_[index]; }
  std::uint32_t number_of(const Letters& letters) const;

 private:
  using Choice = std::array<std::uint8_t, kMostCells>;  // a group for each level

  static std::uint64_t richness(const Levels& levels, const Choice& choice);

  std::vector<std::vector<int>> images_;
  std::vector<std::vector<Span>> groups_;  // by level
  std::vector<std::uint32_t> numbers_;     // each a Choice, with the last level as its lowest digit
};

}  // namespace gridwalk::prove
