// The block kernel on AVX2: 32 lanes a vector.
#if defined(__x86_64__)

#include <immintrin.h>

#include "core/kernel.h"

#define GRIDWALK_BLOCKS GRIDWALK_AVX2
#include "core/boggle/prove/kernels/block_bounds.h"

namespace gridwalk::prove {
namespace {

struct Avx2Simd {
  using Bytes [[gnu::vector_size(32)]] = std::uint8_t;
  using Halves [[gnu::vector_size(32)]] = std::uint16_t;
  using Words [[gnu::vector_size(32)]] = std::uint64_t;

  static constexpr auto list_bits = prove::list_bits;  // NOLINT(readability-identifier-naming)

  [[GRIDWALK_BLOCKS]] static std::uint64_t zeros(Bytes bytes) {
    return static_cast<std::uint32_t>(_mm256_movemask_epi8(__m256i(bytes == 0)));
  }

  [[GRIDWALK_BLOCKS]] static Bytes plus(Bytes a, Bytes b) {
    return Bytes(_mm256_adds_epu8(__m256i(a), __m256i(b)));
  }
  [[GRIDWALK_BLOCKS]] static Halves plus(Halves a, Halves b) {
    return Halves(_mm256_adds_epu16(__m256i(a), __m256i(b)));
  }

  [[GRIDWALK_BLOCKS]] static Bytes plus_where(Bytes a, Bytes b, Bytes lanes, std::uint8_t bit) {
    return plus(a, b & Bytes((lanes & bit) == bit));
  }
};

}  // namespace

std::unique_ptr<BlockKernel> make_avx2_blocks() {
  return std::make_unique<BlockBounds<Avx2Simd>>();
}

}  // namespace gridwalk::prove

#endif
