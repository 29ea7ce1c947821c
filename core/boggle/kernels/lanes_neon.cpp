// The lane kernel on NEON: four states a vector.
#if defined(__aarch64__)

#include <arm_neon.h>

#define GRIDWALK_LANES
#include "core/boggle/kernels/lane_walk.h"

namespace gridwalk::boggle {
namespace {

// For each set of lanes, the numbers of their bytes: NEON has no compress instruction.
alignas(16) constexpr auto kNeonSelections = [] {
  std::array<std::array<std::uint32_t, 4>, 16> selections{};
  for (unsigned lanes = 0; lanes < selections.size(); ++lanes) {
    std::size_t count = 0;
    for (unsigned left = lanes; left != 0; left &= left - 1) {
      selections[lanes][count++] = 0x03020100 + 0x04040404 * std::countr_zero(left);
    }
  }
  return selections;
}();

struct NeonLanes {
  using Vector = std::uint32_t __attribute__((vector_size(16)));
  using Symbols = uint8x16x2_t;
  struct Numbers {};

  static constexpr bool kLooksUpNeighbours = false;

  // Where in a lane's children the symbols of four cells are.
  struct Probe {
    uint8x16_t bytes, bits;
  };

  static uint8x16_t raw(Vector v) { return reinterpret_cast<uint8x16_t>(v); }
  static Vector lanes(uint8x16_t v) { return reinterpret_cast<Vector>(v); }

  static Vector lane_numbers() { return Vector{0, 1, 2, 3}; }

  static bool overlap(Vector a, Vector b) { return vmaxvq_u32(a & b) != 0; }

  // The lanes that have any of the bits.
  static unsigned any_of(Vector v, std::uint32_t bits) {
    return vaddvq_u32(vtstq_u32(v, Vector{} + bits) & Vector{1, 2, 4, 8});
  }

  static uint8x16_t selection(unsigned chosen) {
    return raw(vld1q_u32(kNeonSelections[chosen].data()));
  }

  static Vector compress(uint8x16_t selection, Vector v) {
    return lanes(vqtbl1q_u8(raw(v), selection));
  }

  static Symbols load_symbols(const Symbol* symbols) { return vld1q_u8_x2(symbols); }

  // A lookup past the table gives zero, which clears the upper bytes of each lane.
  static Vector symbol_at(const Symbols& symbols, Vector cell) {
    return lanes(vqtbl2q_u8(symbols, raw(vclzq_u32(cell) ^ 0xffffff1f)));
  }

  static Probe make_probe(const Symbols& all, int bit) {
    const Vector symbols =
        lanes(vqtbl2q_u8(all, raw(Vector{} + (0x18100800U + 0x01010101U * bit))));
    return {raw((symbols >> 3 & 0x03030303) + Vector{0, 4, 8, 12} * 0x01010101),
            vdupq_n_u8(1) << raw(symbols & 0x07070707)};
  }

  // Averaging with 0 or 255 shifts each byte right and brings the match in at the top, so after
  // the probe for bit 7 every match is in its place.
  static Vector probe(Vector cells, Vector children, const Probe& probe, int /*bit*/,
                      bool /*is_first*/) {
    return lanes(
        vrhaddq_u8(raw(cells), vtstq_u8(vqtbl1q_u8(raw(children), probe.bytes), probe.bits)));
  }

  static void gather(const Node* nodes, const NodeId* ids, Vector& children, Vector& links) {
    const auto at = [=](int i) { return vld1_u32(&nodes[ids[i]].children); };
    const Vector low = vcombine_u32(at(0), at(1));
    const Vector high = vcombine_u32(at(2), at(3));
    children = vuzp1q_u32(low, high);
    links = vuzp2q_u32(low, high);
  }
};

}  // namespace

std::unique_ptr<LaneKernel> make_neon_lanes(const Lexicon& lexicon) {
  return std::make_unique<LaneWalk<NeonLanes>>(lexicon);
}

}  // namespace gridwalk::boggle

#endif
