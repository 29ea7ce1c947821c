// Floods a tiled board from its border, for any kernel. It borrows the board for one flood.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "core/regions/tile_fill.h"
#include "core/regions/tiled_board.h"

namespace gridwalk::regions {

template <typename Isa>
class Flood {
 public:
  explicit Flood(TiledBoard& board)
      : board_(board),
        open_(board.open.data()),
        reached_(board.reached.data()),
        across_(board.tiles.cols),
        tiles_(board.tiles.cells()) {}

  // Sets `reached` from `open`, and returns how many open cells were not reached.
  [[gnu::always_inline]] std::uint64_t run() {
    seed_border();
    while (!board_.queue.empty()) visit(board_.queue.pop());
    return count_unreached();
  }

 private:
  using Stripe = typename Isa::Stripe;
  static constexpr int kLast = kStripes<Isa> - 1;

  [[gnu::always_inline]] void seed_border() {
    std::size_t tile = 0;
    for (int row = 0; row < board_.tiles.rows; ++row) {
      for (int col = 0; col < board_.tiles.cols; ++col, ++tile) {
        const bool top = row == 0;
        const bool bottom = row == board_.tiles.rows - 1;
        const TileRow left = col == 0;
        const TileRow right = col == board_.tiles.cols - 1;
        const TileRow sides = left | right << board_.last_col();
#pragma GCC unroll 8
        for (int i = 0; i <= kLast; ++i) reached(tile)[i] = open(tile)[i] & sides;
        if (top) seed_row(tile, 0);
        if (bottom) seed_row(tile, board_.last_row());
        if (top || bottom || sides != 0) board_.queue.push_if(true, tile);
      }
    }
  }

  void seed_row(std::size_t tile, int row) {
    reached_[tile].slots[slot_of<Isa>(row)] = open_[tile].slots[slot_of<Isa>(row)];
  }

  [[gnu::always_inline]] void visit(std::size_t tile) {
    TileFill<Isa>::run(open_[tile], reached_[tile]);
    const std::size_t col = static_cast<std::uint32_t>(tile) % static_cast<std::uint32_t>(across_);
    if (tile >= across_) pass_row(tile, kTileSide - 1, tile - across_);
    if (tile + across_ < tiles_) pass_row(tile, 0, tile + across_);
    if (col > 0) pass_column(tile, kTileSide - 1, tile - 1);
    if (col + 1 < across_) pass_column(tile, 0, tile + 1);
  }

  [[gnu::always_inline]] void pass_row(std::size_t from, int row, std::size_t to) {
    const std::size_t slot = slot_of<Isa>(row);
    const TileRow edge = reached_[from].slots[slot_of<Isa>(kTileSide - 1 - row)];
    const TileRow gained = edge & open_[to].slots[slot] & ~reached_[to].slots[slot];
    reached_[to].slots[slot] |= gained;
    board_.queue.push_if(gained != 0, to);
  }

  [[gnu::always_inline]] void pass_column(std::size_t from, int col, std::size_t to) {
    Stripe gained{};
#pragma GCC unroll 8
    for (int i = 0; i <= kLast; ++i) {
      const Stripe edge = reached(from)[i] >> (kTileSide - 1 - col) << col;
      const Stripe entering = edge & open(to)[i] & ~reached(to)[i];
      reached(to)[i] |= entering;
      gained |= entering;
    }
    board_.queue.push_if(Isa::any(gained), to);
  }

  [[gnu::always_inline]] std::uint64_t count_unreached() const {
    std::uint64_t count = 0;
    for (std::size_t tile = 0; tile < tiles_; ++tile) {
#pragma GCC unroll 16
      for (int slot = 0; slot < kTileSide; slot += 2) {
        count += std::popcount(two_rows(open_[tile], slot) ^ two_rows(reached_[tile], slot));
      }
    }
    return count;
  }

  static std::uint64_t two_rows(const Tile& tile, int slot) {
    std::uint64_t rows = 0;
    std::memcpy(&rows, &tile.slots[slot], sizeof rows);
    return rows;
  }

  Stripe* open(std::size_t tile) const { return stripes_of<Isa>(open_[tile]); }
  Stripe* reached(std::size_t tile) const { return stripes_of<Isa>(reached_[tile]); }

  TiledBoard& board_;
  Tile* open_;
  Tile* reached_;
  std::size_t across_;
  std::size_t tiles_;
};

}  // namespace gridwalk::regions
