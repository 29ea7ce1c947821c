// A term is a spelling along a path: the letters that it needs in some cells, and its weight.
#pragma once

#include <array>
#include <cstdint>

#include "core/boggle/prove/classes/board_class.h"

namespace gridwalk::prove {

//   key  [ ... | level 2 | level 1 | level 0 ]
//   tag  [ ... | level 1 | level 0 | weight  ]
//
// The key has a digit for each level: 0 if it needs nothing there, or else 1 + the letter's place
// in the span. Where the digit is 0, the tag has a bit for each letter that vetoes the term: with
// that letter there, another path spells the word.
struct alignas(16) Term {
  static constexpr int kWeightBits = 8;
  static constexpr int kVetoBits = 5;  // for the commonest letters of a span
  static constexpr int kVetoLevels = (64 - kWeightBits) / kVetoBits;

  static constexpr int veto_offset(int level) { return kWeightBits + kVetoBits * level; }

  static constexpr std::uint64_t vetoes(int level) {
    return level < kVetoLevels ? ((std::uint64_t{1} << kVetoBits) - 1) << veto_offset(level) : 0;
  }

  // The bit of one letter, if it has one.
  static constexpr std::uint64_t veto(int level, int digit) {
    if (level >= kVetoLevels || digit > kVetoBits) return 0;
    return std::uint64_t{1} << (veto_offset(level) + digit - 1);
  }

  std::uint64_t key;
  std::uint64_t tag;
};

using Prefix = std::uint64_t;  // the digits of the first levels, as in a key

// Where the digits of a class are in its keys.
struct KeyLayout {
  explicit KeyLayout(const BoardClass& boards);

  std::uint64_t field(int level) const { return below(level + 1) & ~below(level); }
  std::uint64_t key(int level, std::uint64_t digit) const { return digit << offset[level]; }
  int digit(std::uint64_t key, int level) const { return (key & field(level)) >> offset[level]; }

  // The bits of the levels before this one.
  std::uint64_t below(int level) const {
    return offset[level] == 64 ? UINT64_MAX : (std::uint64_t{1} << offset[level]) - 1;
  }

  int levels = 0;
  std::array<int, kMostCells> digits{};  // if fewer than the letters, the rarest share the last
  std::array<int, kMostCells + 1> offset{};
  std::array<std::uint8_t, 64> level_of_bit{};
};

}  // namespace gridwalk::prove
