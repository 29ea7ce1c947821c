// Recognises a board that is ready as it stands, "ab/cd", in one pass. Pure functions.
// kPadding readable bytes follow every text here.
#pragma once

#include <string_view>
#include <utility>

#include "core/grid.h"
#include "core/limits.h"
#include "engine/base/byte_scan.h"

namespace gridwalk {

struct SlashCensus {
  std::size_t slashes = 0;
  bool plain = true;  // every byte is from `lowest` to a tilde, and none opens a tile
};

#if defined(__SSE2__)
// Negative where a byte is not plain. Adding one makes DEL negative, as bytes outside ASCII are.
inline __m128i odd_bytes_of(__m128i bytes, char lowest) {
  const __m128i shifted = _mm_add_epi8(bytes, _mm_set1_epi8(1));
  return _mm_cmpgt_epi8(_mm_set1_epi8(static_cast<char>(lowest + 1)), shifted) |
         bytes_equal_to(bytes, '[');
}
#endif

inline SlashCensus count_slashes(std::string_view text, char lowest) {
  SlashCensus census;
#if defined(__SSE2__)
  const __m128i zero = _mm_setzero_si128();
  const __m128i lanes = _mm_setr_epi8(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  const char* at = text.data();
  const char* const tail = at + text.size() / 16 * 16;
  const __m128i inside = _mm_cmplt_epi8(lanes, _mm_set1_epi8(static_cast<char>(text.size() % 16)));
  __m128i odd = odd_bytes_of(load_16_bytes(tail), lowest) & inside;
  __m128i counts = _mm_sub_epi8(zero, bytes_equal_to(load_16_bytes(tail), '/') & inside);
  __m128i totals = zero;
  do {
    // Each count is a byte, so they are added up before they can overflow.
    const char* const stop = at + std::min<std::size_t>(tail - at, 254 * 16);
#pragma GCC unroll 2
    for (; at != stop; at += 16) {
      odd |= odd_bytes_of(load_16_bytes(at), lowest);
      counts = _mm_sub_epi8(counts, bytes_equal_to(load_16_bytes(at), '/'));
    }
    totals += _mm_sad_epu8(std::exchange(counts, zero), zero);
  } while (at != tail);
  census.slashes = totals[0] + totals[1];
  census.plain = _mm_movemask_epi8(odd) == 0;
#else
  for (const unsigned char byte : text) {
    census.slashes += byte == '/' ? 1 : 0;
    census.plain &= byte >= lowest && byte <= '~' && byte != '[';
  }
#endif
  return census;
}

// Whether `text` is two or more equal rows of plain bytes, within the limits, and if so their size.
// `size` comes in as a guess, which saves a division when boards are alike.
inline bool is_plain_board(std::string_view text, char lowest, Size& size) {
  const auto [slashes, plain] = count_slashes(text, lowest);
  if (!plain || slashes == 0 || slashes >= kMaxSide || text == "N/A") return false;
  const std::size_t rows = slashes + 1;
  std::size_t stride = static_cast<std::size_t>(size.cols) + 1;
  if (stride * rows != text.size() + 1) [[unlikely]] {
    stride = (text.size() + 1) / rows;
    if (stride * rows != text.size() + 1) return false;
  }
  if (stride < 2 || stride > kMaxSide + 1) return false;
  unsigned misplaced = 0;
  for (std::size_t at = stride - 1; at < text.size(); at += stride) misplaced |= text[at] ^ '/';
  size = {static_cast<int>(rows), static_cast<int>(stride - 1)};
  return misplaced == 0;
}

}  // namespace gridwalk
