// Floods a tiled board from its border, for any kernel. It borrows the board for one flood.
//
// A visit fills a tile and passes its edges to the four neighbours, which are queued if they gain a
// cell. Cells that enter a corridor run on through tile after tile without a visit. Those tiles
// wait until nothing else does, so one visit serves all the lanes of a snake or a spiral.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

#include "core/regions/tile_fill.h"
#include "core/regions/tile_steps.h"
#include "core/regions/tiled_board.h"
#include "core/regions/wide_pass.h"
#include "core/stop_token.h"

namespace gridwalk::regions {

// Reads the tiles of `open` as the flood comes to them. Among many walls, most are never read.
struct LateReader {
  std::function<void(Cell first, int across, Tile* open)> read;  // some tiles of one row
  std::vector<bool> is_read{};
  std::size_t count = 0;
};

// The first two are for a flat board with four neighbours. The last is for any other.
enum class FloodKind { kFlat, kReadingLate, kWide };

template <typename Isa, FloodKind kKind = FloodKind::kFlat>
class Flood {
 public:
  explicit Flood(TiledBoard& board, LateReader* reader = nullptr, int connectivity = 1)
      : board_(board),
        open_(board.open.data()),
        reached_(board.reached.data()),
        reader_(reader),
        connectivity_(connectivity) {}

  // Sets `reached` from `open`, and returns how many open cells were not reached.
  [[gnu::always_inline]] std::uint64_t run() {
    if (tile_count() == 1) return run_lone_tile();
    seed();
    spread();
    std::uint64_t unreached = 0;
    for (std::size_t tile = 0; tile < tile_count(); ++tile) {
      unreached += Steps::count_unreached(open_[tile], reached_[tile]);
    }
    return unreached;
  }

  // Sets `reached` of the tiles that it reads, among which are those on the border.
  [[gnu::always_inline]] void run_reading() {
    reader_->is_read.assign(board_.tiles.cells(), false);
    const auto [rows, cols] = board_.tiles;
    read_unread(0, cols);
    for (int first = cols; first < (rows - 1) * cols; first += cols) {
      read_unread(first, 1);
      read_unread(first + cols - 1, 1);
    }
    read_unread((rows - 1) * cols, cols);

    // A flood that is two tiles deep is likely to go everywhere, and whole rows are far quicker
    // read.
    const std::size_t two_deep = 4 * (rows + cols);
    while (reader_->count < two_deep) {
      if (is_done()) return;
      visit_next();
    }
    for (int tile = 0; tile < rows * cols;) {
      tile += std::max(1, read_unread(tile, cols - tile % cols));
    }
    Flood<Isa>(board_).spread();
  }

  // For a board that is read and seeded.
  [[gnu::always_inline]] void spread() {
    for (std::uint64_t visits = 0; !is_done(); visit_next()) check_for_stop_sometimes(visits++);
  }

 private:
  using Steps = TileSteps<Isa>;

  static constexpr bool kReadsLate = kKind == FloodKind::kReadingLate;
  static constexpr bool kIsWide = kKind == FloodKind::kWide;

  int layers() const { return kIsWide ? board_.layers : 1; }
  std::size_t tile_count() const { return board_.tiles.cells() * layers(); }
  bool is_done() const { return board_.urgent.empty() && board_.deferred.empty(); }

  [[gnu::always_inline]] void visit_next() {
    visit(board_.urgent.empty() ? board_.deferred.pop() : board_.urgent.pop());
  }

  // Reads up to `across` tiles of one row, as far as they are unread, and returns how many.
  [[gnu::always_inline]] int read_unread(int first, int across) {
    int end = first;
    for (; end < first + across && !reader_->is_read[end]; ++end) reader_->is_read[end] = true;
    if (end == first) return 0;
    const Cell place{first / board_.tiles.cols, first % board_.tiles.cols};
    check_for_stop_sometimes(reader_->count * kTileSide, (end - first) * kTileSide);
    reader_->count += end - first;
    reader_->read(place, end - first, &board_.open[first]);
    for (int i = 0; i < end - first; ++i)
      seed_tile(first + i, border_in({place.row, place.col + i}));
    return end - first;
  }

  [[gnu::always_inline]] std::uint64_t run_lone_tile() {
    Steps::seed(*open_, border_in({0, 0}), *reached_);
    fill(0);
    return Steps::count_unreached(*open_, *reached_);
  }

  [[gnu::always_inline]] void seed() {
    int tile = 0;
    for (int layer = 0; layer < layers(); ++layer) {
      const bool is_outer = layers() > 1 && (layer == 0 || layer == layers() - 1);
      for (int row = 0; row < board_.tiles.rows; ++row) {
        if constexpr (kIsWide) check_for_stop_sometimes(tile, board_.tiles.cols);
        for (int col = 0; col < board_.tiles.cols; ++col)
          seed_tile(tile++, is_outer ? Lines{.rows = kWholeRow} : border_in({row, col}));
      }
    }
  }

  [[gnu::always_inline]] void seed_tile(int tile, Lines border) {
    Steps::seed(open_[tile], border, reached_[tile]);
    board_.corridors[tile] = {.all = Steps::find_corridors(open_[tile]), .crossed = {}};
    if (!border.empty()) board_.urgent.push(tile);
  }

  Lines border_in(Cell tile) const {
    Lines border{.rows = tile.row == 0, .columns = tile.col == 0};
    if (tile.row == board_.tiles.rows - 1) border.rows |= TileRow{1} << board_.last_row();
    if (tile.col == board_.tiles.cols - 1) border.columns |= TileRow{1} << board_.last_col();
    return border;
  }

  [[gnu::always_inline]] void fill(int tile) {
    if (kIsWide && connectivity_ > 1) return TileFill<Isa, true>::run(open_[tile], reached_[tile]);
    TileFill<Isa>::run(open_[tile], reached_[tile]);
  }

  [[gnu::always_inline]] void visit(int tile) {
    mark_crossings(tile);
    fill(tile);
    const Size tiles = board_.tiles;
    const int row = tile / tiles.cols;
    const Cell place{kIsWide ? row % tiles.rows : row, tile % tiles.cols};
    pass<Heading::kUp>(tile, -tiles.cols, place.row);
    pass<Heading::kDown>(tile, tiles.cols, tiles.rows - 1 - place.row);
    pass<Heading::kLeft>(tile, -1, place.col);
    pass<Heading::kRight>(tile, 1, tiles.cols - 1 - place.col);
    if constexpr (kIsWide) WidePass<Isa>(board_, tile, place).run(connectivity_, row / tiles.rows);
  }

  // With this heading, `room` more tiles follow `tile`, `step` apart.
  template <Heading kHeading>
  [[gnu::always_inline]] void pass(int tile, int step, int room) {
    if (room == 0) return;
    const int next = tile + step;
    if (kReadsLate && !reader_->is_read[next]) {
      if (Steps::template exits<kHeading>(reached_[tile]) == 0) return;
      read_unread(next, 1);
    }
    if (!board_.corridors[next].all.empty()) {
      follow_corridors<kHeading>(tile, step, room);
      mark_crossings(next);
    }
    const bool gained =
        Steps::template enter<kHeading>(reached_[tile], open_[next], reached_[next]);
    board_.urgent.push_if(gained, next);
  }

  template <Heading kHeading>
  [[gnu::always_inline]] void follow_corridors(int start, int step, int room) {
    constexpr auto kAlong = is_vertical(kHeading) ? &Lines::columns : &Lines::rows;
    TileRow lines = Steps::template exits<kHeading>(reached_[start]);
    int tile = start;
    for (; room > 0; --room) {
      if constexpr (kReadsLate) read_unread(tile + step, 1);
      Corridors& next = board_.corridors[tile + step];
      lines &= next.all.*kAlong & ~(next.crossed.*kAlong);
      if (lines == 0) break;
      next.crossed.*kAlong |= lines;
      tile += step;
      board_.deferred.push(tile);
    }
    board_.urgent.push_if(tile != start, tile);
  }

  [[gnu::always_inline]] void mark_crossings(int tile) {
    const Lines crossed = board_.corridors[tile].crossed;
    if (!crossed.empty()) Steps::mark(crossed, reached_[tile]);
  }

  TiledBoard& board_;
  const Tile* open_;
  Tile* reached_;
  LateReader* reader_;
  int connectivity_;
};

}  // namespace gridwalk::regions
