// What a visit passes on beyond a tile's four sides: at corners, and to the layers before and
// after. For any kernel. It borrows the board for one visit.
#pragma once

#include "core/regions/tile_steps.h"
#include "core/regions/tiled_board.h"

namespace gridwalk::regions {

// Each step of connectivity stretches the reached cells by one along another axis. Passing on the
// edges of the stretched tile is then the same as with four neighbours.
template <typename Isa>
class WidePass {
 public:
  [[gnu::always_inline]] WidePass(TiledBoard& board, int tile, Cell place)
      : board_(board), tile_(tile), place_(place), own_(board.reached[tile]) {}

  [[gnu::always_inline]] void run(int connectivity, int layer) {
    Tile stretched = own_;
    if (connectivity > 1) {
      stretch_down(own_, tall_);
      stretch_across(own_, wide_);
      pass_round(tile_, /*with_corners=*/true);
      connectivity == 2 ? unite(tall_, wide_, stretched) : stretch_across(tall_, stretched);
    }
    const int step = static_cast<int>(board_.tiles.cells());
    for (const int way : {-1, 1}) {
      if (layer + way < 0 || layer + way == board_.layers) continue;
      enter_whole(stretched, tile_ + way * step);
      if (connectivity > 1) pass_round(tile_ + way * step, /*with_corners=*/connectivity == 3);
    }
  }

 private:
  using Stripe = typename Isa::Stripe;
  static constexpr int kLast = kStripes<Isa> - 1;

  [[gnu::always_inline]] static void stretch_across(const Tile& from, Tile& to) {
#pragma GCC unroll 8
    for (int i = 0; i <= kLast; ++i) {
      const Stripe& cells = stripes_of<Isa>(from)[i];
      stripes_of<Isa>(to)[i] = cells | cells << 1 | cells >> 1;
    }
  }

  [[gnu::always_inline]] static void stretch_down(const Tile& from, Tile& to) {
    const Stripe* const cells = stripes_of<Isa>(from);
    Stripe above_first;
    Stripe below_last;
    Isa::to_next_lane(cells[kLast], above_first);
    Isa::to_previous_lane(cells[0], below_last);
#pragma GCC unroll 8
    for (int i = 0; i <= kLast; ++i) {
      stripes_of<Isa>(to)[i] =
          cells[i] | (i > 0 ? cells[i - 1] : above_first) | (i < kLast ? cells[i + 1] : below_last);
    }
  }

  [[gnu::always_inline]] static void unite(const Tile& one, const Tile& other, Tile& to) {
#pragma GCC unroll 8
    for (int i = 0; i <= kLast; ++i)
      stripes_of<Isa>(to)[i] = stripes_of<Isa>(one)[i] | stripes_of<Isa>(other)[i];
  }

  [[gnu::always_inline]] void enter_whole(const Tile& from, int next) {
    Stripe gained{};
#pragma GCC unroll 8
    for (int i = 0; i <= kLast; ++i) {
      Stripe& reached = stripes_of<Isa>(board_.reached[next])[i];
      const Stripe entering =
          stripes_of<Isa>(from)[i] & stripes_of<Isa>(board_.open[next])[i] & ~reached;
      reached |= entering;
      gained |= entering;
    }
    board_.urgent.push_if(Isa::any(gained), next);
  }

  template <Heading kHeading>
  [[gnu::always_inline]] void enter_side(const Tile& from, int next) {
    board_.urgent.push_if(
        TileSteps<Isa>::template enter<kHeading>(from, board_.open[next], board_.reached[next]),
        next);
  }

  template <Heading kVertical, Heading kHorizontal>
  [[gnu::always_inline]] void enter_corner(int next) {
    constexpr std::size_t kSlot = slot_of<Isa>(entry_of(kVertical));
    const TileRow corner = own_.slots[slot_of<Isa>(exit_of(kVertical))] >>
                           exit_of(kHorizontal) << entry_of(kHorizontal);
    TileRow& reached = board_.reached[next].slots[kSlot];
    const TileRow gained = corner & board_.open[next].slots[kSlot] & ~reached;
    reached |= gained;
    board_.urgent.push_if(gained != 0, next);
  }

  // To the tiles round `middle`, which is this tile or one in its place in another layer.
  [[gnu::always_inline]] void pass_round(int middle, bool with_corners) {
    using enum Heading;
    const int cols = board_.tiles.cols;
    const bool up = place_.row > 0;
    const bool down = place_.row + 1 < board_.tiles.rows;
    const bool left = place_.col > 0;
    const bool right = place_.col + 1 < cols;
    if (up) enter_side<kUp>(with_corners ? wide_ : own_, middle - cols);
    if (down) enter_side<kDown>(with_corners ? wide_ : own_, middle + cols);
    if (left) enter_side<kLeft>(with_corners ? tall_ : own_, middle - 1);
    if (right) enter_side<kRight>(with_corners ? tall_ : own_, middle + 1);
    if (!with_corners) return;
    if (up && left) enter_corner<kUp, kLeft>(middle - cols - 1);
    if (up && right) enter_corner<kUp, kRight>(middle - cols + 1);
    if (down && left) enter_corner<kDown, kLeft>(middle + cols - 1);
    if (down && right) enter_corner<kDown, kRight>(middle + cols + 1);
  }

  TiledBoard& board_;
  int tile_;
  Cell place_;  // in its layer
  const Tile& own_;
  Tile tall_;
  Tile wide_;
};

}  // namespace gridwalk::regions
