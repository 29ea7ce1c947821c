// The AVX2 and AVX-512 kernels. They share the flood's code; mask registers shorten reading and
// writing.
#if defined(__x86_64__)

#include <immintrin.h>

#include <cstdint>

#include "core/kernel.h"
#include "core/regions/board_text.h"
#include "core/regions/flood.h"
#include "core/regions/kernels.h"

namespace gridwalk::regions {
namespace {

struct Avx2Isa {
  using Stripe [[gnu::vector_size(32)]] = TileRow;

  static constexpr int kLanes = 8;

  [[GRIDWALK_AVX2]] static bool any(const Stripe& stripe) {
    const auto bits = reinterpret_cast<__m256i>(stripe);
    return _mm256_testz_si256(bits, bits) == 0;
  }

  [[GRIDWALK_AVX2]] static void to_next_lane(const Stripe& from, Stripe& to) {
    const auto lanes = reinterpret_cast<__m256i>(from);
    const __m256i low_half_raised = _mm256_permute2x128_si256(lanes, lanes, 0x08);
    to = reinterpret_cast<Stripe>(_mm256_alignr_epi8(lanes, low_half_raised, 12));
  }

  [[GRIDWALK_AVX2]] static void to_previous_lane(const Stripe& from, Stripe& to) {
    const auto lanes = reinterpret_cast<__m256i>(from);
    const __m256i high_half_lowered = _mm256_permute2x128_si256(lanes, lanes, 0x81);
    to = reinterpret_cast<Stripe>(_mm256_alignr_epi8(high_half_lowered, lanes, 4));
  }

  [[GRIDWALK_AVX2]] static __m256i load_folded(const char* text, SymbolTest test) {
    return _mm256_loadu_si256(reinterpret_cast<const __m256i*>(text)) |
           _mm256_set1_epi8(test.ignored_bits);
  }

  [[GRIDWALK_AVX2]] static TileRow matches(const char* text, SymbolTest test) {
    return _mm256_movemask_epi8(
        _mm256_cmpeq_epi8(load_folded(text, test), _mm256_set1_epi8(test.expected)));
  }

  // Each byte of the row is copied to eight bytes, and each of those looks at its own bit.
  [[GRIDWALK_AVX2]] static void spell(TileRow row, Symbols symbols, char* out) {
    constexpr std::int64_t kEveryByte = 0x0101010101010101;
    const __m256i source_byte = _mm256_setr_epi64x(0, kEveryByte, 2 * kEveryByte, 3 * kEveryByte);
    const __m256i own_bit = _mm256_set1_epi64x(0x8040201008040201);
    const __m256i copies = _mm256_shuffle_epi8(_mm256_set1_epi32(row), source_byte);
    const __m256i is_open = _mm256_cmpeq_epi8(copies & own_bit, own_bit);
    const __m256i wall_to_open = _mm256_set1_epi8(symbols.wall ^ symbols.open);
    _mm256_storeu_si256(reinterpret_cast<__m256i*>(out),
                        _mm256_set1_epi8(symbols.wall) ^ (is_open & wall_to_open));
  }
};

struct Avx512Isa : Avx2Isa {
  [[GRIDWALK_AVX512]] static TileRow matches(const char* text, SymbolTest test) {
    return _mm256_cmpeq_epi8_mask(load_folded(text, test), _mm256_set1_epi8(test.expected));
  }

  [[GRIDWALK_AVX512]] static void spell(TileRow row, Symbols symbols, char* out) {
    const __m256i cells =
        _mm256_mask_blend_epi8(row, _mm256_set1_epi8(symbols.wall), _mm256_set1_epi8(symbols.open));
    _mm256_storeu_si256(reinterpret_cast<__m256i*>(out), cells);
  }
};

[[GRIDWALK_AVX2]] bool read_avx2(GridView view, const SymbolTests& tests, TiledBoard& board) {
  return read_text<Avx2Isa>(view, tests, board);
}

[[GRIDWALK_AVX2]] std::uint64_t flood_avx2(TiledBoard& board) {
  return Flood<Avx2Isa>(board).run();
}

[[GRIDWALK_AVX2]] void write_avx2(const TiledBoard& board, Symbols symbols, char* out) {
  write_text<Avx2Isa>(board, symbols, out);
}

[[GRIDWALK_AVX2]] void read_tiles_avx2(const MaskView& mask, Cell first, int across, Tile* open) {
  read_tiles<Avx2Isa>(mask, first, across, open);
}

[[GRIDWALK_AVX2]] std::uint64_t flood_wide_avx2(TiledBoard& board, int connectivity) {
  return Flood<Avx2Isa, FloodKind::kWide>(board, nullptr, connectivity).run();
}

[[GRIDWALK_AVX2]] void flood_reading_avx2(TiledBoard& board, LateReader& reader) {
  Flood<Avx2Isa, FloodKind::kReadingLate>(board, &reader).run_reading();
}

[[GRIDWALK_AVX2]] void write_filled_avx2(const TiledBoard& board, int layer,
                                         const std::vector<bool>* is_read, char* out) {
  write_filled<Avx2Isa>(board, layer, is_read, out);
}

[[GRIDWALK_AVX512]] bool read_avx512(GridView view, const SymbolTests& tests, TiledBoard& board) {
  return read_text<Avx512Isa>(view, tests, board);
}

[[GRIDWALK_AVX512]] void write_avx512(const TiledBoard& board, Symbols symbols, char* out) {
  write_text<Avx512Isa>(board, symbols, out);
}

[[GRIDWALK_AVX512]] std::uint64_t flood_wide_avx512(TiledBoard& board, int connectivity) {
  return Flood<Avx512Isa, FloodKind::kWide>(board, nullptr, connectivity).run();
}

[[GRIDWALK_AVX512]] void flood_reading_avx512(TiledBoard& board, LateReader& reader) {
  Flood<Avx512Isa, FloodKind::kReadingLate>(board, &reader).run_reading();
}

[[GRIDWALK_AVX512]] void write_filled_avx512(const TiledBoard& board, int layer,
                                             const std::vector<bool>* is_read, char* out) {
  write_filled<Avx512Isa>(board, layer, is_read, out);
}

}  // namespace

KernelSteps avx2_steps() {
  return {read_avx2,          flood_avx2,      write_avx2,        flood_wide_avx2,
          flood_reading_avx2, read_tiles_avx2, write_filled_avx2, kRowSlots<Avx2Isa>};
}

KernelSteps avx512_steps() {
  return {read_avx512,          flood_avx2,      write_avx512,        flood_wide_avx512,
          flood_reading_avx512, read_tiles_avx2, write_filled_avx512, kRowSlots<Avx512Isa>};
}

}  // namespace gridwalk::regions

#endif
