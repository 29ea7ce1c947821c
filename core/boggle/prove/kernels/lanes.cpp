#include "core/boggle/prove/kernels/lanes.h"

#include <bit>

namespace gridwalk::prove {

Lanes::Lanes(const KeyLayout& layout, int first, int width) : first_level(first), end_level(first) {
  while (end_level < layout.levels && end_level < first + kMostLevels &&
         std::ssize(digits) * layout.digits[end_level] <= kMostVectors * width) {
    std::vector<Prefix> longer;
    for (const Prefix prefix : digits) {
      for (int digit = 1; digit <= layout.digits[end_level]; ++digit) {
        longer.push_back(prefix | layout.key(end_level, digit));
      }
    }
    digits = std::move(longer);
    ++end_level;
  }
  vectors = static_cast<int>((digits.size() - 1) / width + 1);

  for (int level = first; level < end_level; ++level) {
    Set* const by_digit = &alive[level - first][kAnyLetter];
    for (int lane = 0; lane < std::ssize(digits); ++lane) {
      const int byte = 2 * lane % width + 2 * lane / width % 2;
      by_digit[0][byte] |= 1U << lane / width;
      by_digit[layout.digit(digits[lane], level)][byte] |= 1U << lane / width;
    }
    for (int vetoes = 1; vetoes < 1 << Term::kVetoBits; ++vetoes) {
      const Set& with_fewer = by_digit[-(vetoes & (vetoes - 1))];
      const Set& vetoed = by_digit[std::countr_zero<unsigned>(vetoes) + 1];
      for (int byte = 0; byte < width; ++byte) {
        by_digit[-vetoes][byte] = with_fewer[byte] & ~vetoed[byte];
      }
    }
  }
  for (int unused = end_level - first; unused < kMostLevels; ++unused) alive[unused][0].fill(0xff);
}

}  // namespace gridwalk::prove
