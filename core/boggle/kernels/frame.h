// The part of a board that walks from some cells can reach, as the level kernels read it: the eight
// tiles around each cell in one word. One Frame a thread.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "core/boggle/game/board.h"

namespace gridwalk::boggle {

// A byte for each move: the first symbol of the tile there, or'ed with these bits. The last two
// mark a detour, which is a move that a kernel may leave to plain code.
using Around = std::uint64_t;
constexpr int kClosedBit = 7;  // a hole, or the edge of the board
constexpr int kLongBit = 6;    // the tile has more symbols than one
constexpr int kWildBit = 5;

// A cell's number in the frame, row by row.
using Spot = std::uint32_t;

class Frame {
 public:
  explicit Frame(Neighbours neighbours);

  // `shortcut` is that of the trie to be walked.
  void lay(const Board& board, CellRange starts, std::string_view shortcut);

  const Around* arounds() const { return arounds_.data(); }
  bool has_detours() const { return has_detours_; }

  std::size_t size() const { return arounds_.size(); }

  // A place is a cell's number in Board::tiles.
  Spot spot(std::size_t place) const { return static_cast<Spot>(place - first_place_); }
  std::size_t place(Spot spot) const { return first_place_ + spot; }

  // What each move adds to a spot or a place.
  const std::array<std::int32_t, 8>& offsets() const { return offsets_; }

 private:
  void encode_rows(const Board& board, std::size_t first_row, std::size_t rows,
                   std::string_view shortcut);

  Around always_closed_;
  std::size_t first_place_ = 0;
  std::array<std::int32_t, 8> offsets_{};
  bool has_detours_ = false;
  std::vector<std::uint8_t> codes_;  // with a closed cell on every side
  std::vector<Around> arounds_;
};

}  // namespace gridwalk::boggle
