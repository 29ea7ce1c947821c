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
#include <string_view>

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
[[gnu::always_inline]] inline const char* find_string_stop(const char* at, const char* end) {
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

// The first LF, or `end`. kPadding readable bytes follow `end`.
inline const char* find_line_end(const char* at, const char* end) {
#if defined(__SSE2__)
  // A short line is not worth a call.
  const unsigned found = _mm_movemask_epi8(bytes_equal_to(load_16_bytes(at), '\n')) |
                         _mm_movemask_epi8(bytes_equal_to(load_16_bytes(at + 16), '\n')) << 16;
  if (found != 0) return std::min(end, at + std::countr_zero(found));
#endif
  const void* const line_end = std::memchr(at, '\n', end - at);
  return line_end != nullptr ? static_cast<const char*>(line_end) : end;
}

// Passes JSON strings of one plain byte that each have a comma after them, `"X", "O",`, which is
// most of a board written a cell at a time. Hands each byte to `take`, and returns where it
// stopped.
template <typename Take>
const char* pass_one_byte_strings(const char* at, const char* end, const Take& take) {
  while (end - at >= 5 && at[0] == '"' && at[2] == '"' && at[3] == ',') {
    const auto cell = static_cast<signed char>(at[1]);
    if (cell < ' ' || cell == '"' || cell == '\\') break;
    at += at[4] == ' ' ? 5 : 4;
    take(static_cast<char>(cell));
  }
  return at;
}

// How many ASCII letters there are from `at` on, counting up to 32, which must be readable.
struct LetterRun {
  std::size_t length = 0;
  bool has_capital = false;
};

inline LetterRun measure_letters(const char* at) {
  std::uint64_t letters = 0;
  std::uint64_t capitals = 0;
#if defined(__SSE2__)
  const auto from_a_to_z = [](__m128i bytes, char a) -> std::uint64_t {
    const __m128i rank = _mm_sub_epi8(bytes, _mm_set1_epi8(a));
    return _mm_movemask_epi8(_mm_cmpeq_epi8(rank, _mm_min_epu8(rank, _mm_set1_epi8(25))));
  };
  const __m128i low = load_16_bytes(at);
  const __m128i high = load_16_bytes(at + 16);
  capitals = from_a_to_z(low, 'A') | from_a_to_z(high, 'A') << 16;
  letters = capitals | from_a_to_z(low, 'a') | from_a_to_z(high, 'a') << 16;
#else
  for (int i = 0; i < 32 && (at[i] | 0x20) >= 'a' && (at[i] | 0x20) <= 'z'; ++i) {
    letters |= std::uint64_t{1} << i;
    capitals |= std::uint64_t{at[i] < 'a'} << i;
  }
#endif
  const std::uint64_t run = letters & ~(letters + 1);
  return {static_cast<std::size_t>(std::countr_one(letters)), (capitals & run) != 0};
}

// Just after the brace that closes the JSON object at `at`, if the object has no escape, line end
// or bracket in it; otherwise null. kPadding readable bytes follow `end`.
inline const char* find_flat_object_end(const char* at, const char* end) {
  unsigned quotes = 0;  // only the parity of its bits matters
  ++at;
#if defined(__SSE2__)
  for (; at < end; at += 16) {
    const __m128i bytes = load_16_bytes(at);
    const __m128i folded = bytes | _mm_set1_epi8(0x20);  // [ \ ] become { | }
    const unsigned stops =
        _mm_movemask_epi8(_mm_cmpgt_epi8(folded, _mm_set1_epi8('z')) | bytes_equal_to(bytes, '\n'));
    quotes ^= _mm_movemask_epi8(bytes_equal_to(bytes, '"')) & (stops ^ (stops - 1));
    if (stops != 0) {
      at += std::countr_zero(stops);
      break;
    }
  }
#else
  for (; at < end && *at != '\n' && static_cast<signed char>(*at | 0x20) <= 'z'; ++at) {
    quotes ^= *at == '"' ? 1 : 0;
  }
#endif
  return at < end && *at == '}' && __builtin_parity(quotes) == 0 ? at + 1 : nullptr;
}

}  // namespace gridwalk
