// The block kernel on AVX-512: 64 lanes a vector.
#if defined(__x86_64__)

#include <immintrin.h>

#include "core/kernel.h"

#define GRIDWALK_BLOCKS GRIDWALK_AVX512
#include "core/boggle/prove/kernels/block_bounds.h"

namespace gridwalk::prove {
namespace {

struct Avx512Simd {
  using Bytes [[gnu::vector_size(64)]] = std::uint8_t;
  using Halves [[gnu::vector_size(64)]] = std::uint16_t;
  using Words [[gnu::vector_size(64)]] = std::uint64_t;

  // Most bytes of a set are 0, so those are dropped first.
  [[GRIDWALK_BLOCKS]] static std::size_t list_bits(const TermSet& set, std::size_t words,
                                                   TermIndexes& indexes) {
    const Halves lanes{0,  1,  2,  3,  4,  5,  6,  7,  8,  9,  10, 11, 12, 13, 14, 15,
                       16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31};
    std::array<std::uint8_t, sizeof(TermSet) + 32> bytes;
    std::array<std::uint16_t, sizeof(TermSet) + 32> first_bits;
    std::size_t filled = 0;
    Halves first_bit = lanes * 8;
    for (std::size_t word = 0; word < words; word += 4, first_bit += 256) {
      const __m256i some = _mm256_load_si256(reinterpret_cast<const __m256i*>(&set[word]));
      const __mmask32 kept = _mm256_test_epi8_mask(some, some);
      _mm256_storeu_epi8(&bytes[filled], _mm256_maskz_compress_epi8(kept, some));
      _mm512_storeu_si512(&first_bits[filled],
                          _mm512_maskz_compress_epi16(kept, __m512i(first_bit)));
      filled += std::popcount(kept);
    }
    std::memset(&bytes[filled], 0, sizeof(__mmask32));

    std::size_t count = 0;
    for (std::size_t byte = 0; byte < filled; byte += sizeof(__mmask32)) {
      __mmask32 kept = 0;
      std::memcpy(&kept, &bytes[byte], sizeof(kept));
      const __m128i firsts = _mm_loadu_si64(&first_bits[byte]);
      const __m512i all =
          _mm512_permutexvar_epi16(__m512i(lanes / 8), _mm512_castsi128_si512(firsts)) |
          __m512i(lanes % 8);
      _mm512_storeu_si512(&indexes[count], _mm512_maskz_compress_epi16(kept, all));
      count += std::popcount(kept);
    }
    return count;
  }

  [[GRIDWALK_BLOCKS]] static std::uint64_t zeros(Bytes bytes) {
    return _mm512_testn_epi8_mask(__m512i(bytes), __m512i(bytes));
  }

  [[GRIDWALK_BLOCKS]] static Bytes plus(Bytes a, Bytes b) {
    return Bytes(_mm512_adds_epu8(__m512i(a), __m512i(b)));
  }
  [[GRIDWALK_BLOCKS]] static Halves plus(Halves a, Halves b) {
    return Halves(_mm512_adds_epu16(__m512i(a), __m512i(b)));
  }

  [[GRIDWALK_BLOCKS]] static Bytes plus_where(Bytes a, Bytes b, Bytes lanes, std::uint8_t bit) {
    const __mmask64 where = _mm512_test_epi8_mask(__m512i(lanes), __m512i(Bytes{} + bit));
    return Bytes(_mm512_mask_adds_epu8(__m512i(a), where, __m512i(a), __m512i(b)));
  }
};

}  // namespace

std::unique_ptr<BlockKernel> make_avx512_blocks() {
  return std::make_unique<BlockBounds<Avx512Simd>>();
}

}  // namespace gridwalk::prove

#endif
