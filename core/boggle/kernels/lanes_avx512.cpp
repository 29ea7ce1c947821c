// The lane kernel on AVX-512: sixteen states a vector.
#if defined(__x86_64__)

#include "core/kernel.h"

// The tests also build this file on emulated instructions, so that any CPU checks it.
#if !defined(GRIDWALK_LANES)
#include <immintrin.h>
#define GRIDWALK_LANES GRIDWALK_AVX512
#endif
#include "core/boggle/kernels/bitonic_sort.h"
#include "core/boggle/kernels/lane_walk.h"

namespace gridwalk::boggle {
namespace {

struct Avx512Lanes {
  using Vector = std::uint32_t __attribute__((vector_size(64)));

  static constexpr bool kLooksUpNeighbours = true;

  // A byte for each cell, from cell 31 down, since that is how leading zeros count.
  using Symbols = Vector;
  // Likewise a lane for each.
  struct Numbers {
    Vector high, low;
  };

  // For each of four cells, how far to rotate a pair of lanes to bring its symbol to its bit.
  using Probe = std::uint64_t;

  [[GRIDWALK_LANES]] static __m512i raw(Vector v) { return reinterpret_cast<__m512i>(v); }
  [[GRIDWALK_LANES]] static Vector lanes(__m512i v) { return reinterpret_cast<Vector>(v); }

  [[GRIDWALK_LANES]] static Vector lane_numbers() {
    return Vector{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
  }

  [[GRIDWALK_LANES]] static bool overlap(Vector a, Vector b) {
    return _mm512_test_epi32_mask(raw(a), raw(b)) != 0;
  }

  // The lanes that have any of the bits.
  [[GRIDWALK_LANES]] static unsigned any_of(Vector v, std::uint32_t bits) {
    return _mm512_test_epi32_mask(raw(v), raw(bits == ~0U ? v : Vector{} + bits));
  }

  [[GRIDWALK_LANES]] static __mmask16 selection(unsigned chosen) { return chosen; }

  // Merging, not zeroing: the zeroing form has a false dependency on AMD's CPUs.
  [[GRIDWALK_LANES]] static Vector compress(__mmask16 selection, Vector v) {
    return lanes(_mm512_mask_compress_epi32(raw(v), selection, raw(v)));
  }

  [[GRIDWALK_LANES]] static Vector pick_bytes(Vector numbers, Vector from) {
    return lanes(_mm512_maskz_permutexvar_epi8(~0ULL, raw(numbers), raw(from)));
  }

  [[GRIDWALK_LANES]] static Symbols load_symbols(const Symbol* symbols) {
    const __m256i all = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(symbols));
    return pick_bytes(0x1c1d1e1f - 0x04040404 * (lane_numbers() & 7),
                      lanes(_mm512_castsi256_si512(all)));
  }

  [[GRIDWALK_LANES]] static Numbers cell_bits() {
    return {(Vector{} + (1U << 31)) >> lane_numbers(), (Vector{} + (1U << 15)) >> lane_numbers()};
  }

  [[GRIDWALK_LANES]] static Vector symbol_at(Symbols symbols, Vector cell) {
    return lanes(_mm512_maskz_permutexvar_epi8(0x1111111111111111, _mm512_lzcnt_epi32(raw(cell)),
                                               raw(symbols)));
  }

  [[GRIDWALK_LANES]] static Vector number_at(const Numbers& numbers, Vector cell) {
    return lanes(_mm512_permutex2var_epi32(raw(numbers.high), _mm512_lzcnt_epi32(raw(cell)),
                                           raw(numbers.low)));
  }

  [[GRIDWALK_LANES]] static Probe make_probe(Symbols symbols, int bit) {
    const Vector upper_lane = -(lane_numbers() & 1) & 0x20202020;
    const Vector four_symbols = pick_bytes(Vector{} + (0x070f171f - bit * 0x01010101), symbols);
    return raw(four_symbols + (upper_lane + (64 - bit) * 0x01010101))[0];
  }

  [[GRIDWALK_LANES]] static Vector probe(Vector cells, Vector children, Probe probe, int bit,
                                         bool is_first) {
    const __m512i rotated =
        _mm512_maskz_multishift_epi64_epi8(~0ULL, _mm512_set1_epi64(probe), raw(children));
    // The first takes every bit, and each later one replaces its own.
    if (is_first) return lanes(rotated);
    constexpr int kSecondWhereThird = 0xd8;
    return lanes(_mm512_ternarylogic_epi32(
        raw(cells), rotated, raw(Vector{} + (0x01010101U << bit)), kSecondWhereThird));
  }

  // Plain loads: gather instructions are no faster, and on some CPUs far slower.
  [[GRIDWALK_LANES]] static void gather(const Node* nodes, const NodeId* ids, Vector& children,
                                        Vector& links) {
    const __m512i low = eight_nodes(nodes, ids);
    const __m512i high = eight_nodes(nodes, ids + 8);
    children = lanes(_mm512_permutex2var_epi32(low, raw(lane_numbers() * 2), high));
    links = lanes(_mm512_permutex2var_epi32(low, raw(lane_numbers() * 2 + 1), high));
  }

  [[GRIDWALK_LANES]] static __m512i eight_nodes(const Node* nodes, const NodeId* ids) {
    const auto at = [=](int i) { return std::bit_cast<std::int64_t>(nodes[ids[i]]); };

    return _mm512_set_epi64(at(7), at(6), at(5), at(4), at(3), at(2), at(1), at(0));
  }
};

}  // namespace

std::unique_ptr<LaneKernel> make_avx512_lanes(const Lexicon& lexicon) {
  return std::make_unique<LaneWalk<Avx512Lanes>>(lexicon);
}

std::size_t sort_avx512(std::uint32_t* keys, std::size_t count) {
  return BitonicSort<Avx512Lanes>::sort_distinct(keys, count);
}

}  // namespace gridwalk::boggle

#endif
