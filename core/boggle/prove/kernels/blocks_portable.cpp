// The block kernel in the compiler's own vectors, which every CPU has.
#define GRIDWALK_BLOCKS
#include "core/boggle/prove/kernels/block_bounds.h"

namespace gridwalk::prove {
namespace {

struct PortableSimd {
  using Bytes [[gnu::vector_size(16)]] = std::uint8_t;
  using Halves [[gnu::vector_size(16)]] = std::uint16_t;
  using Words [[gnu::vector_size(16)]] = std::uint64_t;

  static constexpr auto list_bits = prove::list_bits;  // NOLINT(readability-identifier-naming)

  // A bit for each byte that is 0.
  static std::uint64_t zeros(Bytes bytes) {
    constexpr std::uint64_t kGather = 0x0102040810204080;
    const Words ones = reinterpret_cast<Words>(bytes == 0) & 0x0101010101010101;
    return ones[0] * kGather >> 56 | ones[1] * kGather >> 56 << 8;
  }

  // Stops at the largest value.
  template <typename Vector>
  static Vector plus(Vector a, Vector b) {
    const Vector room = ~b;
    return (a < room ? a : room) + b;
  }

  // Adds only in the bytes where `lanes` has the bit.
  static Bytes plus_where(Bytes a, Bytes b, Bytes lanes, std::uint8_t bit) {
    return plus(a, b & reinterpret_cast<Bytes>((lanes & bit) == bit));
  }
};

}  // namespace

std::unique_ptr<BlockKernel> make_portable_blocks() {
  return std::make_unique<BlockBounds<PortableSimd>>();
}

}  // namespace gridwalk::prove
