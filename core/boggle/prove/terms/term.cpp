#include "core/boggle/prove/terms/term.h"

#include <algorithm>
#include <bit>

namespace gridwalk::prove {

KeyLayout::KeyLayout(const BoardClass& boards) : levels(static_cast<int>(boards.spans.size())) {
  int bits = 0;
  for (int level = 0; level < levels; ++level) {
    digits[level] = std::min(boards.spans[level].size(), kMostDigits);
    bits += std::bit_width<unsigned>(digits[level]);
  }
  for (int level = levels - 1; bits > 64; --level) {
    if (digits[level] <= kMostDigits / 2) continue;
    digits[level] = kMostDigits / 2;
    --bits;
  }
  for (int level = 0; level < levels; ++level) {
    const int width = std::bit_width<unsigned>(digits[level]);
    offset[level + 1] = offset[level] + width;
    std::fill_n(&level_of_bit[offset[level]], width, level);
  }
}

}  // namespace gridwalk::prove
