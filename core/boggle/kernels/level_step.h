// The algorithm of the level kernels, written once over a block of eight walks (`Block`).
//
// It loads each walk's node and the tiles around its end, tests all 64 moves of a block at once,
// and makes a new walk for each that a word goes on with. No branch depends on a single walk.
//
// A kernel's file defines GRIDWALK_LEVELS as its target attribute before it includes this one.
#pragma once

#include <array>
#include <bit>
#include <cstring>
#include <span>

#include "core/boggle/kernels/level_kernel.h"

namespace gridwalk::boggle {
namespace {

using BitNumbers = std::uint16_t __attribute__((vector_size(16)));

struct BitLists {
  alignas(BitNumbers) std::array<std::array<std::uint16_t, 8>, 256> numbers{};
  std::array<std::uint8_t, 256> counts{};
};

inline constexpr BitLists kBitLists = [] {
  BitLists lists;
  for (unsigned byte = 0; byte < 256; ++byte) {
    for (unsigned left = byte; left != 0; left &= left - 1) {
      lists.numbers[byte][lists.counts[byte]++] = std::countr_zero(left);
    }
  }
  return lists;
}();

template <typename Block>
class LevelStep {
 public:
  [[GRIDWALK_LEVELS, gnu::always_inline]] static void advance(Slice& slice) {
    load_walks(slice);
    slice.frame->has_detours() ? test_blocks<true>(slice) : test_blocks<false>(slice);
  }

 private:
  [[GRIDWALK_LEVELS, gnu::always_inline]] static void load_walks(Slice& slice) {
    const Node* const trie = slice.trie;
    const Around* const arounds = slice.frame->arounds();
    const NodeId* const ids = slice.ids;
    const Walk* const walks = slice.walks;
    const Level level = *slice.level;
    for (std::size_t first = 0, end = slice.count; first < end; first += Slice::kBlock) {
#pragma GCC unroll 8
      for (std::size_t i = first; i < first + Slice::kBlock; ++i) {
        const Walk walk = walks[i];
        slice.nodes[i] = trie[ids[i]];
        slice.arounds[i] = arounds[spot_of(walk)];
        slice.free_moves[i] = level.free_moves[walk >> level.recent_shift & level.recent_mask];
      }
    }
  }

  template <bool kDetours>
  [[GRIDWALK_LEVELS, gnu::always_inline]] static void test_blocks(Slice& slice) {
    std::uint16_t* ending = slice.endings.data();
    std::uint16_t* detour = slice.detours.data();
    std::size_t taken = 0;
    std::size_t before = 0;
    const Node* const trie = slice.trie;
    const Walk* const walks = slice.walks;
    const Level level = *slice.level;
    NodeId* const next_ids = slice.next_ids;
    Walk* const next_walks = slice.next_walks;
    BitNumbers firsts{};
    for (std::size_t first = 0, end = slice.count; first < end;
         first += Slice::kBlock, firsts += std::uint16_t{Slice::kBlock}) {
      const Block block(&slice.nodes[first], &slice.arounds[first]);
      ending = list_bits(block.endings(), firsts, ending);

      std::uint64_t free = 0;
      std::memcpy(&free, &slice.free_moves[first], sizeof free);
      std::uint64_t moves = block.moves_that_follow() & free;
      if constexpr (kDetours) {
        const std::uint64_t wild = block.template moves_marked<kWildBit>() & free;
        const std::uint64_t detours = wild | (block.template moves_marked<kLongBit>() & moves);
        moves &= ~detours;
        if (detours != 0) detour = list_moves(detours, firsts, detour);
      }
      if constexpr (Block::kTakesMoves) {
        // Where walks are long, and their nodes seldom in the cache, this covers all the new ones.
        for (std::size_t i = 0; i < Slice::kBlock; ++i)
          __builtin_prefetch(trie + next_ids[before + i]);
        before = taken;
        taken += block.take(moves, walks + first, level, next_ids + taken, next_walks + taken);
      } else {
        taken = list_moves(moves, firsts, &slice.steps[taken]) - slice.steps.data();
      }
    }
    slice.ending_count = ending - slice.endings.data();
    slice.detour_count = detour - slice.detours.data();
    slice.next_count = taken;
    if constexpr (!Block::kTakesMoves) take_steps(slice);
    if constexpr (Block::kTakesMoves && kDetours) take_wildcards(slice);
  }

  // Uses the room that the other moves left. The rest, and rare letters, stay detours.
  [[GRIDWALK_LEVELS, gnu::always_inline]] static void take_wildcards(Slice& slice) {
    const Walk* const walks = slice.walks;
    const Level level = *slice.level;
    NodeId* const next_ids = slice.next_ids;
    Walk* const next_walks = slice.next_walks;
    const std::size_t room = 8 * slice.count + 2 * Slice::kBlock;
    std::size_t taken = slice.next_count;
    std::size_t kept = 0;
    for (const std::uint16_t move : std::span(slice.detours).first(slice.detour_count)) {
      const Node parent = slice.nodes[move / 8];
      if (!slice.is_common_wildcard(move) || taken + kSymbols > room) {
        slice.detours[kept++] = move;
        continue;
      }
      taken += Block::spread(parent, parent.children & kCommonSymbols,
                             walks[move / 8] + level.moves[move % 8], next_ids + taken,
                             next_walks + taken);
    }
    slice.next_count = taken;
    slice.detour_count = kept;
  }

  [[GRIDWALK_LEVELS, gnu::always_inline]] static void take_steps(Slice& slice) {
    const auto* const symbols = reinterpret_cast<const Symbol*>(slice.arounds.data());
    const Walk* const walks = slice.walks;
    const Level level = *slice.level;
    NodeId* const next_ids = slice.next_ids;
    Walk* const next_walks = slice.next_walks;
    const std::size_t count = slice.next_count;
    const Node* const trie = slice.trie;
    std::memset(&slice.steps[count], 0, sizeof(BitNumbers));
    for (std::size_t first = 0; first < count; first += Slice::kBlock) {
#pragma GCC unroll 8
      for (std::size_t i = first; i < first + Slice::kBlock; ++i) {
        const std::size_t step = slice.steps[i];
        const NodeId child = slice.nodes[step / 8].child(symbols[step]);
        __builtin_prefetch(trie + child);
        next_ids[i] = child;
        next_walks[i] = walks[step / 8] + level.moves[step % 8];
      }
    }
  }

  // Writes `base` plus the number of each bit, and returns the end of them.
  [[GRIDWALK_LEVELS, gnu::always_inline]] static std::uint16_t* list_bits(std::uint8_t bits,
                                                                          BitNumbers base,
                                                                          std::uint16_t* out) {
    BitNumbers numbers;
    std::memcpy(&numbers, &kBitLists.numbers[bits], sizeof numbers);
    numbers += base;
    std::memcpy(out, &numbers, sizeof numbers);
    return out + kBitLists.counts[bits];
  }

  [[GRIDWALK_LEVELS, gnu::always_inline]] static std::uint16_t* list_moves(std::uint64_t moves,
                                                                           BitNumbers first_walk,
                                                                           std::uint16_t* out) {
    BitNumbers base = first_walk * 8;
#pragma GCC unroll 8
    for (std::size_t walk = 0; walk < Slice::kBlock; ++walk, moves >>= 8, base += 8) {
      out = list_bits(moves, base, out);
    }
    return out;
  }
};

}  // namespace
}  // namespace gridwalk::boggle
