// How a tree of bounds lies in a Store. A node stands for terms that agree on the levels before its
// own. It has an edge for each digit that they have at its level, and always one for digit 0: the
// rest. Its bound is that of the rest, plus the largest of any letter.
#pragma once

#include <cstdint>

#include "core/boggle/prove/store.h"

namespace gridwalk::prove {

//   63      48 47      32 31       30      29    28      0
//   [ bound   | points   | single | loose | sum | value   ]
//
// One word, so that two edges are added at a stroke.
struct [[gnu::may_alias]] Edge {
  // With none of these, the value is the place of a node, or 0 for nothing.
  static constexpr std::uint32_t kSingle = 1U << 31;  // it is the last digits of just one term
  static constexpr std::uint32_t kLoose = 1U << 30;   // the bound may yet fall
  static constexpr std::uint32_t kSum = 1U << 29;     // it is the place of two edges to be added
  static constexpr std::uint32_t kValue = kSum - 1;

  static Edge of(std::uint32_t below, std::uint64_t points, std::uint64_t bound) {
    return {bound << 48 | points << 32 | below};
  }

  std::uint32_t below() const { return static_cast<std::uint32_t>(bits); }
  bool is(std::uint32_t mark) const { return (bits & mark) != 0; }

  // Of the terms that end here. The rest has none: they are on the edge above.
  int points() const { return static_cast<std::uint16_t>(bits >> 32); }
  int bound() const { return static_cast<int>(bits >> 48); }  // with those
  Edge without_points() const { return of(below(), 0, bound() - points()); }

  std::uint64_t bits;
};

// Its edges follow it, by digit.
struct [[gnu::may_alias]] Node {
  std::uint32_t digits;  // a bit for each edge
  std::uint16_t edge_count;
  std::uint16_t level;

  Edge* edges() { return reinterpret_cast<Edge*>(this + 1); }
};

static_assert(sizeof(Edge) == sizeof(Store::Word) && sizeof(Node) == sizeof(Store::Word));

}  // namespace gridwalk::prove
