// The level kernel in plain C++, for any CPU.
#define GRIDWALK_LEVELS
#include "core/boggle/kernels/level_step.h"

namespace gridwalk::boggle {
namespace {

class PlainBlock {
 public:
  static constexpr bool kTakesMoves = false;

  PlainBlock(const Node* nodes, const Around* arounds) : nodes_(nodes), arounds_(arounds) {}

  std::uint8_t endings() const {
    unsigned walks = 0;
    for (std::size_t i = 0; i < Slice::kBlock; ++i) walks |= (nodes_[i].grade() != 0 ? 1U : 0) << i;
    return walks;
  }

  std::uint64_t moves_that_follow() const {
    const auto* const codes = reinterpret_cast<const std::uint8_t*>(arounds_);
    std::uint64_t moves = 0;
    for (std::size_t walk = Slice::kBlock; walk-- > 0;) {
#pragma GCC unroll 8
      for (std::size_t move = 8; move-- > 0;) {
        moves = 2 * moves + (nodes_[walk].has(codes[8 * walk + move] % kSymbols) ? 1 : 0);
      }
    }
    return moves & ~moves_marked<kClosedBit>();
  }

  // The product has one bit of each byte side by side, at its top.
  template <int kBit>
  std::uint64_t moves_marked() const {
    std::uint64_t moves = 0;
    for (std::size_t i = 0; i < Slice::kBlock; ++i) {
      moves |= (arounds_[i] >> kBit & 0x0101010101010101) * 0x0102040810204080 >> 56 << 8 * i;
    }
    return moves;
  }

 private:
  const Node* nodes_;
  const Around* arounds_;
};

}  // namespace

void advance_portable(Slice& slice) { LevelStep<PlainBlock>::advance(slice); }

}  // namespace gridwalk::boggle
