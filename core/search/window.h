// A copy of a rectangle of the board, laid out for the expensive tests. It owns its letters.
//
// Cells are numbered nodes inside a frame of nodes that are no cell, so a neighbour is always a
// fixed offset away. The stride is odd, so a node's parity is its chessboard colour:
//
//      .  .  .  .  .
//      .  6  7  8  .
//      . 11 12 13  .
//      .  .  .  .  .  .
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/grid.h"

namespace gridwalk::search {

using Node = int;

// A bit for each node, in memory that the caller owns.
using NodeSet = std::span<std::uint64_t>;
using ConstNodeSet = std::span<const std::uint64_t>;

inline bool contains(ConstNodeSet set, Node node) { return set[node >> 6] >> (node & 63) & 1; }
inline void add_node(NodeSet set, Node node) { set[node >> 6] |= std::uint64_t{1} << (node & 63); }
inline void remove_node(NodeSet set, Node node) {
  set[node >> 6] &= ~(std::uint64_t{1} << (node & 63));
}

// In increasing order. `visit` may erase the node that it is given.
template <typename Visit>
void for_each_node(ConstNodeSet set, Visit visit) {
  for (std::size_t i = 0; i < set.size(); ++i) {
    for (std::uint64_t bits = set[i]; bits != 0; bits &= bits - 1) {
      visit(static_cast<Node>(i * 64 + std::countr_zero(bits)));
    }
  }
}

struct Rectangle {
  Cell corner;
  Size size;
};

class Window {
 public:
  void assign(GridView board, Rectangle part, Neighbours neighbours);

  // Frame included.
  int nodes() const { return static_cast<int>(letters_.size()); }
  std::size_t set_words() const { return cells_.size(); }
  int stride() const { return stride_; }
  ConstNodeSet cells() const { return cells_; }

  Cell cell(Node node) const {
    return {corner_.row + node / stride_ - 1, corner_.col + node % stride_ - 1};
  }

  // What to add to a node to reach each neighbour, in the order of kMoves.
  std::span<const int> offsets() const { return {offsets_.data(), directions_}; }

  // Without diagonal moves a path alternates colours, and two paths cannot cross.
  bool has_diagonals() const { return directions_ == 8; }
  int colour(Node node) const { return has_diagonals() ? 0 : node & 1; }

  // Cells of one kind, the same letter and colour, compete for the same positions in a word.
  static constexpr int kKinds = 512;
  int kind(Node node) const { return letters_[node] * 2 + colour(node); }

  int count_neighbours(Node node, ConstNodeSet among) const {
    int count = 0;
    for (const int offset : offsets()) count += contains(among, node + offset);
    return count;
  }

  // Moves the nodes that are connected to `seed` out of `set`, and lists them in `group`.
  void take_group(Node seed, NodeSet set, std::vector<Node>& group) const;

 private:
  Cell corner_;
  int stride_ = 0;
  std::size_t directions_ = 0;
  std::array<int, 8> offsets_{};
  std::vector<std::uint8_t> letters_;
  std::vector<std::uint64_t> cells_;
};

}  // namespace gridwalk::search
