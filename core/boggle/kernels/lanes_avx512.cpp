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

  static constexpr bool kPrefetches = false;
  static constexpr bool kLooksUpNeighbours = true;

  // The symbol of each cell, from cell 31 down, since that is how leading zeros count.
  struct Symbols {
    Vector high, low;
  };

  // For each of four cells, how far to rotate a pair of lanes to bring its symbol to its bit.
  struct Probe {
    Vector rotations;
    Vector bits;  // a load here costs less than making the constant anew in each round
  };

  [[GRIDWALK_LANES]] static __m512i raw(Vector v) { return reinterpret_cast<__m512i>(v); }
  [[GRIDWALK_LANES]] static Vector lanes(__m512i v) { return reinterpret_cast<Vector>(v); }

  [[GRIDWALK_LANES]] static Vector lane_numbers() {
    return Vector{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
  }

  [[GRIDWALK_LANES]] static Vector lane_bits() { return (Vector{} + 1) << lane_numbers(); }

  [[GRIDWALK_LANES]] static bool overlap(Vector a, Vector b) {
    return _mm512_test_epi32_mask(raw(a), raw(b)) != 0;
  }

  [[GRIDWALK_LANES]] static unsigned nonzero(Vector v) {
    return _mm512_test_epi32_mask(raw(v), raw(v));
  }

  [[GRIDWALK_LANES]] static __mmask16 selection(unsigned chosen) { return chosen; }

  // Merging, not zeroing: the zeroing form has a false dependency on AMD's CPUs.
  [[GRIDWALK_LANES]] static Vector compress(__mmask16 selection, Vector v) {
    return lanes(_mm512_mask_compress_epi32(raw(v), selection, raw(v)));
  }

  [[GRIDWALK_LANES]] static Symbols load_symbols(const Symbol* symbols) {
    const auto* halves = reinterpret_cast<const __m128i*>(symbols);
    const __m128i reverse = _mm_setr_epi8(15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0);
    const __m128i high = _mm_shuffle_epi8(_mm_loadu_si128(halves + 1), reverse);
    const __m128i low = _mm_shuffle_epi8(_mm_loadu_si128(halves), reverse);
    return {lanes(_mm512_maskz_cvtepu8_epi32(0xffff, high)),
            lanes(_mm512_maskz_cvtepu8_epi32(0xffff, low))};
  }

  [[GRIDWALK_LANES]] static Symbols cell_bits() {
    return {(Vector{} + (1U << 31)) >> lane_numbers(), (Vector{} + (1U << 15)) >> lane_numbers()};
  }

  [[GRIDWALK_LANES]] static Vector symbol_at(const Symbols& symbols, Vector cell) {
    return lanes(_mm512_permutex2var_epi32(raw(symbols.high), _mm512_lzcnt_epi32(raw(cell)),
                                           raw(symbols.low)));
  }

  [[GRIDWALK_LANES]] static Probe make_probe(std::uint32_t four_symbols, int bit) {
    const Vector upper_lane = -(lane_numbers() & 1) & 0x20202020;
    return {upper_lane + (four_symbols + (64 - bit) * 0x01010101), Vector{} + (0x01010101U << bit)};
  }

  [[GRIDWALK_LANES]] static Vector probe(Vector cells, Vector children, const Probe& probe,
                                         int /*bit*/) {
    const __m512i rotated =
        _mm512_maskz_multishift_epi64_epi8(~0ULL, raw(probe.rotations), raw(children));
    return cells | (lanes(rotated) & probe.bits);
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

void sort_avx512(std::uint32_t* keys, std::size_t count) {
  BitonicSort<Avx512Lanes::Vector>::sort(keys, count);
}

}  // namespace gridwalk::boggle

#endif
