#include "core/boggle/prove/node_sum.h"

#include <bit>

#if defined(__x86_64__)
#include <immintrin.h>
#endif

namespace gridwalk::prove {
namespace {

Store::Place add_nodes(Node& a, Node& b, Node& total, Edge* store, Store::Place sums) {
  const std::uint32_t digits_a = a.digits;
  const std::uint32_t digits_b = b.digits;
  const Edge* next_a = a.edges();
  const Edge* next_b = b.edges();
  Edge* out = total.edges();
  for (std::uint32_t left = digits_a | digits_b; left != 0; left &= left - 1) {
    const std::uint64_t in_a = (digits_a & left & -left) != 0;
    const std::uint64_t in_b = (digits_b & left & -left) != 0;
    *out++ = add_edges({next_a->bits & -in_a}, {next_b->bits & -in_b}, store, sums);
    next_a += in_a;
    next_b += in_b;
  }
  total = {digits_a | digits_b, static_cast<std::uint16_t>(out - total.edges()), a.level};
  return sums;
}

#if defined(__x86_64__)

// Writes the first `count` of each, in turns.
[[GRIDWALK_AVX512]] void store_pairs(__m512i a, __m512i b, int count, Edge* out) {
  const __m512i first = _mm512_setr_epi64(0, 8, 1, 9, 2, 10, 3, 11);
  const __m512i last = _mm512_setr_epi64(4, 12, 5, 13, 6, 14, 7, 15);
  const unsigned words = (1U << 2 * count) - 1;
  _mm512_mask_storeu_epi64(out, words, _mm512_permutex2var_epi64(a, first, b));
  _mm512_mask_storeu_epi64(out + 8, words >> 8, _mm512_permutex2var_epi64(a, last, b));
}

// As add_edges, for eight.
[[GRIDWALK_AVX512]] __m512i add_eight(__m512i a, __m512i b, Edge* store, Store::Place& sums) {
  constexpr int kReplaceMasked = 0xba;  // (first & ~second) | third
  const __m512i below = _mm512_set1_epi64(UINT32_MAX);
  const __mmask8 both = _mm512_mask_test_epi64_mask(_mm512_test_epi64_mask(a, below), b, below);
  const int count = std::popcount<unsigned>(both);
  store_pairs(_mm512_maskz_compress_epi64(both, a), _mm512_maskz_compress_epi64(both, b), count,
              store + sums);
  const __m512i to_sums = _mm512_add_epi64(_mm512_set1_epi64(sums + (Edge::kSum | Edge::kLoose)),
                                           _mm512_setr_epi64(0, 2, 4, 6, 8, 10, 12, 14));
  sums += 2 * count;
  return _mm512_mask_ternarylogic_epi64(_mm512_add_epi32(a, b), both, below,
                                        _mm512_maskz_expand_epi64(both, to_sums), kReplaceMasked);
}

// Each node's edges are spread out to the digits of the total.
[[GRIDWALK_AVX512]] Store::Place add_nodes_avx512(Node& a, Node& b, Node& total, Edge* store,
                                                  Store::Place sums) {
  const std::uint32_t digits = a.digits | b.digits;
  std::uint32_t in_a = _pext_u32(a.digits, digits);
  std::uint32_t in_b = _pext_u32(b.digits, digits);
  const Edge* next_a = a.edges();
  const Edge* next_b = b.edges();
  total = {digits, static_cast<std::uint16_t>(std::popcount(digits)), a.level};
  for (Edge* out = total.edges(); (in_a | in_b) != 0; in_a >>= 8, in_b >>= 8, out += 8) {
    _mm512_mask_storeu_epi64(out, in_a | in_b,
                             add_eight(_mm512_maskz_expandloadu_epi64(in_a, next_a),
                                       _mm512_maskz_expandloadu_epi64(in_b, next_b), store, sums));
    next_a += std::popcount(in_a & UINT8_MAX);
    next_b += std::popcount(in_b & UINT8_MAX);
  }
  return sums;
}

#endif

}  // namespace

AddNodes node_adder([[maybe_unused]] Kernel kernel) {
#if defined(__x86_64__)
  if (kernel == Kernel::kAvx512) return add_nodes_avx512;
#endif
  return add_nodes;
}

}  // namespace gridwalk::prove
