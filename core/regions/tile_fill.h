// Fills one tile in registers, for any kernel. Holds no state.
#pragma once

#include "core/regions/tiled_board.h"

namespace gridwalk::regions {

template <typename Isa, bool kHasCorners = false>
class TileFill {
 public:
  // Grows `reached` until no open cell of the tile lies beside it.
  [[gnu::always_inline]] static void run(const Tile& open, Tile& reached) {
    Stripes cells;
    copy(stripes_of<Isa>(reached), cells);
    Stripes before;
    do {
      copy(cells, before);
      spread(stripes_of<Isa>(open), cells);
    } while (differ(before, cells));
    copy(cells, stripes_of<Isa>(reached));
  }

 private:
  using Stripe = typename Isa::Stripe;
  using Stripes = Stripe[kStripes<Isa>];
  static constexpr int kLast = kStripes<Isa> - 1;

  [[gnu::always_inline]] static void spread(const Stripe* open, Stripes& cells) {
    // Taken first, so that these slow moves overlap the work along the rows.
    Stripe above;
    Stripe below;
    Isa::to_next_lane(cells[kLast], above);
    Isa::to_previous_lane(cells[0], below);
#pragma GCC unroll 8
    for (int i = 0; i <= kLast; ++i) spread_along_rows(open[i], cells[i]);
#pragma GCC unroll 8
    for (int i = 0; i <= kLast; ++i) step_into(open[i], cells[i], above);
#pragma GCC unroll 8
    for (int i = kLast; i >= 0; --i) step_into(open[i], cells[i], below);
  }

  // `from` is the row beside these, and becomes these.
  [[gnu::always_inline]] static void step_into(const Stripe& open, Stripe& cells, Stripe& from) {
    if constexpr (kHasCorners) from |= from << 1 | from >> 1;
    from = cells |= from & open;
  }

  // Rightward, the carry of an addition runs to the next wall. Leftward takes three steps a round.
  [[gnu::always_inline]] static void spread_along_rows(const Stripe& open, Stripe& cells) {
    cells |= open & (~(open + cells) | cells >> 1);
    cells |= open & open >> 1 & cells >> 2;
  }

  [[gnu::always_inline]] static void copy(const Stripe* from, Stripe* to) {
#pragma GCC unroll 8
    for (int i = 0; i <= kLast; ++i) to[i] = from[i];
  }

  [[gnu::always_inline]] static bool differ(const Stripes& a, const Stripes& b) {
    Stripe difference{};
#pragma GCC unroll 8
    for (int i = 0; i <= kLast; ++i) difference |= a[i] ^ b[i];
    return Isa::any(difference);
  }
};

}  // namespace gridwalk::regions
