// Sets of a window's nodes, a bit each, in memory that the caller owns.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>

namespace gridwalk::search {

using Node = int;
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

}  // namespace gridwalk::search
