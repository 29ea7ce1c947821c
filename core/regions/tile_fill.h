// Fills one tile in registers, for any kernel. It lives for one visit to the tile.
#pragma once

#include "core/regions/tiled_board.h"

namespace gridwalk::regions {

template <typename Isa>
class TileFill {
 public:
  // Grows `reached` until no open cell of the tile lies beside it.
  [[gnu::always_inline]] static void run(Tile& open, Tile& reached) {
    TileFill fill;
#pragma GCC unroll 8
    for (int i = 0; i <= kLast; ++i) {
      fill.open_[i] = stripes_of<Isa>(open)[i];
      fill.reached_[i] = stripes_of<Isa>(reached)[i];
    }
    while (fill.spread()) {
    }
#pragma GCC unroll 8
    for (int i = 0; i <= kLast; ++i) stripes_of<Isa>(reached)[i] = fill.reached_[i];
  }

 private:
  using Stripe = typename Isa::Stripe;
  static constexpr int kLast = kStripes<Isa> - 1;

  [[gnu::always_inline]] bool spread() {
    Stripe before[kLast + 1];
#pragma GCC unroll 8
    for (int i = 0; i <= kLast; ++i) before[i] = reached_[i];
    Stripe above, below;
    Isa::to_next_lane(reached_[kLast], above);
    Isa::to_previous_lane(reached_[0], below);
#pragma GCC unroll 8
    for (int i = 0; i <= kLast; ++i) {
      Stripe& r = reached_[i];
      const Stripe& o = open_[i];
      r |= (o & ~(o + r)) | (o & (r >> 1));
      r |= (o & (o >> 1)) & (r >> 2);
    }
#pragma GCC unroll 8
    for (int i = 0; i <= kLast; ++i) above = reached_[i] |= above & open_[i];
#pragma GCC unroll 8
    for (int i = kLast; i >= 0; --i) below = reached_[i] |= below & open_[i];
    Stripe gained{};
#pragma GCC unroll 8
    for (int i = 0; i <= kLast; ++i) gained |= before[i] ^ reached_[i];
    return Isa::any(gained);
  }

  Stripe open_[kLast + 1];
  Stripe reached_[kLast + 1];
};

}  // namespace gridwalk::regions
