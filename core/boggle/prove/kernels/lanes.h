// The ways to give letters to the next few levels, one to each lane of a few vectors.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/boggle/prove/terms/term.h"

namespace gridwalk::prove {

struct Lanes {
  static constexpr int kMostLevels = 3;
  static constexpr int kMostVectors = 8;  // the bits of a byte
  static constexpr int kWidestVector = 64;

  // What a term asks of a level, in six bits: this plus its digit, or less its vetoes.
  static constexpr int kAnyLetter = 32;

  // Bit v of each byte stands for that byte of vector v.
  struct alignas(kWidestVector) Set : std::array<std::uint8_t, kWidestVector> {};

  // As many levels from `first` on as fit vectors of `width` bytes.
  Lanes(const KeyLayout& layout, int first, int width);

  int first_level;
  int end_level;
  int vectors = 0;

  // Of each lane, in the order of their bounds: by vector, with the even bytes before the odd ones.
  std::vector<Prefix> digits{0};

  // For each level, and what a term asks of it: the lanes in which the term counts.
  std::array<std::array<Set, 2 * kAnyLetter>, kMostLevels> alive{};
};

}  // namespace gridwalk::prove
