// The AVX-512 kernels' own source, built on SIMDe's plain C versions of the instructions.
#define SIMDE_ENABLE_NATIVE_ALIASES
#define SIMDE_NO_NATIVE
#include <simde/x86/avx512.h>

#include <bit>
#include <cstdint>

#if defined(__x86_64__)
namespace {

// What SIMDe 0.7 lacks, or does with undefined shifts. The kernel passes only full masks.
simde__m512i emulated_lzcnt(simde__m512i values) {
  simde__m512i_private lanes = simde__m512i_to_private(values);
  for (int i = 0; i < 16; ++i) lanes.u32[i] = std::countl_zero<std::uint32_t>(lanes.u32[i]);
  return simde__m512i_from_private(lanes);
}

simde__m512i emulated_multishift(simde__m512i rotations, simde__m512i values) {
  simde__m512i_private bytes = simde__m512i_to_private(rotations);
  const simde__m512i_private words = simde__m512i_to_private(values);
  for (int i = 0; i < 64; ++i)
    bytes.u8[i] = std::rotr<std::uint64_t>(words.u64[i / 8], bytes.u8[i]);
  return simde__m512i_from_private(bytes);
}

simde__m512i emulated_compress_bytes(simde__m512i rest, std::uint64_t chosen, simde__m512i values) {
  simde__m512i_private bytes = simde__m512i_to_private(rest);
  for (int i = 0; chosen != 0; ++i, chosen &= chosen - 1) {
    bytes.u8[i] = simde__m512i_to_private(values).u8[std::countr_zero(chosen)];
  }
  return simde__m512i_from_private(bytes);
}

std::uint64_t emulated_test_bytes(simde__m512i a, simde__m512i b) {
  const simde__m512i_private both = simde__m512i_to_private(a & b);
  std::uint64_t mask = 0;
  for (int i = 0; i < 64; ++i) mask |= std::uint64_t{both.u8[i] != 0} << i;
  return mask;
}

}  // namespace

#undef _mm512_lzcnt_epi32
#undef _mm512_mask_compress_epi8
#undef _mm512_test_epi8_mask
#undef _mm512_maskz_multishift_epi64_epi8
// NOLINTBEGIN(bugprone-reserved-identifier)
#define _mm512_lzcnt_epi32 emulated_lzcnt
#define _mm512_mask_compress_epi8 emulated_compress_bytes
#define _mm512_test_epi8_mask emulated_test_bytes
#define _mm512_maskz_multishift_epi64_epi8(mask, rotations, values) \
  emulated_multishift(rotations, values)
#define __mmask16 simde__mmask16
// NOLINTEND(bugprone-reserved-identifier)

#define GRIDWALK_LANES
#define GRIDWALK_LEVELS
#define make_avx512_lanes make_emulated_avx512_lanes
#define advance_avx512 advance_emulated_avx512
#define sort_avx512 sort_emulated_avx512
#include "core/boggle/kernels/lanes_avx512.cpp"
#include "core/boggle/kernels/levels_avx512.cpp"
#endif
