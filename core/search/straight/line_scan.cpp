// Along an axis, a word's letters lie a fixed number of bytes apart in the board's text. So a
// vector of the text, loaded at three of those distances, rules out nearly all of a block of
// starts.
#include "core/search/straight/line_scan.h"

#if defined(__x86_64__)
#include <immintrin.h>
#endif

#include <bit>
#include <cstring>

#include "core/search/straight/occurrences.h"

namespace gridwalk::straight {
namespace {

constexpr int kBlock = 64;
static_assert(kBlock <= kPadding);

using ThreeLetters = std::array<char, 3>;
using ThreeTexts =
    std::array<const char*, 3>;  // the board's, from each of those letters' places on

// Both ways along an axis share the loads.
struct Probe {
  ThreeTexts text;
  ThreeLetters forwards;
  ThreeLetters backwards;
};

// Moves `block` on until a start passes the probe, and gives a bit for each of its starts that
// does. Zero at `end`.
using NextStarts = std::uint64_t(const Probe&, int& block, int end);

using Bytes16 [[gnu::vector_size(16)]] = char;

// These are zero for each start that has the letters.
Bytes16 differences_portable(const ThreeTexts& text, int start, const ThreeLetters& letters) {
  Bytes16 differences{};
  for (int i = 0; i < 3; ++i) {
    Bytes16 cells;
    std::memcpy(&cells, text[i] + start, sizeof cells);
    differences |= cells ^ letters[i];
  }
  return differences;
}

std::uint64_t next_starts_portable(const Probe& probe, int& block, int end) {
  const auto [text, forwards, backwards] = probe;
  for (int start = block; start < end; start += kBlock) {
    decltype(Bytes16() == 0) passes[kBlock / 16], any{};
    for (int part = 0; part < kBlock / 16; ++part) {
      any |= passes[part] = (differences_portable(text, start + 16 * part, forwards) == 0) |
                            (differences_portable(text, start + 16 * part, backwards) == 0);
    }
    const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(any);
    if ((halves[0] | halves[1]) == 0) continue;
    std::uint64_t bits = 0;
    for (int i = 0; i < kBlock; ++i) bits |= std::uint64_t{passes[i / 16][i % 16] != 0} << i;
    block = start;
    return bits;
  }
  return 0;
}

#if defined(__x86_64__)
// With a plain load, the compiler would load the cells again for each way.
[[GRIDWALK_AVX2]] inline __m256i passes_avx2(const Probe& probe, int start) {
  __m256i forwards = _mm256_set1_epi8(-1);
  __m256i backwards = forwards;
  for (int i = 0; i < 3; ++i) {
    const __m256i cells =
        _mm256_lddqu_si256(reinterpret_cast<const __m256i*>(probe.text[i] + start));
    forwards &= _mm256_cmpeq_epi8(cells, _mm256_set1_epi8(probe.forwards[i]));
    backwards &= _mm256_cmpeq_epi8(cells, _mm256_set1_epi8(probe.backwards[i]));
  }
  return forwards | backwards;
}

[[GRIDWALK_AVX2]] std::uint64_t next_starts_avx2(const Probe& probe, int& block, int end) {
  for (int start = block; start < end; start += kBlock) {
    const __m256i low = passes_avx2(probe, start);
    const __m256i high = passes_avx2(probe, start + kBlock / 2);
    if (_mm256_movemask_epi8(low | high) == 0) continue;
    block = start;
    return std::uint64_t(_mm256_movemask_epi8(high)) << 32 |
           std::uint32_t(_mm256_movemask_epi8(low));
  }
  return 0;
}

[[GRIDWALK_AVX512]] inline __m512i differences_avx512(const ThreeTexts& text, int start,
                                                      const ThreeLetters& letters) {
  __m512i differences{};
  for (int i = 0; i < 3; ++i)
    differences |= _mm512_loadu_si512(text[i] + start) ^ _mm512_set1_epi8(letters[i]);
  return differences;
}

[[GRIDWALK_AVX512]] std::uint64_t next_starts_avx512(const Probe& probe, int& block, int end) {
  const auto [text, forwards, backwards] = probe;
  for (int start = block; start < end; start += kBlock) {
    const __m512i least = _mm512_min_epu8(differences_avx512(text, start, forwards),
                                          differences_avx512(text, start, backwards));
    const std::uint64_t bits = _mm512_testn_epi8_mask(least, least);
    if (bits == 0) continue;
    block = start;
    return bits;
  }
  return 0;
}
#endif

NextStarts* next_starts_of([[maybe_unused]] Kernel kernel) {
#if defined(__x86_64__)
  if (kernel == Kernel::kAvx512) return next_starts_avx512;
  if (kernel == Kernel::kAvx2) return next_starts_avx2;
#endif
  return next_starts_portable;
}

// One word along one axis. A start is the offset of a line's end that comes first in the text.
struct AxisScan {
  GridView board;
  std::string_view word;
  int axis;
  search::Budget& budget;
  const std::function<void(const Line&)>& visit;

  int length = static_cast<int>(word.size());
  int apart = offset_of(kLineSteps[axis], board.size);

  char letter(int direction, int i) const { return word[direction == axis ? i : length - 1 - i]; }

  Probe probe(int forwards, int backwards) const {
    Probe made{};
    for (int i = 0; const int place : {0, length / 2, length - 1}) {
      made.text[i] = board.text + place * apart;
      made.forwards[i] = letter(forwards, place);
      made.backwards[i++] = letter(backwards, place);
    }
    return made;
  }

  void check(int start, int direction) const {
    int same = 0;
    while (same < length && board.text[start + same * apart] == letter(direction, same)) ++same;
    budget.charge(8 + same);
    if (same < length) return;
    // In the text, a line may run over the side of the board.
    const Line line{cell_at(start, board.size), axis, length};
    const int last_col = line.last().col;
    if (last_col >= 0 && std::max(line.start.col, last_col) < board.size.cols)
      visit(direction == axis ? line : line.reversed());
  }

  // Of the starts from `block` up to `end`.
  bool run(Directions directions, NextStarts* next_starts, int block, int end) const {
    const int forwards = directions[axis] ? axis : opposite(axis);
    const int backwards = directions[opposite(axis)] ? opposite(axis) : axis;
    const Probe letters = probe(forwards, backwards);
    end = std::min(end, static_cast<int>(board.length()) - (length - 1) * apart);
    for (std::uint64_t bits = 0; (bits = next_starts(letters, block, end)) != 0; block += kBlock) {
      if (budget.spent()) return false;
      for (int start = 0; (start = block + std::countr_zero(bits)) < end && bits != 0;
           bits &= bits - 1) {
        check(start, forwards);
        if (backwards != forwards) check(start, backwards);
      }
    }
    return true;
  }
};

}  // namespace

bool scan_lines(GridView board, std::string_view word, Directions allowed, Kernel kernel,
                search::Budget& budget, const std::function<void(const Line&)>& visit) {
  constexpr int kBand = 256 * kBlock;  // which stays in the cache from one axis to the next
  const Directions directions = directions_to_read(word, allowed);
  for (int band = 0; band < static_cast<int>(board.length()); band += kBand) {
    for (int axis = 0; axis < kAxes; ++axis) {
      const auto [down, right] = kLineSteps[axis];
      const bool fits = (down == 0 || std::ssize(word) <= board.size.rows) &&
                        (right == 0 || std::ssize(word) <= board.size.cols);
      if (!fits || !(directions[axis] || directions[opposite(axis)])) continue;
      const AxisScan scan{board, word, axis, budget, visit};
      if (!scan.run(directions, next_starts_of(kernel), band, band + kBand)) return false;
    }
  }
  return true;
}

}  // namespace gridwalk::straight
