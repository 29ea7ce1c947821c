// The level kernel on NEON: a block is four vectors of two walks.
#if defined(__aarch64__)

#include <arm_neon.h>

#define GRIDWALK_LEVELS
#include "core/boggle/kernels/level_step.h"

namespace gridwalk::boggle {
namespace {

class NeonBlock {
 public:
  static constexpr bool kTakesMoves = false;

  NeonBlock(const Node* nodes, const Around* arounds)
      : nodes_(vld1q_u8_x4(reinterpret_cast<const std::uint8_t*>(nodes))),
        arounds_(vld1q_u8_x4(reinterpret_cast<const std::uint8_t*>(arounds))) {}

  std::uint8_t endings() const {
    const uint8x8_t links = vqtbl4_u8(nodes_, uint8x8_t{4, 12, 20, 28, 36, 44, 52, 60});
    return vaddv_u8(vtst_u8(links, vdup_n_u8(kGradeMask)) & vget_low_u8(byte_bits()));
  }

  // One lookup picks the byte of the node's children that a symbol is in, and another its bit.
  // A closed cell points past the table, for which a lookup gives zero.
  std::uint64_t moves_that_follow() const {
    const uint8x16_t own_node = vcombine_u8(vdup_n_u8(0), vdup_n_u8(8));
    return mask_of([&](int i) {
      const uint8x16_t codes = arounds_.val[i];
      const uint8x16_t byte = vqtbl1q_u8(nodes_.val[i], vsraq_n_u8(own_node, codes & 0x9f, 3));
      return vtstq_u8(byte, vqtbl1q_u8(byte_bits(), codes & 7));
    });
  }

  template <int kBit>
  std::uint64_t moves_marked() const {
    return mask_of([&](int i) { return vtstq_u8(arounds_.val[i], vdupq_n_u8(1 << kBit)); });
  }

 private:
  static uint8x16_t byte_bits() { return vreinterpretq_u8_u64(vdupq_n_u64(0x8040201008040201)); }

  // NEON has no instruction that packs comparisons into bits, so neighbours are added up.
  template <typename Compare>
  static std::uint64_t mask_of(Compare compare) {
    const auto bits = [&](int i) { return compare(i) & byte_bits(); };
    const uint8x16_t fours = vpaddq_u8(vpaddq_u8(bits(0), bits(1)), vpaddq_u8(bits(2), bits(3)));
    return vgetq_lane_u64(vreinterpretq_u64_u8(vpaddq_u8(fours, fours)), 0);
  }

  uint8x16x4_t nodes_;
  uint8x16x4_t arounds_;
};

}  // namespace

void advance_neon(Slice& slice) { LevelStep<NeonBlock>::advance(slice); }

}  // namespace gridwalk::boggle

#endif
