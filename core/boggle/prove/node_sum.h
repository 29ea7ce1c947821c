// Adds two nodes of a tree of bounds, edge by edge. A proof spends much of its time here.
#pragma once

#include "core/boggle/prove/tree_node.h"
#include "core/kernel.h"

namespace gridwalk::prove {

// The edge to `a` plus `b`. If both have something below, that is left for later: the two are put
// at `sums` in the store, and `sums` moves on. Either way, two words there are overwritten.
inline Edge add_edges(Edge a, Edge b, Edge* store, Store::Place& sums) {
  store[sums] = a;
  store[sums + 1] = b;
  const std::uint64_t both = -std::uint64_t{std::uint64_t{a.below()} * b.below() != 0};
  const std::uint64_t to_sum = sums + (Edge::kSum | Edge::kLoose);
  sums += both & 2;
  return {a.bits + b.bits + (both & (to_sum - a.below() - b.below()))};
}

// Does that for each digit of two nodes of one level. Returns where `sums` has moved to.
using AddNodes = Store::Place (*)(Node& a, Node& b, Node& total, Edge* store, Store::Place sums);

AddNodes node_adder(Kernel kernel);

}  // namespace gridwalk::prove
