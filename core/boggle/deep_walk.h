// Goes on from a path depth first, one plain step at a time, for the few walks that outgrow the
// level kernels. One DeepWalk a thread.
#pragma once

#include <bitset>
#include <cstdint>
#include <vector>

#include "core/boggle/game/board.h"
#include "core/limits.h"
#include "core/packed_path.h"

namespace gridwalk::boggle {

class DeepWalk {
 public:
  explicit DeepWalk(Neighbours neighbours) : diagonals_(neighbours == Neighbours::kEight) {}

  // `path`, of places on the board, leads to `node` without crossing itself. Calls `arrive` with
  // that node and each below it that the board leads on to, while `path` holds the way there.
  // If that returns false, the walk turns back.
  template <typename Arrive>
  void run(const Trie& trie, const Board& board, std::vector<std::uint32_t>& path, NodeId node,
           Arrive arrive) {
    const auto cell_at = [cols = board.size.cols](int place) {
      return Cell{place / cols, place % cols};
    };
    for (const std::uint32_t place : path) visited_[bit_of(cell_at(place))] = true;
    go_on(trie, board, path, cell_at(path.back()), node, arrive);
    for (const std::uint32_t place : path) visited_[bit_of(cell_at(place))] = false;
  }

 private:
  // No path is long enough to have two cells that share a bit.
  static constexpr std::size_t kSpan = kMaxListedWordLetters + 1;
  static std::size_t bit_of(Cell cell) { return cell.row % kSpan * kSpan + cell.col % kSpan; }

  // The recursion is no deeper than a listed word is long.
  template <typename Arrive>
  void go_on(const Trie& trie, const Board& board, std::vector<std::uint32_t>& path, Cell last,
             NodeId node, Arrive& arrive) {
    if (!arrive(node)) return;
    const auto [rows, cols] = board.size;
    for (const Cell move : kMoves) {
      const Cell cell{last.row + move.row, last.col + move.col};
      if (!is_inside({rows, cols}, cell)) continue;
      if ((move.row != 0 && move.col != 0 && !diagonals_) || visited_[bit_of(cell)]) continue;
      const std::uint32_t place = cell.row * cols + cell.col;
      follow_tile(trie, board, trie.nodes()[node], board.tiles[place], [&](NodeId child) {
        visited_[bit_of(cell)] = true;
        path.push_back(place);
        go_on(trie, board, path, cell, child, arrive);
        path.pop_back();
        visited_[bit_of(cell)] = false;
      });
    }
  }

  bool diagonals_;
  std::bitset<kSpan * kSpan> visited_;
};

}  // namespace gridwalk::boggle
