// Bounds the boards of a class as its cells are given letters. Fixing a cell leaves the sum of two
// trees, which is worked out only as far as its bound needs. One BoundTree a thread.
#pragma once

#include <array>

#include "core/boggle/prove/node_sum.h"
#include "core/boggle/prove/terms.h"

namespace gridwalk::prove {

class BoundTree {
 public:
  // Borrows the first two. `words` is the size of its Store.
  BoundTree(const Levels& levels, const Vocabulary& vocabulary, Kernel kernel, std::size_t words)
      : store_(words), terms_(levels, vocabulary, store_), add_nodes_(node_adder(kernel)) {}

  // The tree of the whole class. This and the next two throw TooLarge.
  Edge build(const BoardClass& boards);

  // What is left of `tree` once the cell of `level` has the letter at `place` in its span. Earlier
  // levels are fixed already. It lasts until the next call for this level or an earlier one.
  Edge fix(Edge tree, int level, int place);

  // Lowers the bound until it is `floor` or less, or can go no lower.
  void tighten(Edge& tree, int floor) {
    if (tree.is(Edge::kLoose) && tree.bound() > floor) tighten_loose(tree, floor);
  }

  // How many places of the level's span it tells apart. Later ones count as the last of those.
  int places(int level) const { return places_[level]; }

  // For the last class.
  std::size_t bytes_used() const { return store_.bytes_used() + terms_.scratch_bytes(); }

 private:
  struct Unstored;

  Node& node_below(Edge edge, Unstored& room);
  Store::Place node_of_sum(Edge edge);
  Store::Place work_out(Store::Place sum);
  void prefetch_below(Edge edge) const;
  void tighten_loose(Edge& tree, int floor);

  Store store_;
  Terms terms_;
  AddNodes add_nodes_;
  std::array<int, kMostCells> places_{};

  // For the highest bit of a single term's digits: its level, and where that level's digit starts.
  std::array<std::pair<std::uint8_t, std::uint8_t>, 32> digit_at_{};
  std::array<Store::Pile, kMostCells + 1> piles_{};  // the class's nodes, then each level's sums
};

}  // namespace gridwalk::prove
