// The level kernel on AVX2: a block is two vectors of four walks.
#if defined(__x86_64__)

#include <immintrin.h>

#include "core/kernel.h"

#define GRIDWALK_LEVELS GRIDWALK_AVX2
#include "core/boggle/kernels/level_step.h"

namespace gridwalk::boggle {
namespace {

class Avx2Block {
 public:
  static constexpr bool kTakesMoves = false;

  [[GRIDWALK_LEVELS]] Avx2Block(const Node* nodes, const Around* arounds)
      : nodes_{load(nodes), load(nodes + 4)}, arounds_{load(arounds), load(arounds + 4)} {}

  [[GRIDWALK_LEVELS]] std::uint8_t endings() const {
    return ~(without_word(nodes_[0]) | without_word(nodes_[1]) << 4);
  }

  [[GRIDWALK_LEVELS]] std::uint64_t moves_that_follow() const {
    return ~top_bits(blocked(nodes_[0], arounds_[0]), blocked(nodes_[1], arounds_[1]));
  }

  template <int kBit>
  [[GRIDWALK_LEVELS]] std::uint64_t moves_marked() const {
    return top_bits(_mm256_slli_epi64(arounds_[0], 7 - kBit),
                    _mm256_slli_epi64(arounds_[1], 7 - kBit));
  }

 private:
  [[GRIDWALK_LEVELS]] static __m256i load(const void* from) {
    return _mm256_load_si256(static_cast<const __m256i*>(from));
  }

  [[GRIDWALK_LEVELS]] static unsigned without_word(__m256i nodes) {
    const __m256i grades = nodes & _mm256_set1_epi64x(std::int64_t{kGradeMask} << 32);
    return _mm256_movemask_pd(_mm256_castsi256_pd(_mm256_cmpeq_epi64(grades, __m256i{})));
  }

  // One shuffle picks the byte of the node's children that a symbol is in, and another its bit.
  // A closed cell has the top bit, for which a shuffle gives zero.
  [[GRIDWALK_LEVELS]] static __m256i blocked(__m256i nodes, __m256i arounds) {
    const __m256i own_node = _mm256_setr_epi64x(0, 0x0808080808080808, 0, 0x0808080808080808);
    const __m256i byte = (_mm256_srli_epi64(arounds, 3) & _mm256_set1_epi8(3)) | own_node;
    const __m256i bit = _mm256_shuffle_epi8(_mm256_set1_epi64x(0x8040201008040201), arounds);
    return _mm256_cmpeq_epi8(_mm256_shuffle_epi8(nodes, byte) & bit, __m256i{});
  }

  [[GRIDWALK_LEVELS]] static std::uint64_t top_bits(__m256i low, __m256i high) {
    return static_cast<std::uint32_t>(_mm256_movemask_epi8(low)) |
           static_cast<std::uint64_t>(_mm256_movemask_epi8(high)) << 32;
  }

  __m256i nodes_[2];
  __m256i arounds_[2];
};

}  // namespace

[[GRIDWALK_LEVELS]] void advance_avx2(Slice& slice) { LevelStep<Avx2Block>::advance(slice); }

}  // namespace gridwalk::boggle

#endif
