// The lane kernel on AVX2: eight states a vector.
#if defined(__x86_64__)

#include <immintrin.h>

#include "core/kernel.h"

#define GRIDWALK_LANES GRIDWALK_AVX2
#include "core/boggle/kernels/bitonic_sort.h"
#include "core/boggle/kernels/lane_walk.h"

namespace gridwalk::boggle {
namespace {

// For each set of lanes, their numbers: AVX2 has no compress instruction.
alignas(32) constexpr auto kSelections = [] {
  std::array<std::array<std::uint32_t, 8>, 256> selections{};
  for (unsigned lanes = 0; lanes < selections.size(); ++lanes) {
    std::size_t count = 0;
    for (unsigned left = lanes; left != 0; left &= left - 1) {
      selections[lanes][count++] = std::countr_zero(left);
    }
  }
  return selections;
}();

struct Avx2Lanes {
  using Vector = std::uint32_t __attribute__((vector_size(32)));

  static constexpr bool kLooksUpNeighbours = false;

  // The symbol of each cell, as two tables of 16.
  struct Symbols {
    __m256i low, high;
  };

  struct Numbers {};

  // Where in a lane's children the symbols of four cells are.
  struct Probe {
    __m256i bytes, bits;
  };

  [[GRIDWALK_LANES]] static __m256i raw(Vector v) { return reinterpret_cast<__m256i>(v); }
  [[GRIDWALK_LANES]] static Vector lanes(__m256i v) { return reinterpret_cast<Vector>(v); }

  [[GRIDWALK_LANES]] static Vector lane_numbers() { return Vector{0, 1, 2, 3, 4, 5, 6, 7}; }

  [[GRIDWALK_LANES]] static bool overlap(Vector a, Vector b) {
    return _mm256_testz_si256(raw(a), raw(b)) == 0;
  }

  // The lanes that have any of the bits.
  [[GRIDWALK_LANES]] static unsigned any_of(Vector v, std::uint32_t bits) {
    return _mm256_movemask_ps(reinterpret_cast<__m256>((v & bits) == 0)) ^ 0xff;
  }

  [[GRIDWALK_LANES]] static __m256i selection(unsigned chosen) {
    return _mm256_load_si256(reinterpret_cast<const __m256i*>(&kSelections[chosen]));
  }

  [[GRIDWALK_LANES]] static Vector compress(__m256i selection, Vector v) {
    return lanes(_mm256_permutevar8x32_epi32(raw(v), selection));
  }

  [[GRIDWALK_LANES]] static Symbols load_symbols(const Symbol* symbols) {
    const __m256i all = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(symbols));
    return {_mm256_permute2x128_si256(all, all, 0x00), _mm256_permute2x128_si256(all, all, 0x11)};
  }

  // A power of two, as a float, has 127 + its bit number for an exponent. Adding to that leaves the
  // top bit, which makes a byte shuffle give zero, clear only for the table that holds the cell.
  [[GRIDWALK_LANES]] static Vector symbol_at(const Symbols& symbols, Vector cell) {
    const Vector exponent = reinterpret_cast<Vector>(_mm256_cvtepi32_ps(raw(cell))) >> 23;
    return lanes(_mm256_shuffle_epi8(symbols.low, raw(exponent + (0xc0c0c070 - 127)))) |
           lanes(_mm256_shuffle_epi8(symbols.high, raw(exponent + (0xc0c0c000 - 127 - 16 + 256))));
  }

  [[GRIDWALK_LANES]] static Probe make_probe(const Symbols& all, int bit) {
    const Vector symbols =
        lanes(_mm256_shuffle_epi8(all.low, raw(Vector{} + (0x80800800 + 0x0101 * bit)))) |
        lanes(_mm256_shuffle_epi8(all.high, raw(Vector{} + (0x08008080 + 0x01010000 * bit))));
    const Vector own_bytes = Vector{0, 4, 8, 12, 0, 4, 8, 12} * 0x01010101;
    return {raw((symbols >> 3 & 0x03030303) + own_bytes),
            _mm256_shuffle_epi8(_mm256_set1_epi64x(0x8040201008040201), raw(symbols & 0x07070707))};
  }

  // Averaging with 0 or 255 shifts each byte right and brings the match in at the top, so after
  // the probe for bit 7 every match is in its place.
  [[GRIDWALK_LANES]] static Vector probe(Vector cells, Vector children, const Probe& probe,
                                         int /*bit*/, bool /*is_first*/) {
    const __m256i bytes = _mm256_shuffle_epi8(raw(children), probe.bytes);
    return lanes(_mm256_avg_epu8(raw(cells), _mm256_cmpeq_epi8(bytes & probe.bits, probe.bits)));
  }

  // Plain loads and blends: gather instructions are no faster, and on some CPUs far slower.
  [[GRIDWALK_LANES]] static void gather(const Node* nodes, const NodeId* ids, Vector& children,
                                        Vector& links) {
    const __m256 low = four_nodes(nodes[ids[0]], nodes[ids[1]], nodes[ids[4]], nodes[ids[5]]);
    const __m256 high = four_nodes(nodes[ids[2]], nodes[ids[3]], nodes[ids[6]], nodes[ids[7]]);
    children = reinterpret_cast<Vector>(_mm256_shuffle_ps(low, high, _MM_SHUFFLE(2, 0, 2, 0)));
    links = reinterpret_cast<Vector>(_mm256_shuffle_ps(low, high, _MM_SHUFFLE(3, 1, 3, 1)));
  }

  [[GRIDWALK_LANES]] static __m256 four_nodes(const Node& a, const Node& b, const Node& c,
                                              const Node& d) {
    return _mm256_castsi256_ps(
        _mm256_blend_epi32(_mm256_blend_epi32(everywhere(a), everywhere(b), 0x0c),
                           _mm256_blend_epi32(everywhere(c), everywhere(d), 0xc0), 0xf0));
  }

  [[GRIDWALK_LANES]] static __m256i everywhere(const Node& node) {
    return _mm256_set1_epi64x(std::bit_cast<std::int64_t>(node));
  }
};

}  // namespace

std::unique_ptr<LaneKernel> make_avx2_lanes(const Lexicon& lexicon) {
  return std::make_unique<LaneWalk<Avx2Lanes>>(lexicon);
}

std::size_t sort_avx2(std::uint32_t* keys, std::size_t count) {
  return BitonicSort<Avx2Lanes>::sort_distinct(keys, count);
}

}  // namespace gridwalk::boggle

#endif
