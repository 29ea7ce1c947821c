// The level kernels, which take a slice of walks of one length a move further, on a board of any
// size. Pure functions.
#pragma once

#include <array>
#include <cstdint>

#include "core/boggle/kernels/frame.h"
#include "core/boggle/kernels/kernel_steps.h"
#include "core/packed_path.h"

namespace gridwalk::boggle {

// A path so far. A move is one addition to it.
//
//   63       54 53                              24 23          0
//   [ start   ] [ trail, as in a PackedPath      ] [ last spot ]
using Walk = std::uint64_t;
constexpr int kSpotBits = 24;
constexpr int kStartShift = kSpotBits + PackedPath::kTrailBits;

inline Spot spot_of(Walk walk) { return walk & ((1U << kSpotBits) - 1); }
inline std::uint32_t trail_of(Walk walk) {
  return walk >> kSpotBits & ((1U << PackedPath::kTrailBits) - 1);
}

inline unsigned move_of(Walk walk, int earlier) {
  return walk >> (kSpotBits + PackedPath::shift_of_move(earlier)) & 7;
}

// The same for all walks of one length on one board.
struct Level {
  std::array<Walk, 8> moves;  // what each adds to a walk

  // By a walk's last few moves, the moves that would not lead back onto them.
  const std::uint8_t* free_moves;
  int recent_shift;
  std::uint32_t recent_mask;
};

struct Slice {
  static constexpr std::size_t kBlock = 8;
  static constexpr std::size_t kMost = 256;

  // Given. `count` is whole blocks, and the next queue has room for two blocks more than all their
  // moves.
  const Node* trie;
  const Frame* frame;
  const Level* level;
  const NodeId* ids;
  const Walk* walks;
  std::size_t count;
  NodeId* next_ids;
  Walk* next_walks;

  // Found. A move is listed as 8 times its walk's place in the slice, plus its own number.
  std::size_t next_count;
  std::size_t ending_count;
  std::size_t detour_count;
  std::array<std::uint16_t, kMost + kBlock> endings;  // the walks that spell a word
  std::array<std::uint16_t, 8 * kMost + kBlock> detours;

  // For each walk.
  alignas(64) std::array<Node, kMost> nodes;
  alignas(64) std::array<Around, kMost> arounds;
  std::array<std::uint8_t, kMost> free_moves;

  std::array<std::uint16_t, 8 * kMost + kBlock> steps;  // the other moves, while they wait

  // Whether a move is onto a wildcard that only common letters can fill.
  bool is_common_wildcard(std::size_t move) const {
    const auto* const codes = reinterpret_cast<const std::uint8_t*>(arounds.data());
    return (codes[move] >> kWildBit & 1) != 0 && !nodes[move / 8].has(kEscape);
  }
};

}  // namespace gridwalk::boggle
