// The passes that every byte of clean input goes through, 16 bytes at a time where SSE2 is there.
// Pure functions.
#pragma once

#if defined(__SSE2__)
#include <emmintrin.h>
#endif

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>
#include <optional>
#include <string_view>

#include "core/grid.h"
#include "core/limits.h"

namespace gridwalk {

#if defined(__SSE2__)
inline __m128i load_16_bytes(const char* at) {
  return _mm_loadu_si128(reinterpret_cast<const __m128i*>(at));
}

inline __m128i bytes_equal_to(__m128i bytes, char wanted) {
  return _mm_cmpeq_epi8(bytes, _mm_set1_epi8(wanted));
}
#endif

// The first quote, backslash or control character, or `end`. kPadding readable bytes follow `end`.
inline const char* find_string_stop(const char* at, const char* end) {
#if defined(__SSE2__)
  for (; at < end; at += 16) {
    const __m128i bytes = load_16_bytes(at);
    const __m128i control = _mm_cmpeq_epi8(bytes, _mm_min_epu8(bytes, _mm_set1_epi8(' ' - 1)));
    const unsigned stops =
        _mm_movemask_epi8(control | bytes_equal_to(bytes, '"') | bytes_equal_to(bytes, '\\'));
    if (stops != 0) return std::min(end, at + std::countr_zero(stops));
  }
  return end;
#else
  return std::find_if(at, end, [](unsigned char c) { return c < ' ' || c == '"' || c == '\\'; });
#endif
}

// The first carriage return or byte outside ASCII, or `end`.
inline const char* find_byte_to_decode(const char* at, const char* end) {
#if defined(__SSE2__)
  const auto marked = [](const char* from) {
    const __m128i bytes = load_16_bytes(from);
    return bytes | bytes_equal_to(bytes, '\r');
  };
  for (; end - at >= 64; at += 64) {
    if (_mm_movemask_epi8(marked(at) | marked(at + 16) | marked(at + 32) | marked(at + 48))) break;
  }
  for (; end - at >= 16; at += 16) {
    if (const unsigned found = _mm_movemask_epi8(marked(at))) return at + std::countr_zero(found);
  }
#endif
  return std::find_if(at, end, [](unsigned char c) { return c == '\r' || c >= 0x80; });
}

// Whether every byte is from a space to a tilde.
inline bool is_printable_ascii(std::string_view text) {
  constexpr std::uint64_t kEachByte = 0x0101010101010101;
  std::uint64_t outside = 0;
  for (; text.size() >= 8; text.remove_prefix(8)) {
    std::uint64_t bytes = 0;
    std::memcpy(&bytes, text.data(), 8);
    outside |= bytes | (bytes - ' ' * kEachByte) | (bytes + kEachByte);
  }
  return (outside & 0x80 * kEachByte) == 0 &&
         std::all_of(text.begin(), text.end(), [](char c) { return c >= ' ' && c <= '~'; });
}

struct SlashCensus {
  std::size_t slashes = 0;
  bool plain = true;  // every byte is from `lowest` to a tilde, and none opens a tile
};

// kPadding readable bytes follow `text`.
inline SlashCensus count_slashes(std::string_view text, char lowest) {
  SlashCensus census;
#if defined(__SSE2__)
  const __m128i zero = _mm_setzero_si128();
  const __m128i lanes = _mm_setr_epi8(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  const auto odd_bytes = [lowest](__m128i bytes) {
    // Adding one makes DEL negative, as the bytes outside ASCII are.
    const __m128i shifted = _mm_add_epi8(bytes, _mm_set1_epi8(1));
    return _mm_cmplt_epi8(shifted, _mm_set1_epi8(static_cast<char>(lowest + 1))) |
           bytes_equal_to(bytes, '[');
  };
  __m128i odd = zero;
  __m128i totals = zero;
  while (!text.empty()) {
    __m128i counts = zero;  // a byte each, so they are added up before they can overflow
    for (int round = 0; round < 254 && text.size() >= 16; ++round, text.remove_prefix(16)) {
      const __m128i bytes = load_16_bytes(text.data());
      odd |= odd_bytes(bytes);
      counts = _mm_sub_epi8(counts, bytes_equal_to(bytes, '/'));
    }
    if (text.size() < 16) {
      const __m128i inside = _mm_cmplt_epi8(lanes, _mm_set1_epi8(static_cast<char>(text.size())));
      const __m128i bytes = load_16_bytes(text.data());
      odd |= odd_bytes(bytes) & inside;
      counts = _mm_sub_epi8(counts, bytes_equal_to(bytes, '/') & inside);
      text = {};
    }
    totals += _mm_sad_epu8(counts, zero);
  }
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

// The size of a board that is ready as it stands, "ab/cd": two or more equal rows of plain bytes,
// within the limits. kPadding readable bytes follow `text`.
inline std::optional<Size> size_of_plain_board(std::string_view text, char lowest) {
  const auto [slashes, plain] = count_slashes(text, lowest);
  if (!plain || slashes == 0 || slashes >= kMaxSide || text.size() > UINT32_MAX) return {};
  const auto rows = static_cast<std::uint32_t>(slashes + 1);
  const std::size_t stride = static_cast<std::uint32_t>(text.size() + 1) / rows;
  if (stride < 2 || stride > kMaxSide + 1 || stride * rows != text.size() + 1) return {};
  for (std::size_t at = stride - 1; at < text.size(); at += stride) {
    if (text[at] != '/') return {};
  }
  return Size{static_cast<int>(rows), static_cast<int>(stride - 1)};
}

}  // namespace gridwalk
