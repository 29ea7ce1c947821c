// The level kernel on AVX-512: a block is one vector, and its moves are taken in vectors too.
#if defined(__x86_64__)

#include "core/kernel.h"

// The tests also build this file on emulated instructions, so that any CPU checks it.
#if !defined(GRIDWALK_LEVELS)
#include <immintrin.h>
#define GRIDWALK_LEVELS GRIDWALK_AVX512
#endif
#include "core/boggle/kernels/level_step.h"

namespace gridwalk::boggle {
namespace {

class Avx512Block {
 public:
  static constexpr bool kTakesMoves = true;

  [[GRIDWALK_LEVELS]] Avx512Block(const Node* nodes, const Around* arounds)
      : nodes_(_mm512_load_si512(nodes)), arounds_(_mm512_load_si512(arounds)) {}

  [[GRIDWALK_LEVELS]] std::uint8_t endings() const {
    return _mm512_test_epi64_mask(nodes_, _mm512_set1_epi64(std::int64_t{kGradeMask} << 32));
  }

  // Each byte of the node is rotated by a symbol, which brings that child's bit to the bottom.
  [[GRIDWALK_LEVELS]] std::uint64_t moves_that_follow() const {
    const __m512i rotated = _mm512_maskz_multishift_epi64_epi8(~0ULL, arounds_, nodes_);
    const __m512i open = ~raw(wide(arounds_) >> kClosedBit);
    return _mm512_test_epi8_mask(rotated & open, _mm512_set1_epi8(1));
  }

  template <int kBit>
  [[GRIDWALK_LEVELS]] std::uint64_t moves_marked() const {
    return _mm512_test_epi8_mask(arounds_, _mm512_set1_epi8(1 << kBit));
  }

  // Writes the walks that the moves make, two vectors at a time, and returns how many they are.
  [[GRIDWALK_LEVELS]] std::size_t take(std::uint64_t moves, const Walk* walks, const Level& level,
                                       NodeId* next_ids, Walk* next_walks) const {
    const __m512i steps = numbers_of_bits(moves);
    const __m512i parents = _mm512_loadu_si512(walks);
    const __m512i added = _mm512_loadu_si512(level.moves.data());
    const __m512i bases = raw(wide(nodes_) >> (32 + kGradeBits));
    const std::size_t count = std::popcount(moves);
    Wide chosen = lanes();
    std::size_t done = 0;
    do {
      Wide ids[2];
#pragma GCC unroll 2
      for (std::size_t half = 0; half < 2; ++half, chosen += 8) {
        const Wide step = pick_bytes(chosen, steps);
        ids[half] = pick(step >> 3, bases) + pick_bytes(step, arounds_);
        _mm512_storeu_si512(next_walks + done + 8 * half,
                            raw(pick(step >> 3, parents) + pick(step, added)));
      }
      _mm512_storeu_si512(next_ids + done, low_halves(ids[0], ids[1]));
      done += 16;
    } while (done < count);
    return count;
  }

  // Writes `walk` with the child for each of `symbols`, sixteen at a time, and returns how many.
  [[GRIDWALK_LEVELS]] static std::size_t spread(Node parent, std::uint32_t symbols, Walk walk,
                                                NodeId* next_ids, Walk* next_walks) {
    using Ids = NodeId __attribute__((vector_size(64)));
    const __m512i listed = numbers_of_bits(symbols);
    const std::size_t count = std::popcount(symbols);
    Ids chosen{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    std::size_t done = 0;
    do {
      const auto picked = reinterpret_cast<Ids>(_mm512_maskz_permutexvar_epi8(
          0x1111111111111111, reinterpret_cast<__m512i>(chosen), listed));
      _mm512_storeu_si512(next_ids + done, reinterpret_cast<__m512i>(picked + parent.child(0)));
      _mm512_storeu_si512(next_walks + done, raw(Wide{} + walk));
      _mm512_storeu_si512(next_walks + done + 8, raw(Wide{} + walk));
      chosen += 16;
      done += 16;
    } while (done < count);
    return count;
  }

 private:
  using Wide = std::uint64_t __attribute__((vector_size(64)));

  [[GRIDWALK_LEVELS]] static __m512i raw(Wide v) { return reinterpret_cast<__m512i>(v); }
  [[GRIDWALK_LEVELS]] static Wide wide(__m512i v) { return reinterpret_cast<Wide>(v); }

  [[GRIDWALK_LEVELS]] static Wide lanes() { return Wide{0, 1, 2, 3, 4, 5, 6, 7}; }

  // A byte for each bit that is set.
  [[GRIDWALK_LEVELS]] static __m512i numbers_of_bits(std::uint64_t bits) {
    const __m512i numbers = raw(0x0706050403020100 + lanes() * 0x0808080808080808);
    return _mm512_mask_compress_epi8(numbers, bits, numbers);
  }

  [[GRIDWALK_LEVELS]] static __m512i low_halves(Wide first, Wide second) {
    const __m512i even =
        _mm512_setr_epi32(0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
    return _mm512_permutex2var_epi32(raw(first), even, raw(second));
  }

  [[GRIDWALK_LEVELS]] static Wide pick_bytes(Wide numbers, __m512i from) {
    return wide(_mm512_maskz_permutexvar_epi8(0x0101010101010101, raw(numbers), from));
  }

  // By the low three bits of each number.
  [[GRIDWALK_LEVELS]] static Wide pick(Wide numbers, __m512i from) {
    return wide(_mm512_maskz_permutexvar_epi64(0xff, raw(numbers), from));
  }

  __m512i nodes_;
  __m512i arounds_;
};

}  // namespace

[[GRIDWALK_LEVELS]] void advance_avx512(Slice& slice) { LevelStep<Avx512Block>::advance(slice); }

}  // namespace gridwalk::boggle

#endif
